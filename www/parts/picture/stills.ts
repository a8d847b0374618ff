// What a scene plays as a few stills of one size, for slides that step through them.
import { engine, loadPart } from "../../wasm/engine.js";
import type { Catalogue } from "../scene/kind.js";
import type { Description } from "../storage/description.js";
import type { Film } from "./painter.js";
import { Sitting, type SittingOptions } from "./sitting.js";
import { encoded, filmOf, frameAt, lastFrame, subjectOf } from "./take.js";

const MOST_STOPS = 40;

/** After each click where there are several, and otherwise where a strip would stop. */
function stopsOf({ steps, turnsFrom }: Film, { scene }: Sitting): number[] {
  const { game, totals } = scene.innermost.session ?? {};
  if (game && totals && turnsFrom !== undefined) {
    const before = game.frame(turnsFrom).begun;
    const played = totals.clicks - before;
    const count = Math.min(played, MOST_STOPS);
    const after = (stop: number): number =>
      game.turnsAfter(before + Math.round((played * stop) / count)) - turnsFrom;
    if (played > 1) return [0, ...Array.from({ length: count }, (_, stop) => after(stop + 1))];
  }
  return [...engine.pictures.stops(steps)];
}

export interface StillsOptions extends SittingOptions {
  /** The room for each, in pixels. */
  room: [width: number, height: number];
  /** Whether to go through what it plays. */
  plays: boolean;
}

/** Each is TikZ, or for a large sandpile a PNG's bytes. */
export async function takeStills(
  scenes: Catalogue,
  description: Description,
  options: StillsOptions,
): Promise<(string | Uint8Array)[]> {
  const sitting = new Sitting(scenes, options);
  try {
    await Promise.all([sitting.open(description), loadPart("pictures")]);
    const still = await sitting.paint(() => subjectOf(sitting.painter.still(sitting.scene, 0)));
    const film = options.plays ? await filmOf(sitting, true) : undefined;
    const subjects = film ? [] : [still];
    for (const stop of film ? stopsOf(film, sitting) : [])
      subjects.push(await frameAt(sitting, film as Film, stop, 0));
    if (film?.comesBack) subjects.push(await lastFrame(sitting, film));
    const files: (string | Uint8Array)[] = [];
    for (const subject of subjects) {
      const [across = 1, down = 1] = engine.pictures.pixels(subject, {});
      const width = Math.max(16, Math.floor(Math.min(options.room[0], (options.room[1] * across) / down)));
      if ("picture" in subject)
        files.push(engine.pictures.tikz(subject, { width, transparent: true, quick: true }));
      else
        files.push(
          (await encoded(
            { frames: [{ subject, delay: 0 }], style: { width: 1000 }, format: "png" },
            options,
          )) as Uint8Array,
        );
    }
    return files;
  } finally {
    sitting.close();
  }
}
