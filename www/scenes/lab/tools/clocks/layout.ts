const MOST_TICKS = 60;

/** The lengths on a clock: its ticks, the one at zero, its hand and the inverse's. */
export const FACE = { radius: 10, tick: 1.4, zero: 3, hand: 8.5, mirrored: 8 };

/** In degrees, clockwise from the top. A clock with too many places has a tick only at zero. */
export function layClock(place: string, modulus: string): { hand: number; ticks: number[] } {
  const length = Number(modulus) <= MOST_TICKS ? Number(modulus) : 1;
  return {
    hand: Number((BigInt(place) * BigInt(36_000)) / BigInt(modulus)) / 100,
    ticks: Array.from({ length }, (_, tick) => (360 * tick) / length),
  };
}
