import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { inBrowser, median } from "./measure.js";

/** Runs as the script loads. A later script tag might be kept waiting for a frame. */
function timeElements() {
  const since = () => performance.now() - window.began;
  const all = [...document.querySelectorAll("ten-steps")];
  window.took = Promise.all(all.map((it) => it.ready)).then(since);
  window.painted = window.took
    .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    .then(since);
}

const post = (tags) => ({
  body: `<!doctype html><html lang="en"><body style="max-width:700px">${tags}
    <script>${timeElements} window.began = performance.now()</script>
    <script src="/games/ten/ten-steps.js" onload="timeElements()"></script>`,
});

const FIGURES = Array.from({ length: 60 }, (_, index) => {
  const shown = [
    `show="best" steps="${1 + (index % 12)}"`,
    `show="identity" identity="${1 + (index % 3)}"`,
    `clicks="2,2x${index}"`,
    'show="inverse" clicks="0,0"',
    'show="orders"',
  ];
  return `<ten-steps mode="figure" ${shown[index % 5]} caption="Figure ${index}" style="width:200px"></ten-steps>`;
});

async function addAndRemove(times) {
  for (let round = 0; round < times; round++) {
    const element = document.createElement("ten-steps");
    element.setAttribute("mode", ["play", "lab", "demo"][round % 3]);
    document.body.append(element);
    await element.ready;
    if (round % 3 === 0) element.press(2, 2);
    element.remove();
    if (round % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

function watchWasmMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    window.wasmMemory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return instance;
  };
}

export default async function bench(report) {
  report("dist/ten-steps.js, gzipped", gzipSync(readFileSync("dist/ten-steps.js")).length / 1000, "KB", {
    atMost: 220,
  });

  const work = async (browser, { origin }) => {
    const times = { 1: [], 20: [] };
    for (let run = 0; run < 18; run++) {
      const count = run % 2 ? 20 : 1;
      const page = await browser.newPage();
      await page.goto(`${origin}/${count}.html`);
      times[count].push(await page.evaluate(() => window.took));
      await page.close();
    }
    report("one element ready, from the script tag on", median(times[1]), "ms");
    report("twenty elements ready", median(times[20]), "ms");
    report("twenty against one", median(times[20]) / median(times[1]), "×", { atMost: 2 });

    const slowed = [];
    for (let run = 0; run < 5; run++) {
      const page = await browser.newPage();
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(`${origin}/60.html`);
      slowed.push(await page.evaluate(() => Promise.all([window.took, window.painted])));
      await page.close();
    }
    const [ready, painted] = [0, 1].map((place) => median(slowed.map((pair) => pair[place])));
    report("sixty figures ready, CPU 4× slower", ready, "ms", { atMost: 1500 });
    report("the same, laid out and painted", painted, "ms");

    const page = await browser.newPage();
    await page.addInitScript(watchWasmMemory);
    await page.goto(`${origin}/1.html`);
    const devtools = await page.context().newCDPSession(page);
    const after = async (times) => {
      await page.evaluate(addAndRemove, times);
      for (let pass = 0; pass < 3; pass++) await page.requestGC();
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      return {
        ...(await devtools.send("Memory.getDOMCounters")),
        heap: usedSize,
        wasm: await page.evaluate(() => wasmMemory.buffer.byteLength),
      };
    };
    const [before, later] = [await after(300), await after(1000)];
    report("JS heap growth over 1,000 additions and removals", (later.heap - before.heap) / 1000, "KB", {
      atMost: 500,
    });
    report("wasm memory growth", (later.wasm - before.wasm) / 1000, "KB", { atMost: 500 });
    report(
      "nodes and listeners left behind",
      later.nodes - before.nodes + later.jsEventListeners - before.jsEventListeners,
      "",
      { atMost: 0 },
    );
  };
  await inBrowser(work, {
    "/1.html": post("<ten-steps></ten-steps>"),
    "/20.html": post("<ten-steps></ten-steps>".repeat(20)),
    "/60.html": post(FIGURES.join("")),
  });
}
