import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ten-steps/engine";
import { picture } from "ten-steps/pictures";

const { Exercise } = await load();
const frozen = JSON.parse(readFileSync(new URL("../compatibility/variants-1.json", import.meta.url)));

function isRight(exercise, answer) {
  try {
    return exercise.check(answer).finding === "right";
  } catch (error) {
    assert.equal(error.field, "answer");
    return false;
  }
}

test("variants ask what they did, and take the answers that they took", () => {
  assert.deepEqual([...new Set(frozen.map(({ info }) => info.name))], Exercise.names());
  for (const { variant, info, answer } of frozen) {
    const exercise = new Exercise(info.name, variant);
    assert.deepEqual(exercise.info(), { ...exercise.info(), ...info });
    assert.ok(isRight(exercise, answer), `${info.name} ${variant}`);
  }
});

test("a copied answer is wrong nine times in ten, unless the exercise says that it does not vary", () => {
  for (const { info, answer } of frozen.filter(({ variant }) => variant === "007")) {
    const copiers = Array.from({ length: 200 }, (_, id) => new Exercise(info.name, `student ${id}`));
    const right = copiers.filter((exercise) => isRight(exercise, answer)).length;
    assert.ok(info.varies ? right < 20 : right === 200, `${info.name}: ${right}`);
  }
});

test("any text is a variant, and no text is the plain form", () => {
  const infoOf = (variant) => new Exercise(6, variant).info();
  for (const none of [null, ""]) assert.deepEqual(infoOf(none), infoOf());
  for (const text of [" ", "\0", "\ud800", "步".repeat(2 ** 20)]) assert.equal(infoOf(text).ringed.length, 3);
  assert.deepEqual(infoOf(7), infoOf("7"));
});

test("a huge or malformed answer is judged or refused", () => {
  const answers = [
    "0,0x999999999",
    "2,2x1e9",
    "0,0x1e99",
    "9".repeat(1999),
    "9^1999",
    "0,0 ".repeat(2 ** 19),
    "[[",
    "U/",
  ];
  for (const name of Exercise.names())
    for (const answer of answers) assert.equal(isRight(new Exercise(name, "007"), answer), false);
});

test("a picture shows the student's own board", async () => {
  const { info } = frozen.find(({ variant, info }) => variant === "007" && info.name === "identity-3x4");
  const rows = info.start.split("/");
  const { alt } = await picture({ mode: "exercises", exercises: "identity-3x4 half", variant: "007" }, "svg");
  assert.match(alt, new RegExp(`A longer identity.*${rows.length}×${rows[0].length}`));
});
