import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { BEST_PLAYS } from "../support/browser.js";

// Playwright cannot drive a stock Firefox, and Puppeteer can.
test("the site and the example post play in Firefox", async () => {
  test.skip(!process.env.TEN_STEPS_FIREFOX, "there is no Firefox");
  test.slow();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.TEN_STEPS_FIREFOX,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const shown = (selector) =>
      page.evaluate(
        (selector) => document.querySelector("ten-steps").shadowRoot.querySelector(selector)?.textContent,
        selector,
      );
    for (const address of ["", "post.html"]) {
      await page.goto(process.env.SITE + address);
      await page.evaluate(() =>
        Promise.all([...document.querySelectorAll("ten-steps")].map((it) => it.ready)),
      );
      for (const dial of BEST_PLAYS[0].split(" ")) await page.click(`ten-steps >>> [data-dial="${dial}"]`);
      await expect.poll(() => shown(".figure"), { timeout: 30_000 }).toBe("10,800°");
    }
    await page.goto(`${process.env.SITE}#lab?size=8&show=structure&v=1`);
    await expect.poll(() => shown(".formula")).toContain("ℤ");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
