import { loadExtras, sibling } from "../extras/load.js";
import type { Scene } from "../parts/scene/scene.js";
import type { ShareRequest } from "../share/request.js";
import { USUAL_CONTROLS } from "./settings.js";

type Look = Pick<ShareRequest, "language" | "theme" | "site">;

/** Opens the builder on a scene as it is now. */
export async function openShare(scene: Scene, mode: string, { language, theme, site }: Look): Promise<void> {
  const described = {
    scene: { mode, ...scene.describe() },
    board: scene.session ? (scene.inner ?? scene).describe() : {},
  };
  const extras = await loadExtras();
  await extras.share({
    ...described,
    language,
    theme,
    site,
    usualControls: USUAL_CONTROLS,
    script: sibling("ten-steps.js"),
  });
}
