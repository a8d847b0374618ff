import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const DIST = new URL("../../dist/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
};

/** Spares a test's later page loads from fetching and compiling a script again. Each test starts with an empty cache. */
export const CACHED = { "cache-control": "max-age=3600" };

/**
 * Serves dist/ under a sub-path, as a static host might, and `pages` by their paths. The page `*` answers
 * for all others, and every script has `scriptHeaders`.
 */
export async function serve(pages = {}, scriptHeaders = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.replace(/^\/games\/ten\//, "./").replace(/\/$/, "/index.html");
    const page = pages[pathname] ?? pages["*"];
    const body =
      page?.body ?? (file.startsWith("./") && (await readFile(new URL(file, DIST)).catch(() => false)));
    response.writeHead(page?.status ?? (body ? 200 : 404), {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      ...(body && extname(file) === ".js" && scriptHeaders),
      ...page?.headers,
    });
    response.end(body || "");
  });
  // A client that was too busy to see an idle connection close would send its next request into it.
  server.keepAliveTimeout = 0;
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, site: `${origin}/games/ten/`, close };
}
