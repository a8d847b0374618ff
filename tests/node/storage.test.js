// The page's files and saves, without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SOURCES = [
  "parts/language/problems",
  ...["file-kind", "file-text", "json", "link", "shelf", "slot"].map((name) => `parts/storage/${name}`),
  ...["draft", "format"].map((name) => `scenes/lesson/${name}`),
];
const { outputFiles } = await build({
  stdin: {
    contents: SOURCES.map((name) => `export * from "./${name}.js";`).join(""),
    resolveDir: fileURLToPath(new URL("../../www", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  write: false,
});
const page = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`
);
const { Draft, explain, parseLesson, readJson, readOwnFile, Shelf, Slot, sizeOf, writeLesson } = page;

const LIMIT = 2 ** 20;
const KINDS = [{ inLesson: "demo", attributes: ["size", "clicks", "graph", "stored"] }];
let isFull;

beforeEach(() => {
  isFull = false;
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    removeItem: (key) => delete localStorage[key],
    setItem(key, text) {
      if (isFull) throw new DOMException("", "QuotaExceededError");
      localStorage[key] = text;
    },
  });
});

function refusal(read, language = "en") {
  try {
    read();
  } catch (error) {
    return explain(error, language);
  }
  return "accepted";
}

/** The first title of each lesson that undo leads to, in a later visit. */
function titlesBehind() {
  const draft = new Draft(KINDS);
  const titles = [];
  while (draft.can("undo")) {
    draft.go("undo");
    titles.push(draft.lesson.steps[0]?.title);
  }
  return titles;
}

function writeOwn(draft, title) {
  draft.add({ size: "3x3" });
  draft.write(0, "title", "en", title);
}

const lessonOf = (title, caption) => ({ version: 1, steps: [{ title, caption, scene: {} }] });

test("broken JSON is placed by its line and explained, in both languages", () => {
  for (const [text, line, cause] of [
    ['{\n"a": 1\n"b": 2}', 3, "a comma or } is missing before “b”"],
    ['\n\n{"a": [1,\n\n],\n"b" 2}', 6, "a colon is missing before “2”"],
    ['```json\n{"a": "$\\overline{a}$"}\n```', 2, "“\\overline” is not an escape"],
    ['{"a": "one\ntwo"}', 1, "a quotation mark is not closed"],
    ['{"a": "\t"}', 1, "a tab"],
    ["{\r\n'a': 1}", 2, "expected a name in double quotes, not “'a'”"],
    ['{"a":\nTrue}', 2, "not “True”"],
    ['{"a":\n[\n{}', 3, "the [ of line 2 is closed"],
    ['{"a": [1}', 1, "a comma or ] is missing"],
    ["{}\n}", 2, "“}” comes after the end"],
  ]) {
    const words = refusal(() => readJson(text));
    assert.ok(words.includes(`at line ${line}: `) && words.includes(cause), words);
    assert.match(
      refusal(() => readJson(text), "zh"),
      new RegExp(`^JSON 第 ${line} 行有误：.*\\p{Script=Han}`, "u"),
    );
  }
  assert.equal(
    refusal(() => readJson(" \n")),
    "there is nothing in it",
  );
});

test("each kind of file is called what it is by every other reader", async () => {
  const files = [
    ["lesson", "a lesson", '{"version": 2, "steps": []}'],
    ["answers", "a sheet of answers", '{"version": 1, "student": "", "answers": {}}'],
    ["progress", "a progress file", '{"version": 1, "results": {}}'],
    ["backup", "a back-up", '{"version": 1, "backup": {}}'],
    ["graph", "a graph", '{"nodes": [], "links": []}'],
    ["graph", "a graph", "[[0, 1], [1, 0]]"],
    ["graph", "a graph", "digraph {\n a -> b\n}"],
    ["graph", "a graph", "a,b\nb,c\n"],
    ["picture", "a picture", '<?xml version="1.0"?>\n<svg/>'],
    ["page", "a web page", "<!DOCTYPE html><p>"],
  ];
  for (const [kind, name, text] of files) {
    for (const [wanted, wantedName] of files.slice(0, 5)) {
      const read = () => (wanted === "graph" ? page.unlessOtherKind(text) : readOwnFile(text, wanted));
      assert.equal(refusal(read), kind === wanted ? "accepted" : `this is ${name}, not ${wantedName}`);
    }
  }
  assert.equal(
    refusal(() => readOwnFile(files[0][2], "answers"), "zh"),
    "这是课件，不是练习的答卷",
  );
  assert.match(
    refusal(() => readOwnFile("Dear class, here it is.", "lesson")),
    /^this is plain text/,
  );
  for (const [opening, name] of [
    ["\x89PNG", "a picture"],
    ["\xff\xd8\xff", "a picture"],
    ["%PDF-", "a PDF"],
    ["PK\x03\x04", "an Office document"],
  ]) {
    const file = new Blob([Buffer.from(opening, "latin1"), new Uint8Array(9 * LIMIT)]);
    assert.match(await page.readText(file).catch((error) => explain(error, "en")), new RegExp(name));
  }
});

test("a lesson at the limit reopens from its save, its file and its link, and cannot grow", async () => {
  const filled = (make) => {
    const room = LIMIT - JSON.stringify(make(0)).length;
    return make(Math.floor(room / (JSON.stringify(make(2)).length - JSON.stringify(make(1)).length)) - 1);
  };
  for (const given of [
    ...["x", "$", "步", "😀", '"\\\n\x01'].map((unit) => filled((count) => lessonOf("", unit.repeat(count)))),
    filled((count) => ({
      version: 1,
      steps: Array(count).fill({ title: "A step of a long lesson. ".repeat(8) }),
    })),
    filled((count) => ({
      version: 1,
      steps: [{ scene: { graph: Array(count).fill(["a long name", "another"]) } }],
    })),
  ]) {
    delete localStorage["ten-steps:lesson"];
    const draft = new Draft(KINDS);
    draft.replace(parseLesson(JSON.stringify(given), KINDS));
    const text = JSON.stringify(draft.lesson);
    const isSame = (lesson) => JSON.stringify(lesson) === text;
    assert.ok(isSame(new Draft(KINDS).lesson));
    for (const file of [writeLesson(draft.lesson), JSON.stringify(draft.lesson, null, 2)]) {
      draft.replace();
      draft.replace(parseLesson(file, KINDS));
      assert.ok(isSame(draft.lesson));
    }
    await page.packFields({ lesson: text });
    const [, query] = page.writeLink({ mode: "lesson", lesson: text }).split("?");
    assert.ok(
      isSame(parseLesson((await page.unpackFields(page.readQuery(query, ["lesson"]))).lesson, KINDS)),
    );
    const tooMuch = `${draft.lesson.steps[0].title ?? ""}${"x".repeat(LIMIT - sizeOf(draft.lesson) + 1)}`;
    assert.match(
      refusal(() => draft.write(0, "title", "en", tooMuch)),
      /limit of 1 MB/,
    );
    assert.ok(isSame(new Draft(KINDS).lesson));
  }
});

test("a lesson being made, of version 3", () => {
  localStorage["ten-steps:lesson"] = readFileSync(
    new URL("../compatibility/draft-3.json", import.meta.url),
    "utf8",
  );
  assert.deepEqual(titlesBehind(), ["Mine"]);
});

test("an older lesson is written in the newest version, and its history keeps its meaning", () => {
  const steps = [{ caption: "$a$", scene: { graph: "a b" } }];
  const undo = [{ lesson: [35, 1, "b"] }];
  localStorage["ten-steps:lesson"] = JSON.stringify({ version: 2, format: 1, steps, undo, redo: [] });
  new Draft(KINDS).write(0, "title", "en", "Mine");
  const draft = new Draft(KINDS);
  const written = () => JSON.parse(writeLesson(draft.lesson));
  const scene = { stored: "true", graph: "a b" };
  assert.deepEqual(written(), { version: 3, steps: [{ title: "Mine", caption: "\\$a\\$", scene }] });
  draft.go("undo");
  draft.go("undo");
  assert.deepEqual(written(), { version: 3, steps: [{ caption: "\\$b\\$", scene }] });
  draft.replace();
  assert.deepEqual(written(), { version: 3, steps: [] });
});

test("a link gives ambiguous text its fixed reading, unless the page wrote it", () => {
  const reread = (fields) =>
    page.readQuery(page.writeLink({ mode: "graph", ...fields }).split("?")[1], ["graph", "counts", "stored"]);
  assert.equal(page.readQuery("graph=a+b&v=1", ["graph"]).stored, "true");
  assert.equal(reread({ graph: "a b" }).stored, "false");
  assert.equal(reread({ counts: "0,1\n2,0" }).stored, "false");
  assert.equal(reread({ graph: "a b", stored: "true" }).stored, "true");
  assert.match(page.writeLink({ mode: "graph", graph: "a -> s 2\nsink s" }), /sink\+s&v=1$/);
  assert.throws(() => page.readQuery("graph=a+b&v=2", ["graph"]), { code: "LinkNewer" });
});

test("a draft that is stored over the limit opens, and can be shortened", () => {
  const stored = { ...lessonOf("Long", "x".repeat(LIMIT + 9)), version: 2, format: 1, undo: [], redo: [] };
  localStorage["ten-steps:lesson"] = JSON.stringify(stored);
  const draft = new Draft(KINDS);
  draft.write(0, "title", "en", "L");
  assert.equal(parseLesson(writeLesson(new Draft(KINDS).lesson), KINDS).steps[0].title, "L");
});

test("one's own lessons outlast any number of lectures, files and edits, in a history that stays small", () => {
  let draft = new Draft(KINDS);
  writeOwn(draft, "First");
  draft.replace();
  writeOwn(draft, "Second");
  for (let round = 0; round < 25; round++) {
    draft.replace(lessonOf("Lecture", "x".repeat(20_000)));
    draft.replace();
    draft.replace(lessonOf("File", String(round).repeat(50_000)));
  }
  draft = new Draft(KINDS);
  for (let round = 0; round < 30; round++)
    draft.write(0, round % 2 ? "title" : "chapter", "en", `${round}`.repeat(20_000));
  assert.ok(localStorage["ten-steps:lesson"].length < 2 * LIMIT);
  const titles = titlesBehind();
  assert.ok(titles.includes("First") && titles.includes("Second"));
});

test("a lesson that only redo leads to outlasts a change, and so does text that was typed over", () => {
  const draft = new Draft(KINDS);
  writeOwn(draft, "Old");
  draft.replace();
  writeOwn(draft, "New");
  while (draft.lesson.steps[0]?.title !== "Old") draft.go("undo");
  draft.write(0, "title", "en", "A title that took some thought");
  draft.write(0, "title", "en", "x");
  const titles = titlesBehind();
  assert.deepEqual(titles.slice(0, 2), ["A title that took some thought", "Old"]);
  assert.ok(titles.includes("New"));
});

test("work that storage refused is an undo away once another tab has saved", () => {
  const here = new Shelf("tabs").work("tabs");
  here.move({ answer: "first" });
  isFull = true;
  here.move({ answer: "mine" });
  localStorage["ten-steps:game:tabs"] = JSON.stringify({
    version: 2,
    scene: { answer: "theirs" },
    undo: [],
    redo: [],
  });
  here.refresh();
  assert.deepEqual([here.scene, [...here.along("undo")][0]], [{ answer: "theirs" }, { answer: "mine" }]);
});

test("an unreadable record is kept aside once", () => {
  Object.assign(localStorage, { "ten-steps:a:unreadable:1": "old", "ten-steps:a:unreadable:2": "old" });
  for (const text of ["{", "{", "[", "{", "old"]) {
    localStorage["ten-steps:a"] = text;
    new Slot("a", { version: 1, onTrouble() {} }).read(() => {});
  }
  assert.deepEqual(Object.values(localStorage).sort(), ["[", "old", "{"]);
});

test("Undo edit passes over a damaged step to the lesson behind it", () => {
  const draft = new Draft(KINDS);
  draft.add({ size: "2x2" });
  draft.add({ size: "3x3" });
  const record = JSON.parse(localStorage["ten-steps:lesson"]);
  record.undo.push({ lesson: [0, 1, ""] }, { lesson: [0, 0, "!"] });
  localStorage["ten-steps:lesson"] = JSON.stringify(record);
  const lengths = ["undo", "undo", "redo", "redo"].map((way) => {
    const reopened = new Draft(KINDS);
    reopened.go(way);
    return reopened.lesson.steps.length;
  });
  assert.deepEqual(lengths, [2, 1, 2, 2]);
});
