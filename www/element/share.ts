import type { SceneKind } from "../parts/scene/kind.js";
import type { Scene } from "../parts/scene/scene.js";
import type { ShareRequest } from "../share/choices.js";
import { loadPart } from "../wasm/engine.js";

const ownScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

type Look = Pick<ShareRequest, "language" | "theme" | "site">;

/** Opens the builder on a scene as it is now. */
export async function openShare(
  scene: Scene,
  { mode }: SceneKind,
  { language, theme, site }: Look,
): Promise<void> {
  const description = { mode, ...scene.describe() };
  const shown = scene.shown() ?? description;
  const [{ openBuilder }] = await Promise.all([import("../share/builder.js"), loadPart("full")]);
  const script = `${(ownScript?.src ?? "").replace(/[^/]*([?#].*)?$/, "")}ten-steps.js`;
  const { href } = Object.assign(document.createElement("a"), { href: script });
  openBuilder({ scene: description, shown, language, theme, site, script: href });
}
