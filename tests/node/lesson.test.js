// Lessons made of built-in steps: their minutes, their links, and the names that links rely on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { encode } from "uqr";
import { bundled } from "../support/bundled.js";

const SOURCES = [
  "parts/language/problems",
  "parts/storage/link",
  ...["course", "draft", "format", "picks", "script"].map((name) => `scenes/lesson/${name}`),
];
const page = await bundled(SOURCES.map((name) => `export * from "./www/${name}.js";`).join(""));
const { Draft, lessonOf, minutesFor, minutesOf, writeForLink } = page;

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const json = (name) => JSON.parse(read(`www/scenes/lesson/${name}.json`));
const scenes = [...json("lecture").steps, ...json("algebra")].flatMap(({ scene = {} }) => Object.keys(scene));
const KINDS = [{ inLesson: "demo", attributes: scenes }];
const ALL = page.builtInSteps(KINDS);

const on = (path) => ALL.filter((each) => each.path === path);
const pick = (...ids) =>
  lessonOf(
    ALL.filter(({ step }) => ids.includes(step.id)),
    KINDS,
  );
const opened = (text) => page.parseLesson(text, KINDS, page.writtenOut);
const plain = (data) => JSON.parse(JSON.stringify(data));
const linkOf = (lesson) => page.writeLink({ mode: "lesson", lesson: writeForLink(lesson, KINDS) });
const chaptersOf = ({ steps }) => page.withChapters(steps).map(({ id, chapter }) => `${id}: ${chapter.en}`);

function draftOf(lesson) {
  const draft = new Draft(KINDS);
  draft.replace(lesson);
  return draft;
}

beforeEach(() => {
  const kept = new Map();
  globalThis.localStorage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
  };
});

test("the steps' minutes add up to the manual's", () => {
  const sum = (steps) => steps.reduce((total, each) => total + minutesFor(each), 0);
  for (const [path, heading, firstSteps] of [
    [
      "general",
      "The general talk",
      "rule long-chain two-orders four identity-guess inverse-guess order-centre sandpile subgroup-centre search",
    ],
    ["algebra", "The last lecture", "rule four matrix-small smith whole best"],
  ]) {
    const section = read("docs/teaching.md")
      .split("\n## ")
      .find((text) => text.startsWith(heading));
    const steps = on(path).filter(({ step }) => !step.optional);
    const starts = firstSteps.split(" ").map((first) => steps.findIndex(({ key }) => key === first));
    for (const at of starts) assert.notDeepEqual(steps[at].step.chapter, steps[at - 1]?.step.chapter);
    assert.deepEqual(
      starts.map((at, row) => sum(steps.slice(at, starts[row + 1]))),
      [...section.matchAll(/^\| (\d+) \|/gm)].map(([, minutes]) => Number(minutes)),
    );
    assert.equal(sum(steps), Number(/, (\d+) minutes/.exec(section)[1]));
  }
  assert.equal(sum(on("short")), 5);
  assert.deepEqual(minutesOf(lessonOf(on("general"), KINDS).steps, ALL), {
    main: 45,
    optional: 15,
    untimed: 0,
  });
  for (const path of page.PATHS)
    assert.deepEqual(
      Object.keys(json("minutes")[path]),
      on(path).map(({ key }) => key),
    );
});

test("a whole path, picked, is that path with its notes, and its link fits a QR code", () => {
  const course = { loaded: page };
  for (const path of page.PATHS) {
    const lesson = lessonOf(on(path).reverse(), KINDS);
    const original = page.scriptOf(path === "general" ? {} : { path }, KINDS, course);
    const copy = page.scriptOf({ lesson: writeForLink(lesson, KINDS) }, KINDS, course);
    const bare = ({ id: _id, key: _key, ...step }) => plain(step);
    assert.deepEqual(
      copy.steps.map(bare),
      original.steps.map((step) => bare({ ...step, notes: json("notes")[step.id] })),
    );
    assert.deepEqual([copy.title, copy.length], [original.title, original.length]);
    assert.ok(encode(`https://example.org/ten-steps/${linkOf(lesson)}`).version <= 16);
    assert.ok(linkOf(lessonOf(on(path).slice(5, 17), KINDS)).length <= 210);
  }
});

test("steps of both lectures keep their chapters, and an optional one counts unless it follows the end", () => {
  const ids = ["algebra-rule", "same-end", "identity", "algebra-identity", "algebra-tree", "euclid"];
  assert.deepEqual(chaptersOf(pick(...ids)), [
    "algebra-rule: The game",
    "same-end: Does order matter?",
    "identity: The identity",
    "algebra-identity: Generators and relations",
    "algebra-tree: Generators and relations",
    "euclid: Euclid’s Game",
  ]);
  assert.deepEqual(minutesOf(pick(...ids).steps, ALL), { main: 10.5, optional: 0, untimed: 0 });
  assert.deepEqual(minutesOf(pick(...ids, "end").steps, ALL), { main: 7.5, optional: 3, untimed: 0 });
});

