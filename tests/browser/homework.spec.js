import { readFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import jsQR from "jsqr";
import { load } from "ten-steps/engine";
import { files } from "../support/bundles.js";
import { decoded, guessed, homework } from "../support/homework.js";
import { action, expect, expectAccessible, open, ready, reload, tap, test } from "../support/page.js";

test.use({
  reducedMotion: "reduce",
  viewport: { width: 1280, height: 720 },
  serviceWorkers: "block",
});

const NAMES = ["identity-2x2", "count-boards", "top-row"];
const fixture = (name) => readFileSync(new URL(`../compatibility/${name}`, import.meta.url));
const fileOf = (name, contents) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
const list = (page, name) => page.locator(`[data-list=${name}]`);

async function rowsOf(page) {
  await expect(page.locator(".marks")).toHaveAttribute("aria-busy", "false");
  return page
    .locator(".marks tbody tr")
    .evaluateAll((rows) => rows.map((row) => row.textContent.replace(/\s+/g, " ")));
}

async function paste(page, text) {
  await action(page, "codes").fill(text);
  await tap(page, "add-codes");
  await expect(action(page, "codes")).toHaveValue("");
}

async function scanned(page) {
  const image = await loadImage(await page.screenshot());
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return jsQR(pen.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
}

/** The clicks on the top row that answer a student's variant, found by trying them all. */
function topRow({ Exercise }, assignment, id) {
  const exercise = new Exercise("top-row", homework.variantOf(assignment, id));
  for (let tried = 1; ; tried++) {
    const [left, right] = [tried % 24, Math.floor(tried / 24)];
    const clicks = [left && `0,0x${left}`, right && `0,1x${right}`].filter(Boolean).join(" ");
    if (exercise.check(clicks).finding === "right") return { clicks, counts: [[left, right]] };
  }
}

test("homework is set, done on a phone, and marked for a class of 120", async ({ page, browser }) => {
  test.slow();
  const engine = await load();
  await open(page, "#homework");
  for (const name of NAMES) await page.locator(`[data-exercise=${name}]`).check();
  await expect(page.locator(".ticks label", { hasText: "Counting boards" })).toContainText(
    "the same for all",
  );
  await page.getByLabel("Title").fill("第三周：<b>群</b>");
  await expectAccessible(page);
  await tap(page, "make-link");
  await page.getByLabel("Public address").fill("example.org/steps");
  await tap(page, "use-site");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const [, written] = /^https:\/\/example\.org\/steps\/#homework\/(\w+)$/.exec(link);
  const assignment = homework.readAssignment(written);
  await tap(page, "qr");
  expect(await scanned(page)).toBe(link);
  await page.keyboard.press("Escape");

  const phone = await browser.newPage({
    viewport: { width: 390, height: 664 },
    locale: "en",
    serviceWorkers: "block",
  });
  const fetched = [];
  phone.on("request", (request) => fetched.push(/ten-steps\/\d+\.js/.exec(request.url())?.[0]));
  const sign = async (id) => {
    await phone.getByLabel("Student ID").fill(id);
    await phone.getByLabel("Name").fill("=欧阳");
    await tap(phone, "start");
  };
  await open(phone, `#homework/${written}`);
  await expect(phone.locator("h2", { hasText: "第三周：<b>群</b>" })).toBeVisible();
  await sign(" ｓ 007\u200b");
  await tap(phone, "0,0 1,1 0,1 1,0 1,0 0,1 1,1 0,0 next");
  await phone.getByLabel("Your answer").fill("14");
  await tap(phone, "next");
  await phone.getByLabel("Your answer").fill(topRow(engine, assignment, "S007").clicks);
  await tap(phone, "hand-in");
  const code = await phone.getByLabel("Your code").inputValue();
  await expect(phone.locator(".bad")).toHaveText("2 of 3 rightNot right yet: 2. Counting boards");
  await expectAccessible(phone);
  await tap(phone, "change-id");
  await sign("S7");
  await expect(phone.getByLabel("Your answer")).toHaveValue("");
  await reload(phone);
  await tap(phone, "hand-in change-id");
  await sign("s007");
  await tap(phone, "hand-in");
  await expect(phone.getByLabel("Your code")).toHaveValue(code);
  const sources = Object.entries(files).flatMap(([file, inside]) =>
    fetched.some((it) => it && file.includes(it)) ? inside : [],
  );
  expect(sources).toContain("www/scenes/homework/view.tsx");
  expect(sources.filter((path) => /homework\/teacher|d3-dsv/.test(path))).toEqual([]);
  await open(phone, `#homework/${written.slice(0, -3)}`);
  await expect(phone.getByRole("alert")).toContainText("damaged or cut short");
  await expect(action(phone, "make-link")).toHaveCount(0);
  await phone.close();

  // Every fourth student has the count wrong, and every tenth leaves the top row blank.
  const codeOf = (number, count = number % 4 ? "15" : "16") => {
    const id = String(number).padStart(3, "0");
    const top = number % 10 ? topRow(engine, assignment, id).counts : "";
    return homework.writeCode({
      assignment,
      id,
      name: `学生${number}`,
      answers: [
        [
          [2, 2],
          [2, 2],
        ],
        count,
        top,
      ],
    });
  };
  const other = guessed({ ...assignment, seed: assignment.seed ^ 1 }, 1);
  const rows = [
    ["Submitted", "Name", "Code"],
    ...Array.from({ length: 119 }, (_, index) => ["9:00", `学生${index + 1}`, codeOf(index + 1)]),
    ["9:10", "Copier", codeOf(5).toLowerCase()],
    ["9:11", "Cut", codeOf(200).slice(0, -4)],
    ["9:12", "Again", codeOf(8, "15")],
    ["9:13", "Last week", other],
    ["9:14", "Forgot", "tomorrow"],
  ];
  const csv = Buffer.from(`\ufeff${rows.map((row) => row.join(";")).join("\r\n")}`, "utf16le");
  await action(page, "open-codes").setInputFiles([
    fileOf("form.csv", csv),
    fileOf("form.xlsx", "PK\u0003\u0004"),
    fileOf("old.json", fixture("answers-1.json")),
  ]);
  await expect(page.getByText("127 entries added")).toBeVisible();
  await paste(page, `Here it is:\n${code.replace(/.{30}/g, "$&\n")} thanks`);
  await action(page, "open-codes").setInputFiles(fileOf("form (1).csv", csv));
  await expect(page.getByText("0 entries added. 125 entries were here already.")).toBeVisible();

  const table = await rowsOf(page);
  expect(table).toHaveLength(120);
  expect([table[3], table[7], table[9], table[119]]).toEqual([
    "004 学生4✓✗✓2",
    "008 ×2 学生8✓✓✓3",
    "010 学生10✓✓·2",
    "S007 =欧阳✓✗✓2",
  ]);
  await expect(page.locator(".shares td")).toHaveText(["100%", "76%", "91%", "89%", ""]);
  await expect(list(page, "repeated")).toContainText(/005.*row 6.*row 121.*Copier/);
  await expect(list(page, "unread")).toContainText(/row 122.*damaged.*Cut.*form\.xlsx.*save it as CSV/);
  await expect(list(page, "others")).toContainText(/row 124.*Last week/);
  await expect(list(page, "missing")).toContainText(/row 125.*Forgot/);
  await expect(list(page, "sheets")).toContainText(/old\.json.*of 2 answered.*学生 7/);
  await expectAccessible(page);

  await page.locator('[data-cell="004 1"]').click();
  await expect(page.locator(".verdict")).toContainText("There are fewer");
  await tap(page, "back-to-table");
  await page.locator('[data-cell="S007 2"]').click();
  await expect(page.getByLabel("Your answer")).toHaveValue(decoded(code).answers[2]);
  await expect(page.locator(".verdict")).toHaveText("Right.");
  await page.goBack();
  await expect(page.locator('[data-cell="S007 2"]')).toBeFocused();

  const tab = await page.context().newPage();
  await open(tab, "#homework");
  await tap(tab, "count");
  table[7] = "008 ×2 学生8✓✗✓2";
  await expect.poll(() => rowsOf(page)).toEqual(table);
  await tab.close();
  await tap(page, "remove-assignment");
  await reload(page);
  await tap(page, "undo");
  await reload(page);
  expect(await rowsOf(page)).toEqual(table);
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "export")]);
  const lines = readFileSync(await download.path(), "utf8").split("\r\n");
  expect([lines[10], lines[120]]).toEqual(['"=""010""",学生10,1,1,,2,1', "S007,'=欧阳,1,0,1,2,1"]);

  await tap(page, "mark-other");
  expect(await rowsOf(page)).toHaveLength(1);
  await expect(action(page, "assignment").locator("option")).toHaveCount(4);
});

