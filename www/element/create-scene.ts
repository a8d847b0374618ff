import { createExhibit, loadExhibits } from "../extras/load.js";
import { CopyBox } from "../parts/controls/copy-box.js";
import { Refusal } from "../parts/language/language.js";
import { inAttribute, readChoice } from "../parts/scene/attributes.js";
import type { Description, Host } from "../parts/scene/host.js";
import { CLASSIC_STEPS, EXHIBIT_MODES, isExhibit, MODES, type Mode } from "../parts/scene/modes.js";
import type { Scene } from "../parts/scene/scene.js";
import { Figure } from "../scenes/figure/view.js";
import { clicksOf } from "../scenes/lab/parts.js";
import { Lab } from "../scenes/lab/state.js";
import { LessonScene } from "../scenes/lesson/state.js";
import type { Kit } from "../scenes/levels/kit.js";
import { Play } from "../scenes/play/state.js";
import { readTable } from "../wasm/answers.js";
import { type Game, type GameOptions, runtime, withGame } from "../wasm/runtime.js";

/** Builds the scene that attributes describe, around a saved game if there is one that fits. */
export function createScene(description: Description, host: Host, saved?: Game): Scene {
  const mode = readChoice("mode", description.mode, MODES);
  if (isExhibit(mode) && createExhibit) return createExhibit(mode, description, host, kitFor(host));
  if (mode === "lesson") {
    return new LessonScene(description, host, (scene) => {
      const given = readChoice("mode", scene.mode, ["demo", "lab", "play", ...EXHIBIT_MODES]);
      if (isExhibit(given) && !createExhibit) return loadExhibits();
      // A scene from the lab is presented as a demonstration.
      return createScene({ ...scene, mode: given === "lab" ? "demo" : given }, host);
    });
  }
  if (mode === "play" && description.show !== undefined) {
    throw new Refusal(
      'show: it needs mode="demo", "lab" or "figure"',
      'show：需要配合 mode="demo"、"lab" 或 "figure" 使用',
    );
  }
  const attributes = withDefaults(description, mode);
  const { size, start, steps = CLASSIC_STEPS, target, clicks = "" } = attributes;
  const options: GameOptions = mode === "play" ? { size, start, steps, target } : { size, start };
  let game = new runtime.Game(options);
  try {
    inAttribute("clicks", () => game.play(clicks));
    if (saved) {
      // The lab's own tools change its board, so there the save decides unless the attributes do.
      const fits =
        JSON.stringify(saved.setup()) === JSON.stringify(game.setup()) ||
        (mode === "lab" && !size && !start && saved.setup().steps === null);
      (fits ? game : saved).free();
      if (fits) game = saved;
    }
    if (mode === "figure") return new Figure(attributes, host, game);
    return mode === "play" ? new Play(game, host) : new Lab(attributes, host, game, mode === "demo");
  } catch (error) {
    game.free();
    throw error;
  }
}

function kitFor(host: Host): Kit {
  return {
    CopyBox,
    play(options, clicks, referee) {
      const game = new runtime.Game(options);
      try {
        inAttribute("clicks", () => game.play(clicks));
        return new Play(game, host, referee);
      } catch (error) {
        game.free();
        throw error;
      }
    },
  };
}

/** A table implies its size. It is tried as an identity where that is shown, and is otherwise clicked. */
function withDefaults(description: Description, mode: Mode): Description {
  const { counts, identity, start, clicks = "" } = description;
  const impliesIdentity = identity !== undefined || (counts !== undefined && mode !== "figure");
  const given: Description = {
    ...(impliesIdentity && mode !== "play" && { show: "identity" }),
    ...description,
  };
  // A link from the lab has the table's clicks already, and perhaps a table that is half typed.
  if (counts === undefined || (mode === "lab" && given.size)) return given;
  const board = (given.size ?? start) && withGame({ size: given.size, start }, (game) => game.setup().size);
  const table = inAttribute("counts", () => readTable(counts, board));
  if (board && board !== table.size) {
    throw new Refusal(
      `counts: this is ${table.size}, but the board is ${board}`,
      `counts：这里是 ${table.size}，而棋盘是 ${board}`,
    );
  }
  const tried = given.show === "identity" && (mode === "demo" || mode === "lab");
  return { ...given, size: table.size, clicks: tried ? clicks : `${clicks} ${clicksOf(table.counts)}` };
}
