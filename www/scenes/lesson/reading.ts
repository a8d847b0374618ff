import { Facts } from "../../parts/scene/facts.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Description } from "../../parts/storage/description.js";
import { Shelf } from "../../parts/storage/shelf.js";
import { answerOf } from "../../wasm/problem.js";
import { asShown, inLanguage, type Step } from "./format.js";

/** A step that is not on screen, with its numbers filled in. */
export interface Reading {
  /** The first of its scenes whose code is here, or else its own. */
  scene: Description;
  title(): string;
  fill(words: string): string;
}

export function readingOf({ scene, fallback, title }: Step, host: OuterHost): Reading {
  // Its scene must not speak to the page.
  const quiet: OuterHost = Object.create(
    host,
    Object.fromEntries(
      ["changed", "say", "redraw", "redrawSoon", "notify"].map((name) => [name, { value() {} }]),
    ),
  );
  for (const each of fallback ? [scene, fallback] : [scene]) {
    const description = asShown(each);
    const hasBoard = host.scenes.kinds.some(({ mode, pictures }) => mode === description.mode && pictures);
    const opened = hasBoard
      ? answerOf(() => host.scenes.open(description, quiet, new Shelf())).value
      : undefined;
    if (!opened) continue;
    const facts = new Facts(opened.scene);
    opened.scene.dispose();
    return {
      scene: each,
      title: () => facts.fill(inLanguage(title, host.language)),
      fill: (words) => facts.fill(words),
    };
  }
  return {
    scene,
    title: () => Facts.NONE.fill(inLanguage(title, host.language)),
    fill: (words) => Facts.NONE.fill(words),
  };
}
