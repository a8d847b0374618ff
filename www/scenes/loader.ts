import { readChoice } from "../parts/scene/attributes.js";
import type { Catalogue, SceneCode, SceneKind } from "../parts/scene/kind.js";
import type { Description } from "../parts/storage/description.js";
import { loadPart, runningFor } from "../wasm/engine.js";
import * as registry from "./registry.js";

export const SCENES = Object.values(registry).sort((one, other) => one.rank - other.rank) as [
  SceneKind,
  ...SceneKind[],
];

/** A change to one of these starts the scene again. */
export const SCENE_ATTRIBUTES = [...new Set(["mode", ...SCENES.flatMap(({ attributes }) => attributes)])];

const loaded = new Map<SceneKind, SceneCode>();

export function kindOf(mode: string | undefined): SceneKind {
  const modes = SCENES.map((kind) => kind.mode);
  return SCENES[modes.indexOf(readChoice("mode", mode, modes))] ?? SCENES[0];
}

/** Fetches all that a description needs. After a failure, the next call tries again. */
export async function loadScene(description: Description): Promise<void> {
  const kind = kindOf(description.mode);
  const [code] = await Promise.all([
    loaded.get(kind) ?? kind.load(),
    loadPart(kind.engine(description)),
    kind.further?.(description)?.load(),
    ...(kind.holds ?? []).map((mode) => loadScene({ mode })),
  ]);
  loaded.set(kind, code);
}

export const catalogue: Catalogue = {
  kinds: SCENES,
  kindOf,
  load: loadScene,
  has(description) {
    const kind = kindOf(description.mode);
    const further = kind.further?.(description);
    return Boolean(loaded.has(kind) && runningFor(kind.engine(description)) && (!further || further.loaded));
  },
  open: (description, host, shelf) =>
    catalogue.has(description) ? loaded.get(kindOf(description.mode))?.(description, host, shelf) : undefined,
};
