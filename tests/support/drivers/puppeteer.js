import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../browser.js";

// Playwright cannot drive a stock Firefox, and Puppeteer drives both.
export const startFirefox = (executablePath) => start({ browser: "firefox", executablePath });

export const startChromium = () =>
  start({
    executablePath: launchOptions.executablePath ?? chromium.executablePath(),
    // As Playwright does, since neither root nor Ubuntu's AppArmor lets the sandbox start.
    args: [...launchOptions.args, "--no-sandbox"],
  });

async function start(options) {
  const browser = await puppeteer.launch({ ...options, timeout: 90_000 });
  const page = await browser.newPage();
  return {
    async open(address, [width, height]) {
      await page.goto("about:blank");
      await page.setViewport({ width, height });
      await page.goto(address);
    },
    run: (script) => page.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    pageDown: () => page.keyboard.press("PageDown"),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
