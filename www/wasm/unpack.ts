// Unpacks a wasm module. LZMA is an eighth smaller than the gzip that browsers can read, which the
// download budgets need. The decoders on npm would cost what it saves, or take a second.

const HEADER_BYTES = 13;
/** The page gets a turn after this many bytes. */
const SLICE = 400_000;

// Where each group of bit models begins. The build sets lc = 3, lp = 0 and pb = 0.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_OLDER = 24;
const IS_LONG = 60;
const SLOTS = 72;
const FOOTERS = 328;
const ALIGNED = 456;
const MATCH_LENGTHS = 472;
const REPEAT_LENGTHS = 748;
const LITERALS = 1024;

export async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = atob(base64);
  const odds = new Uint16Array(LITERALS + 8 * 768).fill(1024);
  // The range and the code do not fit a small integer, and as variables would be boxed.
  const coder = Uint32Array.of(0xffffffff, 0) as Uint32Array & { 0: number; 1: number };
  let read = HEADER_BYTES + 1;
  while (read < HEADER_BYTES + 5) coder[1] = (coder[1] << 8) | packed.charCodeAt(read++);

  const settled = (bit: number): number => {
    if (coder[0] < 0x1000000) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | packed.charCodeAt(read++);
    }
    return bit;
  };
  const bit = (model: number): number => {
    const chance = odds[model] as number;
    const bound = (coder[0] >>> 11) * chance;
    if (coder[1] < bound) {
      coder[0] = bound;
      odds[model] = chance + ((2048 - chance) >> 5);
      return settled(0);
    }
    coder[0] -= bound;
    coder[1] -= bound;
    odds[model] = chance - (chance >> 5);
    return settled(1);
  };
  const evenBit = (): number => {
    coder[0] >>>= 1;
    if (coder[1] < coder[0]) return settled(0);
    coder[1] -= coder[0];
    return settled(1);
  };
  const tree = (models: number, bits: number): number => {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + bit(models + node);
    return node - (1 << bits);
  };
  const lowestFirst = (models: number, bits: number): number => {
    let value = 0;
    for (let rest = tree(models, bits), left = bits; left > 0; left--, rest >>= 1)
      value = 2 * value + (rest & 1);
    return value;
  };
  const length = (models: number): number => {
    if (!bit(models)) return 2 + tree(models + 2, 3);
    return bit(models + 1) ? 18 + tree(models + 18, 8) : 10 + tree(models + 10, 3);
  };
  const distance = (count: number): number => {
    const slot = tree(SLOTS + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = 2 + (slot & 1);
    if (slot < 14) return (value << bits) + lowestFirst(FOOTERS + (value << bits) - slot, bits);
    for (let left = bits; left > 4; left--) value = 2 * value + evenBit();
    return 16 * value + lowestFirst(ALIGNED, 4);
  };
  /** After a match, the byte that would have gone on with it is a guide for as long as it agrees. */
  const literal = (before: number, guide: number): number => {
    const models = LITERALS + 768 * (before >> 5);
    let node = 1;
    for (let shift = 7, agrees = guide >= 0; shift >= 0; shift--) {
      const expected = (guide >> shift) & 1;
      node = 2 * node + bit(models + node + (agrees ? 256 + 256 * expected : 0));
      agrees &&= (node & 1) === expected;
    }
    return node;
  };

  const size = [8, 7, 6, 5].reduce((sum, at) => 256 * sum + packed.charCodeAt(at), 0);
  const bytes = new Uint8Array(size);
  const recent = [0, 0, 0, 0];
  const behind = (at: number): number => bytes[at - 1 - (recent[0] as number)] as number;
  let [written, state] = [0, 0];
  const step = (): void => {
    if (!bit(IS_MATCH + state)) {
      bytes[written] = literal(written && (bytes[written - 1] as number), state < 7 ? -1 : behind(written));
      written++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let count = 1;
    if (bit(IS_REPEAT + state)) {
      let age = 0;
      while (age < 3 && bit(IS_OLDER + 12 * age + state)) age++;
      const isLong = age > 0 || bit(IS_LONG + state);
      recent.unshift(...recent.splice(age, 1));
      if (isLong) count = length(REPEAT_LENGTHS);
      state = state < 7 ? (isLong ? 8 : 9) : 11;
    } else {
      count = length(MATCH_LENGTHS);
      recent.pop();
      recent.unshift(distance(count));
      state = state < 7 ? 7 : 10;
    }
    for (; count > 0; count--, written++) bytes[written] = behind(written);
  };
  for (let pause = SLICE; written < size; step()) {
    if (written < pause) continue;
    pause += SLICE;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return bytes;
}
