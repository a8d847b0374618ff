import { deflateSync } from "node:zlib";
import { inBrowser } from "./measure.js";

const packed = (name, text) => `${name}.z=${deflateSync(text).toString("base64url")}`;
const lesson = (steps) => `lesson?${packed("lesson", JSON.stringify({ version: 1, steps }))}`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const six = (numbers) => `euclid?numbers=${Array(6).fill(numbers).join("/")}`;
const everyPair = lines(199 * 199, (pair) => `${pair % 199}->${Math.floor(pair / 199)}`);

/** The heaviest link of each kind that is within the limits. */
const LINKS = {
  "30,000 facts in a caption": lesson([{ caption: "{groupOrder}".repeat(30_000), scene: { size: "20x20" } }]),
  "5,000 steps": lesson(Array(5000).fill({ title: "Step", scene: { clicks: "2,2" } })),
  "six huge Euclid boards": `${six("4e999+1e997")}&show=why`,
  "six Euclid boards played out": lesson([
    { scene: { mode: "euclid", numbers: Array(6).fill("400 399").join("/"), autoplay: true } },
  ]),
  "adding the identity at 600": "sandpiles?size=600&show=add",
  "the identity at 2,048": "sandpiles?size=2048",
  "10⁹ clicks on 20×20": "lab?size=20x20&clicks=9,9x1000000000&show=inverse",
  "the structure of 20×20": "lab?size=20x20&show=structure",
  "100,000 separate clicks": `lab?${packed(
    "clicks",
    lines(100_000, (click) => `${click % 5},${click % 3}`),
  )}`,
  "199 heavy edges": `graph?${packed(
    "graph",
    lines(199, (vertex) => `${vertex}->s ${999_999 - vertex}`),
  )}&show=group`,
  "199 vertices, all joined": `graph?${packed("graph", `${everyPair}\n0->s`)}&chips=0=1e9`,
  "a chart of 1,000 clicks": "chart?steps=1000",
};

/** Thread time, so that a busy machine does not count. */
async function longestTask(browser, address) {
  const page = await browser.newPage();
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.goto(address);
  const error = await page.evaluate(() => board.ready.then(() => problem.textContent));
  await page.waitForTimeout(2500);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  if (error) throw new Error(error);
  const { pid, tid } = traceEvents.findLast(({ name }) => name === "ParseHTML");
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && event.pid === pid && event.tid === tid,
  );
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

export default function bench(report) {
  return inBrowser(async (browser, { site }) => {
    for (const [name, link] of Object.entries(LINKS)) {
      report(`longest task, ${name}`, await longestTask(browser, `${site}#${link}&v=1`), "ms", {
        atMost: 200,
      });
    }
  });
}
