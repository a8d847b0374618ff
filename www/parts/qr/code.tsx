import type { VNode } from "preact";
import { encode } from "uqr";
import { answerOf } from "../../wasm/problem.js";

/** In modules. Readers need this much white around a code. */
const QUIET_ZONE = 4;
/** A denser code could not be read across a room. */
const LARGEST_VERSION = 25;

/** A QR code as its rows' dark stretches. */
export interface Code {
  side: number;
  stretches: [x: number, y: number, length: number][];
}

/** Undefined if the text is too long. */
export function codeOf(text: string): Code | undefined {
  const made = answerOf(() =>
    encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE, maxVersion: LARGEST_VERSION }),
  );
  if (!made.value) return undefined;
  const stretches = made.value.data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(({ index, 0: dark }): Code["stretches"][0] => [
      index,
      y,
      dark.length,
    ]),
  );
  return { side: made.value.size, stretches };
}

export const pathOf = ({ stretches }: Code): string =>
  stretches.map(([x, y, length]) => `M${x} ${y}h${length}v1h-${length}z`).join("");

/** Black on white in either theme, which every reader takes. */
export function QrCode({ code, label }: { code: Code; label: string }): VNode {
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.side} ${code.side}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={code.side} height={code.side} fill="#fff" />
      <path d={pathOf(code)} fill="#000" />
    </svg>
  );
}
