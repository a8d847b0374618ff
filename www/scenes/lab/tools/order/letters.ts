import type { Shade } from "../../../../wasm/engine.js";

export interface Lettered {
  order: string;
  letter: string;
  shade: Shade;
}

/** Orders are too long for a cell, so each gets a letter, smallest first. */
export function letterMap(orders: string[][]): { cells: Lettered[][]; legend: Lettered[] } {
  const distinct = [...new Set(orders.flat())].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const legend = distinct.map(
    (order, rank): Lettered => ({
      order,
      letter: String.fromCharCode(65 + (rank % 26)) + (Math.floor(rank / 26) || ""),
      shade: rank === distinct.length - 1 ? "zero" : rank === 0 ? "high" : "some",
    }),
  );
  return {
    cells: orders.map((row) => row.map((order) => legend[distinct.indexOf(order)] as Lettered)),
    legend,
  };
}
