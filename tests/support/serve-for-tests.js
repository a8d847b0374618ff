import { serve } from "./server.js";

export default async function serveForTests() {
  const server = await serve();
  process.env.SITE = server.site;
  return server.close;
}
