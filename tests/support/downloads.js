import { gzipSync } from "node:zlib";

/** In KB, gzipped: all that each place may fetch until its board can be played. */
export const BUDGETS = { "": 110, "#lab": 270, "#lecture": 290, "#levels": 310, "#daily": 310 };

export async function downloadOf(page, address) {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  await page.goto(address);
  await page.click('[data-dial="0,0"]');
  await page.waitForLoadState("networkidle");
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}
