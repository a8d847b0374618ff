// What the scenes declare, for the build, and for the tags before any scene's code is there.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import type { SceneKind } from "../../../www/parts/scene/kind.js";
import type { Toolbox } from "../../../www/parts/workbench/kind.js";
import { OPTIONS } from "./options.js";

export async function declared(): Promise<{
  SCENES: SceneKind[];
  TOOLS: Toolbox["tools"];
  COMMON: string[];
  FLAGS: string[];
}> {
  const contents = `export { SCENES } from "./www/scenes/loader.js"; export { TOOLS } from "./www/scenes/lab/toolbox.js"; export { FLAGS } from "./www/element/properties.js"; export { COMMON } from "./www/element/settings.js";`;
  const { outputFiles } = await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: "." },
    external: ["*/generated/thumbnails.js"],
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0]?.text ?? "").toString("base64")}`);
}

export async function writeDeclared(): Promise<void> {
  const { SCENES, COMMON } = await declared();
  const attributes = new Set(["mode", ...SCENES.flatMap((kind) => kind.attributes), ...COMMON]);
  const rooms = Object.fromEntries(SCENES.map(({ mode, room }) => [mode, room]));
  writeFileSync(
    "www/generated/declared.ts",
    `export const ATTRIBUTES = "${[...attributes].join(" ")}".split(" ");
export const ROOMS: Record<string, object> = ${JSON.stringify(rooms)};\n`,
  );
}
