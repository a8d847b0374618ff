import { readFileSync } from "node:fs";

/** The bundler's own account: what each source `imports`, and the sources in each of the `files` of dist/. */
export const { imports, files } = JSON.parse(
  readFileSync(new URL("../../www/generated/bundles.json", import.meta.url), "utf8"),
);
