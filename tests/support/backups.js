import { readFileSync } from "node:fs";

const outcome = (page) => page.locator(".outcome");

async function fromMenu(page, errand) {
  await page.locator("#open-menu").click();
  await page.locator(`#menu [data-action=${errand}]`).click();
}

const close = (page) => page.locator("dialog [data-action=close]").click();

/** The text of the file that the menu's Back up gives. */
export async function backUp(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "back-up")]);
  await close(page);
  return readFileSync(await download.path(), "utf8");
}

/** Gives the menu's Restore a text, bytes or JSON, and returns what it then says. */
export async function restore(page, file) {
  const isJson = typeof file === "object" && !Buffer.isBuffer(file);
  const buffer = Buffer.from(isJson ? JSON.stringify(file) : file);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fromMenu(page, "restore")]);
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await outcome(page)
    .getByText(/restored|nothing new/i)
    .first()
    .waitFor();
  const said = await outcome(page).textContent();
  await close(page);
  return said;
}
