import { Facts } from "../../parts/scene/facts.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import { Shelf } from "../../parts/storage/shelf.js";
import { answerOf } from "../../wasm/problem.js";
import { asShown, hasOwnBoard, type Step } from "./format.js";

/** The numbers of a step that is not on screen, from the first of its scenes whose code is here. */
export function factsOf({ scene, fallback }: Step, host: OuterHost): Facts {
  // Its scene must not speak to the page.
  const voices = ["changed", "say", "redraw", "redrawSoon", "notify"];
  const quiet: OuterHost = Object.create(
    host,
    Object.fromEntries(voices.map((name) => [name, { value() {} }])),
  );
  for (const each of fallback ? [scene, fallback] : [scene]) {
    const description = asShown(each);
    const hasBoard = hasOwnBoard(host.scenes.kinds, description.mode);
    const opened = hasBoard && answerOf(() => host.scenes.open(description, quiet, new Shelf())).value;
    if (!opened) continue;
    const facts = new Facts(opened.scene);
    opened.scene.dispose();
    return facts;
  }
  return Facts.NONE;
}
