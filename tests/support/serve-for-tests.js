import { CACHED, serve } from "./server.js";

export default async function serveForTests() {
  const server = await serve({}, CACHED);
  process.env.SITE = server.site;
  return server.close;
}
