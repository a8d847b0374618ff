import { gzipSync } from "node:zlib";
import { withoutFetchingAhead } from "./timers.js";

const each = (places, budget) => places.split(" ").map((place) => [`#${place}`, budget]);

/** In KB, gzipped: all that each place may fetch until it can be used. */
export const BUDGETS = Object.fromEntries([
  ["", 110],
  ...each("lab lecture lecture/algebra levels riddle daily", 230),
  ...each("exercises", 240),
  ...each("graph sandpiles euclid", 300),
  ["post.html", 250],
]);

const QUIET_MILLISECONDS = 500;

async function gzippedSize(request) {
  const response = await request.response();
  return response ? gzipSync(await response.body()).length : 0;
}

/**
 * Counts what a page fetches from here on. The function that it returns waits until the page asks for
 * no more, and gives the KB so far. Playwright's `networkidle` never comes to a page that stalled as it loaded.
 */
export function meter(page) {
  const sizes = [];
  page.on("request", (request) => request.url().startsWith("http") && sizes.push(gzippedSize(request)));
  return async function read() {
    const known = await Promise.all(sizes);
    // On the page's own clock, so that a busy page does not pass for a quiet one.
    await page.evaluate((wait) => new Promise((resolve) => setTimeout(resolve, wait)), QUIET_MILLISECONDS);
    return sizes.length > known.length ? read() : known.reduce((sum, size) => sum + size, 0) / 1000;
  };
}

export async function downloadOf(page, address) {
  await withoutFetchingAhead(page);
  const read = meter(page);
  await page.goto(address);
  await page
    .locator("ten-steps")
    .first()
    .evaluate((element) => element.ready);
  return read();
}
