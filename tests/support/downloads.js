import { gzipSync } from "node:zlib";

const each = (places, budget) => places.split(" ").map((place) => [`#${place}`, budget]);

/** In KB, gzipped: all that each place may fetch until it can be used. */
export const BUDGETS = Object.fromEntries([
  ["", 110],
  ...each("lab lecture lecture/algebra levels riddle daily", 230),
  ...each("exercises", 240),
  ...each("graph sandpiles euclid", 300),
  ["post.html", 250],
]);

/** Counts what a page fetches from here on. The function that it returns gives the KB so far. */
export function meter(page) {
  const bodies = [];
  page.on("response", (response) => response.url().startsWith("http") && bodies.push(response.body()));
  return async () => (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

export async function downloadOf(page, address) {
  const read = meter(page);
  await page.goto(address);
  await page
    .locator("ten-steps")
    .first()
    .evaluate((element) => element.ready);
  await page.waitForLoadState("networkidle");
  return read();
}
