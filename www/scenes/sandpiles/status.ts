import type { Host } from "../../parts/scene/host.js";
import type { Sandpile } from "../../wasm/engine.js";
import type { Avalanche } from "./avalanche.js";
import type { Computation } from "./computation.js";
import { sandText } from "./strings.js";

interface Standing {
  host: Host;
  computation: Computation;
  avalanche?: Avalanche;
  picture?: Sandpile;
}

export function statusOf({ host, computation, avalanche, picture }: Standing): string {
  const { pile, progress, kind, size } = computation;
  const text = sandText[host.language];
  if (progress !== undefined) return text.working(Math.floor(progress * 100));
  if (!pile) return picture ? text.stoppedAt(picture.side) : text.stopped;
  if (avalanche?.unchanged) return text.unchanged(avalanche.topplings);
  if (avalanche) return (avalanche.cause === "add" ? text.adding : text.avalanche)(avalanche.topplings);
  return kind === "pile" ? text.pile(size, pile.topplings ?? 0, pile.side) : text.identity(size, pile.grains);
}
