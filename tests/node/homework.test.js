import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "ten-steps/engine";
import { seeded } from "../support/fuzz.js";
import { decoded, guessed, homework } from "../support/homework.js";

const { codesIn, joined, keyOf, plainId, readAssignment, readEntries, writeAssignment, writeCode } = homework;
const FROZEN = JSON.parse(readFileSync("tests/compatibility/homework-1.json", "utf8"));
const assignment = { seed: 20261231, exercises: [0, 2, 3, 9, 12], title: "" };
const CODE = writeCode({
  assignment,
  id: "2026010007",
  name: "欧阳明",
  answers: [
    [
      [2, 2],
      [2, 2],
    ],
    "15",
    [
      [0, 2, 0],
      [2, 0, 2],
      [0, 2, 0],
    ],
    [
      [32, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
    [
      [0, 1, 0, 2],
      [1, 0, 3, 0],
      [0, 0, 1, 0],
      [2, 0, 0, 1],
    ],
  ],
});
const [A, B, C] = [1, 2, 3].map((number) => guessed(assignment, number));
const found = (text) => readEntries(text).entries.filter(({ kind }) => kind !== "empty");
const brief = ({ entries }) => entries.map(({ kind, text, row, cells }) => [row, text ?? kind, ...cells]);

test("five answers make a short code, which gives them back", () => {
  assert.match(CODE, /^TSQ1[0-9A-Z]{56,96}$/);
  assert.deepEqual(decoded(CODE), {
    assignment,
    id: "2026010007",
    name: "欧阳明",
    answers: [
      "0,0x2 0,1x2 1,0x2 1,1x2",
      "15",
      "0,1x2 1,0x2 1,2x2 2,1x2",
      "0,0x32",
      "0,1 0,3x2 1,0 1,2x3 2,2 3,0x2 3,3",
    ],
  });
});

test("any ID, name and answer comes back", () => {
  const below = seeded(27);
  const pick = (list) => list[below(list.length)];
  const TEXTS = [
    "",
    "0",
    "007",
    "999999999999999",
    "2^20",
    "RU",
    "UR/DL",
    "UR/D",
    "=1+1",
    "𠮷 é\n",
    "x".repeat(900),
  ];
  for (let round = 0; round < 300; round++) {
    const exercises = [...Array(40).keys()].filter((place) => place === round % 40 || below(4) === 0);
    const set = { seed: below(2 ** 25), exercises, title: "" };
    const count = 1 + below(pick([3, 300, 1e9]));
    const answers = exercises.map(() => pick([[[0], [count]], pick(TEXTS)]));
    const [id, name] = [pick(["007", "S-12", "110101200001011234", "甲7"]), pick(TEXTS)];
    assert.deepEqual(decoded(writeCode({ assignment: set, id, name, answers })), {
      ...{ assignment: set, id, name },
      answers: answers.map((it) => (typeof it === "string" ? it : count > 1 ? `1,0x${count}` : "1,0")),
    });
    const titled = { ...set, title: name };
    assert.deepEqual(readAssignment(writeAssignment(titled).toLowerCase()), titled);
  }
});

test("a code survives what apps do to it", () => {
  const wide = (text) => text.replace(/\w/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));
  const every = (count, gap) => CODE.replace(new RegExp(`.{${count}}`, "g"), `$&${gap}`);
  for (const mangled of [
    CODE.toLowerCase(),
    CODE[0] + CODE.slice(1).toLowerCase(),
    wide(CODE),
    CODE.replaceAll("0", "O").replaceAll("1", "l").replaceAll("X", "×"),
    ...[" ", "\u3000", "\u200b", "\u00ad", "\0"].flatMap((gap) => [every(1, gap), every(4, gap)]),
    ...["\n", "\r\n", "-\n", "\n> ", "=\r\n", "<br />", "&nbsp;", ",\n"].map((gap) => every(20, gap)),
    `**${CODE}**`,
    `\`\`\`\n${CODE}\n\`\`\``,
    `"${CODE}"`,
    `老师好，我的作业：${CODE}。谢谢！`,
    `It's quite hard, but its${CODE}thanks`,
    `[12/31/26, 13:05] "A: here, ${every(30, "\n")}, sorry`,
  ])
    assert.deepEqual(
      found(mangled).map(({ text }) => text),
      [CODE],
      mangled,
    );
  assert.deepEqual(
    found(`${A}${B} ${C}`).map(({ text }) => text),
    [A, B, C],
  );
  assert.deepEqual(found("It's quite hard. Tests, questions and results q1 to q5. tsq"), []);
});

test("every change, loss, gain or swap of a character is told as damage, and spares the next code", () => {
  const damaged = [];
  for (let at = 0; at < CODE.length; at++) {
    const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
    for (const letter of "0123456789ABCDEFGHJKMNPQRSTUVWXYZ") {
      damaged.push(before + letter + after);
      if (at > 0) damaged.push(before + letter + CODE.slice(at));
    }
    damaged.push(
      before + after,
      `${before}?${after}`,
      before + after.slice(0, 1) + CODE[at] + after.slice(1),
    );
    if (at > 3) damaged.push(before);
  }
  for (const text of damaged.filter((it) => !it.includes(CODE))) {
    const kinds = codesIn(`${text}\n${A}`).map(({ kind }) => kind);
    assert.deepEqual(kinds, ["damaged", "code"], text);
  }
});

test("a newer code or link is told from a damaged one", () => {
  assert.throws(() => decoded(homework.writeFrame("TSQ", 2, [1, 2, 3])), { code: "NewerHomework" });
  assert.throws(() => decoded(homework.writeFrame("TSQ", 1, [1, 2, 3])), { code: "DamagedCode" });
  assert.throws(() => readAssignment(homework.writeFrame("TSZ", 2, [])), { code: "NewerHomework" });
  assert.throws(() => readAssignment(writeAssignment(assignment).slice(0, -1)), {
    code: "DamagedAssignment",
  });
});

test("an ID is the same in any case and width, and with any spaces", () => {
  for (const typed of ["s007é", " S 007É\t", "ｓ００７\u3000e\u0301", "\ufeffs\u200b00\u202a7é\u3164\ufe0f"])
    assert.equal(plainId(typed), "S007É");
  assert.notEqual(plainId("007"), plainId("7"));
});

test("forms' exports are read as they come, with each row's other cells", () => {
  const wrapped = `${B.slice(0, 20)}\n${B.slice(20)}`;
  const rows = [
    ["Time", "Your code", "Name; class, year"],
    ["2026/12/31 9:00", A, "One, A."],
    ["2026/12/31 9:01", `Hello\n${wrapped}`, 'Two "B"'],
    ["", "", ""],
    ["2026/12/31 9:02", "(空)", "三"],
    ["2026/12/31 9:03", C.slice(0, -2), "Four"],
  ];
  for (const delimiter of ",;\t")
    for (const needsQuotes of [/^/, new RegExp(`["\n${delimiter}]`)])
      for (const end of ["\n", "\r\n", "\r"]) {
        const cellOf = (cell) => (needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
        const text = `\ufeff${rows.map((row) => row.map(cellOf).join(delimiter) + end).join("")}`;
        assert.deepEqual(brief(readEntries(text, "form.csv")), [
          [1, "empty", ...rows[0]],
          [2, A, "2026/12/31 9:00", "One, A."],
          [3, B, "2026/12/31 9:01", "Hello", 'Two "B"'],
          [5, "empty", ...rows[4]],
          [6, C.slice(0, -2), "2026/12/31 9:03", "Four"],
        ]);
      }
});

test("a chat gives its codes, their senders and the link in it", () => {
  const titled = { ...assignment, title: "第三周：群" };
  const chat = `https://example.org/#homework/${writeAssignment(titled)}。\n\n甲 9:00\n${A}\n乙 9:05\n好的 ${B}\n`;
  const { entries, assignments } = readEntries(chat);
  assert.deepEqual(assignments, [titled]);
  assert.deepEqual(
    entries.filter(({ text }) => text).map(({ text, row, after, cells }) => [text, row, after, cells]),
    [
      [A, 4, "甲 9:00", []],
      [B, 6, "乙 9:05", ["好的"]],
    ],
  );
  assert.deepEqual(brief(readEntries(`${"talk\n".repeat(5000)}${A}`)), [
    [1, "empty", "talk"],
    [5001, A],
  ]);
});

test("a sheet from the exercises, and a file with no text, are listed as such", () => {
  const [sheet] = readEntries(readFileSync("tests/compatibility/answers-1.json", "utf8"), "a.json").entries;
  assert.deepEqual([sheet.kind, sheet.cells, sheet.answers.unreachable], ["sheet", ["学生 7"], "RU"]);
  for (const text of ["", "\0\u0001\nab"])
    assert.deepEqual(brief(readEntries(text, "a")), [[undefined, "unreadable"]]);
});

test("a later export adds only its new rows, and a copied code stays in sight", () => {
  const entriesOf = (text, file) => readEntries(text, file).entries;
  const first = joined([], [entriesOf(`a,${A}\nb,${A}\nb,${A}`, "form.csv")]);
  const again = entriesOf(`c,${C}\nb,${A}\nb,${A}\na,${A}`, "form (1).csv");
  const files = [entriesOf(B, "b.txt"), entriesOf(B, "copy.txt"), entriesOf(B, "b.txt")];
  assert.deepEqual(
    joined(first, [again, again, ...files]).map(({ cells, file }) => cells[0] ?? file),
    ["a", "b", "b", "c", "b.txt", "copy.txt"],
  );
});

test("a code that someone else sends later is not taken for one that is there already", () => {
  const pastes = [`One 9:00\n${A}`, `Two 9:05\n${A}`, `Two 9:05\n${A}`].map(
    (text) => readEntries(text).entries,
  );
  const files = ["a.txt", "b.txt"].map((name) => readEntries(`Hello\n${B}`, name).entries);
  const codes = joined([], [...pastes, ...files]).filter(({ text }) => text);
  assert.deepEqual(
    codes.map(({ file, after }) => file ?? after),
    ["One 9:00", "Two 9:05", "a.txt", "b.txt"],
  );
});

test("a spreadsheet is given text as text", () => {
  const cells = ["007", "1E5", "MAR1", "true", "S001", '欧阳, "明"', "=1+1", " @a", "-1", "a;+1", 3, ""];
  assert.equal(
    homework.writeCsv([cells]),
    `\ufeff"=""007""","=""1E5""","=""MAR1""","=""true""",S001,"欧阳, ""明""",'=1+1,' @a,'-1,a;'+1,3,\r\n`,
  );
});

test("links and codes of version 1 keep their meaning", async () => {
  const { Exercise } = await load();
  const set = readAssignment(FROZEN.assignment);
  const names = homework.namesIn(set, Exercise.names());
  assert.deepEqual([set.title, names], [FROZEN.title, FROZEN.exercises]);
  for (const { code, typed, name, variant, answers } of FROZEN.codes) {
    const read = decoded(code);
    assert.deepEqual(
      [keyOf(read.assignment), read.id, read.name, read.answers],
      [keyOf(set), plainId(typed), name, answers],
    );
    assert.equal(homework.variantOf(set, read.id), variant);
  }
});