test("codes alone are marked on another computer, and a back-up joins them", async ({ page }) => {
  const { assignment, title, codes, backup } = JSON.parse(fixture("homework-1.json"));
  await open(page, "#homework");
  await tap(page, "mark-codes");
  // 姓名 and 甲 in GBK.
  const gbk = Buffer.from(
    `\xd0\xd5\xc3\xfb,code\r\n\xbc\xd7,${guessed(homework.readAssignment(assignment), 1)}\r\n`,
    "latin1",
  );
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], "gbk.csv"));
      return dragged;
    },
    [...gbk],
  );
  await page.locator(".intake").dispatchEvent("drop", { dataTransfer });
  expect(await rowsOf(page)).toEqual([expect.stringContaining("20260001 学生1")]);
  await expect(list(page, "garbled")).toContainText(/CSV UTF-8.*gbk\.csv/);

  await page.click("#open-menu");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#restore")]);
  await chooser.setFiles(fileOf("backup.json", JSON.stringify({ version: 1, backup })));
  await expect(page.locator(".desk h2")).toHaveText(title);
  await page.keyboard.press("Escape");
  expect(await rowsOf(page)).toHaveLength(1 + codes.length);

  await page.locator(".hand-out").evaluate((details) => Object.assign(details, { open: true }));
  await tap(page, "try");
  await ready(page);
  await tap(page, "hand-in");
  await expect(page.getByLabel("Your code")).toHaveValue(codes[0].code);
});

