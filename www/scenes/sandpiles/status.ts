import type { Sandpiles } from "./state.js";
import { sandText } from "./strings.js";

export function statusOf({ host, computation, avalanche, picture }: Sandpiles): string {
  const { pile, progress, kind, size } = computation;
  const text = sandText[host.language];
  if (progress !== undefined) return text.working(Math.floor(progress * 100));
  if (!pile) return picture ? text.stoppedAt(picture.side) : text.stopped;
  if (avalanche?.unchanged) return text.unchanged(avalanche.topplings);
  if (avalanche) return (avalanche.cause === "add" ? text.adding : text.avalanche)(avalanche.topplings);
  return kind === "pile" ? text.pile(size, pile.topplings ?? 0, pile.side) : text.identity(size, pile.grains);
}
