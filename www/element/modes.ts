import { type Game, type GameOptions, runtime } from "../engine/runtime.js";
import { Lab } from "../lab/lab.js";
import { LessonScene } from "../lesson/lesson.js";
import { Play } from "../play/play.js";
import { readChoice } from "./attributes.js";
import type { Description, Host, Scene } from "./scene.js";

export const MODES = ["play", "lab", "demo", "lesson"] as const;

export type Mode = (typeof MODES)[number];

const CLASSIC_STEPS = 10;

/** Builds the scene that attributes describe, around a saved game if there is one that fits. */
export function createScene(description: Description, host: Host, saved?: Game): Scene {
  const mode = readChoice("mode", description.mode, MODES);
  if (mode === "lesson") {
    // A scene from the lab is presented as a demonstration.
    const stepMode = (scene: Description): Mode =>
      readChoice("mode", scene.mode, ["demo", "lab", "play"]) === "play" ? "play" : "demo";
    return new LessonScene(description, host, (scene) =>
      createScene({ ...scene, mode: stepMode(scene) }, host),
    );
  }
  const { size, start, steps = CLASSIC_STEPS, target, clicks = "" } = description;
  const options: GameOptions = mode === "play" ? { size, start, steps, target } : { size, start };
  let game = new runtime.Game(options);
  try {
    game.play(clicks);
    if (saved) {
      // The lab's own tools change its board, so there the save decides unless the attributes do.
      const fits =
        JSON.stringify(saved.setup()) === JSON.stringify(game.setup()) ||
        (mode === "lab" && !size && !start && saved.setup().steps === null);
      (fits ? game : saved).free();
      if (fits) game = saved;
    }
    return mode === "play" ? new Play(game, host) : new Lab(description, host, game, mode === "demo");
  } catch (error) {
    game.free();
    throw error;
  }
}