test("two who share a phone keep their names, and see a verdict without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, `#homework/${homework.writeAssignment({ seed: 1, exercises: [9], title: "" })}`);
  for (const [id, name] of [
    ["007", "甲"],
    ["008", "乙"],
  ]) {
    await page.getByLabel("Student ID").fill(id);
    await page.getByLabel("Name").fill(name);
    await tap(page, "start check");
    await expect(page.locator(".verdict")).toBeInViewport({ ratio: 0.9 });
    await reload(page);
    await tap(page, "change-id");
  }
  await tap(page, "earlier-id start");
  await expect(action(page, "change-id")).toHaveText("007 甲");
});

test("a code under another's ID, and a row without one, are put before the teacher", async ({ page }) => {
  const assignment = { seed: 1, exercises: [0], title: "" };
  const rows = [1, 2, 3].map((number) => `9:00\t${20260000 + number}\t${guessed(assignment, number)}`);
  await open(page, "#homework");
  await tap(page, "mark-codes");
  await paste(
    page,
    ["Time\tID\tCode", ...rows, `9:01\t20260004\t${guessed(assignment, 9)}`, "9:02\t20260005\t(空)"].join(
      "\n",
    ),
  );
  await expect(action(page, "doubts")).toHaveText("2 to look at");
  await expect(list(page, "strangers").locator("li")).toHaveText([/row 5.*from 20260009.*20260004/]);
  await expect(list(page, "missing").locator("li")).toHaveText([/row 6.*20260005/]);
});
