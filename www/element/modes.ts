import { Game } from "../engine/core.js";
import { Lab } from "../lab/lab.js";
import { Play } from "../play/play.js";
import { readChoice } from "./attributes.js";
import type { Description, Host, Scene } from "./scene.js";

export const MODES = ["play", "lab"] as const;

const CLASSIC_STEPS = 10;

/** Builds the scene that attributes describe, around a saved game if there is one that fits. */
export function createScene(description: Description, host: Host, saved?: Game): Scene {
  const mode = readChoice("mode", description.mode, MODES);
  const { size, start, steps = CLASSIC_STEPS, target, clicks } = description;
  let game = new Game(mode === "play" ? { size, start, steps, target } : { size, start });
  try {
    if (clicks) game.play(clicks);
  } catch (error) {
    game.free();
    throw error;
  }
  if (saved) {
    const fits = JSON.stringify(saved.setup()) === JSON.stringify(game.setup());
    (fits ? game : saved).free();
    if (fits) game = saved;
  }
  return mode === "play" ? new Play(game, host) : new Lab(game, host);
}
