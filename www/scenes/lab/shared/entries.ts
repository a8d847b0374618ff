import type { Shade } from "../../../wasm/engine.js";

export const withMinus = (count: number | string): string => String(count).replace("-", "−");

export function shadeOf(count: number | string): Shade {
  return Number(count) < 0 ? "owing" : Number(count) >= 4 ? "high" : Number(count) > 0 ? "some" : "zero";
}
