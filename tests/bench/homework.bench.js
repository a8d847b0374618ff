import { guessed } from "../support/homework.js";
import { inBrowser } from "./measure.js";

const SETS = { five: [3, 5, 9, 12, 14], sixteen: [...Array(16).keys()] };

function watchTasks() {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

export default function bench(report) {
  return inBrowser(async (browser, { site }) => {
    for (const [name, exercises] of Object.entries(SETS)) {
      const rows = Array.from(
        { length: 500 },
        (_, number) => `9:00,学生${number},${guessed({ seed: 1, exercises }, number)}`,
      );
      const file = { name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n")) };
      const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
      await page.addInitScript(watchTasks);
      await page.goto(`${site}#homework`);
      await page.click("[data-action=mark-codes]");
      const time = async (what, start) => {
        await page.evaluate(() => Object.assign(window, { longest: 0 }).longest);
        const began = performance.now();
        await start();
        await page.waitForFunction(() =>
          document.querySelector("ten-steps")?.shadowRoot?.querySelector(".marks[aria-busy=false]"),
        );
        report(`${what} 500 students, ${name} exercises`, performance.now() - began, "ms", { atMost: 3000 });
        report("  the longest task meanwhile", await page.evaluate(() => window.longest), "ms");
      };
      await time("marking", () => page.setInputFiles("[data-action=open-codes]", file));
      await time("reloading", () => page.reload());
      await page.close();
    }
  });
}
