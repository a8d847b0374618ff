import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { FigureOptions, load } from "../../../www/entries/engine.js";

const ICON = { start: "DL/RU" };
const BEST_PLAY = "0,0 0,4 1,3 2,2x2 3,2 3,3 4,1 4,4 1,1";

/** The home screen's icons and the picture in a link's preview, drawn by the engine that was just built. */
export async function writePictures(): Promise<void> {
  const built: { load: typeof load } = await import(pathToFileURL("dist/engine.js").href);
  const { Figure } = await built.load();
  const pictures: Record<string, FigureOptions> = {
    "icon-192": { ...ICON, width: 192 },
    "icon-512": { ...ICON, width: 512 },
    preview: { clicks: BEST_PLAY, width: 800 },
  };
  for (const [name, options] of Object.entries(pictures))
    writeFileSync(`dist/${name}.png`, new Figure(options).png());
}
