import { load } from "ten-steps/engine";
import { inBrowser } from "./measure.js";

/** Both puzzles finished on each day of ten years: the results alone, or with the saved games and tallies. */
async function tenYears() {
  const { Level } = await load();
  const [progress, games] = [{ version: 1, results: {}, starless: {}, efforts: {} }, {}];
  for (let day = 0; day < 3653; day++) {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    for (const level of [Level.daily(date), Level.dailyRiddle(date)]) {
      const { name, start, steps, goal } = level.info();
      const clicks = goal ? level.reasoning("").hint.solution.join(" ") : `1,1x${steps}`;
      const stars = level.stars(clicks);
      level.free();
      if (stars > 0) progress.results[name] = { stars, clicks };
      else progress.starless[name] = clicks;
      progress.efforts[name] = { moves: steps, hinted: false, late: false };
      const saved = (scene, undo) => ({ version: 2, scene, undo, redo: [] });
      games[`game:daily/${name}`] = saved({ start, steps: String(steps), clicks }, [{ clicks: null }]);
      games[`game:daily/${name}/effort`] = saved({ moves: String(steps), begun: "true" }, []);
    }
  }
  return { results: progress, "results and games": { version: 1, backup: { progress, ...games } } };
}

export default function bench(report) {
  return inBrowser(async (browser, { site }) => {
    for (const [name, file] of Object.entries(await tenYears())) {
      const page = await browser.newPage({ locale: "en" });
      await page.goto(site);
      await page.click("#open-menu");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#restore")]);
      const buffer = Buffer.from(JSON.stringify(file));
      const began = performance.now();
      await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
      await page.getByText("Restored 7,306 results").waitFor();
      report(`restoring ten years of ${name}`, performance.now() - began, "ms", { atMost: 2000 });
      await page.close();
    }
  });
}
