import { readdirSync, readFileSync } from "node:fs";
import { SCRIPT, test } from "../support/host.js";
import { expect, ready, state, tap } from "../support/page.js";
import { serve } from "../support/server.js";

test.use({ painted: false, reducedMotion: "reduce", serviceWorkers: "allow" });

const DIST = new URL("../../dist/", import.meta.url);
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** The same site with other fingerprints, as the next release would have. */
function nextRelease() {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => /\.(js|html)$/.test(file));
  const text = (file) => readFileSync(new URL(file, DIST), "utf8");
  const prints = text("service-worker.js").match(/\b[0-9a-f]{16}\b/g);
  const renamed = (file) =>
    text(file).replace(new RegExp(prints.join("|"), "g"), (print) => `${print.slice(1)}z`);
  const pages = Object.fromEntries(files.map((file) => [`/games/ten/${file}`, { body: renamed(file) }]));
  return { ...pages, "/games/ten/": pages["/games/ten/index.html"] };
}

test("after a visit the game works offline, and after a play everything does", async ({ page }) => {
  const pages = {};
  const server = await serve(pages);
  await page.goto(server.site);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const kept = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  // The page, its script and styles, and the game's module.
  expect(await kept()).toBe(4);
  await tap(page, "2,2");
  await isControlled(page);
  server.close();
  await page.reload();
  await ready(page);
  expect((await state(page)).turns).toBe(3);
  for (const place of ["levels", "riddle", "lab", "graph"]) {
    await page.goto(`${server.site}?from=singlemessage#${place}`);
    await expect(page.locator(`[data-mode=${place}] .stage`)).toBeVisible();
  }
});

test("a new release takes over, and a tab that is open on the old one goes on working", async ({
  page,
  context,
}) => {
  const pages = {};
  const server = await serve(pages);
  await page.goto(server.site);
  await tap(page, "2,2");
  await isControlled(page);
  Object.assign(pages, nextRelease());
  const other = await context.newPage();
  await other.goto(server.site);
  await other.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    if (registration.installing ?? registration.waiting) await changed;
  });
  expect(await cacheNames(other)).toHaveLength(2);
  server.close();
  await other.reload();
  await expect(other.locator("script[src^='site.js']")).toHaveAttribute("src", /z$/);
  for (const tab of [page, other]) {
    await tab.evaluate(() => location.assign("#levels"));
    await expect(tab.locator("[data-mode=levels] .stage")).toBeVisible();
  }
});

test("the site can be installed, and neither it nor an embed prompts for storage", async ({ page, blog }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true });
  });
  const asked = () => page.evaluate(() => window.asked ?? false);
  await page.goto(`${process.env.SITE}#levels`);
  await ready(page);
  await tap(page, "0,0");
  expect(await asked()).toBe(false);
  const { icons } = await (await page.request.get(`${process.env.SITE}manifest.json`)).json();
  for (const src of [...icons.map((icon) => icon.src), "preview.png"])
    expect((await (await page.request.get(process.env.SITE + src)).body()).toString("latin1", 1, 4)).toBe(
      "PNG",
    );

  await blog(`${SCRIPT}<ten-steps save></ten-steps>`);
  await tap(page, "0,0");
  expect([await asked(), await page.evaluate(() => navigator.serviceWorker.getRegistrations())]).toEqual([
    false,
    [],
  ]);
});

const countKept = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

async function playedOn(page, pages) {
  const server = await serve(pages);
  await page.goto(server.site);
  await tap(page, "2,2");
  await isControlled(page);
  return server;
}

test("a cleared cache fills again, and the story opens offline where the host drops .html", async ({
  page,
}) => {
  const pages = {};
  for (const name of ["post", "post.zh"]) {
    pages[`/games/ten/${name}.html`] = { status: 308, headers: { location: `/games/ten/${name}` } };
    pages[`/games/ten/${name}`] = {
      body: readFileSync(new URL(`${name}.html`, DIST)),
      headers: { "content-type": "text/html" },
    };
  }
  const server = await playedOn(page, pages);
  const whole = await countKept(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => countKept(page)).toBe(whole);
  await page.goto(`${server.site}post.html`);
  server.close();
  for (const address of ["post", "post.html", "post.zh", "index", "#levels"]) {
    await page.goto(server.site + address);
    await expect(page.locator("ten-steps [data-dial]").first()).toBeVisible();
  }
});

for (const [host, status] of [
  ["has nothing there", 404],
  ["answers every address with another app", 200],
]) {
  test(`the worker leaves with its site where the host ${host}`, async ({ page }) => {
    const pages = {};
    const server = await playedOn(page, pages);
    pages["/games/ten/manifest.json"] = { body: '{"name":"Another app"}' };
    pages["*"] = { status, body: "<p>Another app", headers: { "content-type": "text/html" } };
    const manifest = () => page.evaluate(async () => (await fetch("manifest.json")).json());
    // An answer that takes over three seconds gives way to the kept one.
    await expect.poll(manifest).toEqual({ name: "Another app" });
    await page.reload();
    const registered = () =>
      page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
    await expect.poll(registered).toBe(0);
    await expect.poll(() => cacheNames(page)).toEqual([]);
    server.close();
  });
}