test("a link holds only what was edited, and a file holds everything", () => {
  const draft = draftOf(pick("rule", "game", "algebra-lift", "algebra-tree"));
  draft.write(1, "caption", "zh", "我的");
  assert.deepEqual(JSON.parse(writeForLink(draft.lesson, KINDS)), {
    version: 4,
    steps: ["rule", { like: "game", caption: { zh: "我的" } }, "algebra/lift tree"],
  });
  const file = page.parseLesson(page.writeLesson(draft.lesson), KINDS);
  assert.deepEqual([file.version, file.steps[2].notes], [3, json("notes").lift]);
  const own = { version: 3, steps: [{ id: "end", title: "Mine", scene: {} }] };
  assert.deepEqual(JSON.parse(writeForLink(own, KINDS)), own);
});

test("whatever is picked and edited, the link opens the same lesson", () => {
  let seed = 27;
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const some = () =>
    lessonOf(
      ALL.filter(() => below(12) === 0),
      KINDS,
    );
  for (let round = 0; round < 25; round++) {
    const { title, steps } = some();
    const odd = {
      ...steps[0],
      caption: { en: "One language" },
      title: "Plain",
      notes: undefined,
      short: false,
    };
    const draft = draftOf({
      version: 3,
      title: [title, "Mine", undefined][round % 3],
      steps: [odd, ...steps.slice(1)],
    });
    for (let edit = 0; edit < 8; edit++) {
      const at = below(draft.lesson.steps.length || 1);
      [
        () =>
          draft.write(
            at,
            ["chapter", "title", "caption", "notes"][below(4)],
            ["en", "zh"][below(2)],
            ["", "$x$"][below(2)],
          ),
        () => draft.move(at, below(2) ? 1 : -1),
        () => draft.delete(at),
        () => draft.add({ size: "2x2" }),
        () => draft.setScene(at, { size: "3x3" }),
        () => draft.append(some().steps),
      ][below(6)]();
      assert.deepEqual(plain(opened(writeForLink(draft.lesson, KINDS))), plain(draft.lesson));
    }
  }
});

test("steps that are added a second time get ids of their own, keep their minutes, and can be undone", () => {
  const draft = draftOf(pick("rule"));
  draft.add({});
  draft.append(pick("rule", "four").steps);
  const { steps } = new Draft(KINDS).lesson;
  assert.deepEqual(
    steps.map(({ id }) => id),
    ["rule", undefined, "rule-2", "four"],
  );
  assert.deepEqual(minutesOf(steps, ALL), { main: 5.5, optional: 0, untimed: 1 });
  draft.go("undo");
  assert.equal(draft.lesson.steps.length, 2);
});

test("every name in the frozen lesson of version 4 still opens, and it has every name", () => {
  const source = read("tests/compatibility/lesson-4.json");
  const { title, steps } = opened(source);
  assert.deepEqual([steps.length, title], [81, json("lecture").title]);
  for (const step of steps.slice(0, -2))
    for (const field of ["title", "caption", "notes"]) assert.ok(step[field].en && step[field].zh, step.id);
  assert.deepEqual(plain(steps.at(-2)), {
    id: "again",
    chapter: "Once more",
    title: { en: "Lift a negative click", zh: "把负的点击抬成正的" },
    caption: { ...steps.find(({ id }) => id === "algebra-lift").caption, en: "Mine" },
    scene: { size: "3x3" },
  });
  // A new built-in step needs a fixture of its own beside this one.
  assert.deepEqual(
    ALL.filter(({ step }) => !steps.some(({ id }) => id === step.id)),
    [],
  );
});

test("a slip in a name or a change says which step has it", () => {
  for (const [steps, words] of [
    [["rule game", "algebra/four chart"], "step 4: there is no built-in step “algebra/chart”"],
    [["rule", { like: "rule game" }], "step 2: there is no built-in step “rule game”"],
    [["constructor"], "step 1: there is no built-in step “constructor”"],
    [["rule game", { like: "four", titel: "" }], "step 3: there is no field “titel”"],
    [[{ like: "four", title: { fr: "" } }], "step 1: title: there is no field “fr”"],
    [["end ".repeat(200_000)], "two steps have the same id"],
    ["rule", "steps: expected […]"],
  ])
    assert.throws(
      () => opened(JSON.stringify({ version: 4, steps })),
      (error) => assert.equal(page.explain(error, "en"), words) ?? true,
    );
  assert.throws(() => opened('{"version":5,"steps":["rule"]}'), { code: "NewerLesson" });
  assert.throws(() => opened('{"version":3,"steps":["rule"]}'), { code: "InStep" });
});
