import { readdirSync, readFileSync } from "node:fs";
import { test as base } from "./page.js";
import { CACHED, serve } from "./server.js";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

const FOLDER = readdirSync(new URL("../../dist/ten-steps", import.meta.url)).map(
  (name) => `ten-steps/${name}`,
);

/** A blog on an origin of its own, with copies of our files where the recipes put them. */
export const test = base.extend({
  /** Whether the folder lies beside ten-steps.js. */
  folder: [true, { option: true }],
  blog: async ({ page, folder }, use) => {
    const pages = {
      "/reveal.js": { body: file("node_modules/reveal.js/dist/reveal.js") },
      "/reveal.css": { body: file("node_modules/reveal.js/dist/reveal.css") },
    };
    for (const name of [...(folder ? FOLDER : []), "ten-steps.js", "embed.html", "embed.js", "embed.css"])
      pages[`/${name}`] = { body: file(`dist/${name}`) };
    for (const name of FOLDER) pages[`/wp-content/uploads/${name}`] = pages[`/${name}`];
    const server = await serve(pages, CACHED);
    await use(async (body, headers) => {
      pages["/post.html"] = {
        body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title><body>${body}`,
        headers,
      };
      await page.goto(`${server.origin}/post.html`);
    });
    server.close();
  },
});

export const SCRIPT = '<script src="ten-steps.js"></script>';

export const LOADER = '<script src="ten-steps/load.js"></script>';

export const deck = (slides) => `<link rel="stylesheet" href="reveal.css">
  <div class="reveal"><div class="slides">${slides}<section>The end</section></div></div>
  <script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`;
