// What has been done to an identity, as a description holds it.

import { readCount, readGroups, refuseAttribute } from "../../parts/scene/attributes.js";
import type { Declared } from "../../parts/storage/description.js";
import { type Drop, TALLEST_HEAP } from "./avalanche.js";
import type reference from "./reference.json";
import { refuse } from "./strings.js";

export type Attributes = Declared<typeof reference>;

/** What the count of topplings is of: so many of the last drops, or else a sum that took this many. */
export interface Counted {
  together: number;
  summed?: number;
}

/** A picture that takes no drops has a `side` of 0. */
export function readDrops({ drops = "" }: Attributes, side: number): Drop[] {
  const fits = ([row = 0, column = 0, grains = 0]: number[]): boolean =>
    Math.max(row, column) < side && grains <= TALLEST_HEAP;
  const read = readGroups("drops", drops, "12,30,4");
  return read.every(fits) && read.flat().every(Number.isInteger)
    ? (read as Drop[])
    : refuseAttribute("drops", refuse("BadDrop", TALLEST_HEAP));
}

export function readCounted({ together = "1", summed }: Attributes, drops: readonly Drop[]): Counted {
  return {
    together: readCount("together", together, Math.max(1, drops.length), 1),
    summed: summed === undefined ? undefined : readCount("summed", summed, Number.MAX_SAFE_INTEGER),
  };
}
