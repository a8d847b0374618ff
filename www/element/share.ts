import type { Scene } from "../parts/scene/scene.js";
import { SCRIPT_FOLDER } from "../parts/script-folder.js";
import type { ShareRequest } from "../share/choices.js";
import { loadPart } from "../wasm/engine.js";
import type { TenStepsElement } from "./api.js";

type Look = Pick<ShareRequest, "language" | "theme" | "site">;

/** Opens the builder on an element as it is now. */
export async function openShare(
  element: HTMLElement,
  { language, theme, site }: Look,
  sceneIn: (element: Element) => Scene | undefined,
): Promise<void> {
  const inspect: ShareRequest["inspect"] = (each) => {
    const inside = sceneIn(each);
    const scene = inside && (each as TenStepsElement).describe();
    return scene && { scene, shown: inside.shown() ?? scene };
  };
  const now = inspect(element);
  const [{ openBuilder }] = await Promise.all([import("../share/builder.js"), loadPart("full")]);
  const script = new URL(
    `${SCRIPT_FOLDER}ten-steps.js`,
    /^(https?|file):/.test(document.baseURI) ? document.baseURI : "file:///",
  ).href;
  if (now) openBuilder({ ...now, inspect, language, theme, site, script });
}
