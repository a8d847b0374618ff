import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Breakable } from "../../parts/controls/figures.js";
import { later } from "../../parts/scene/kind.js";
import { splitAtFormulas } from "./formula.js";

const MOST_FORMULAS = 60;
const LONGEST_CAPTION = 8000;

export const temml = later(async () => (await import("./tex.js")).render);

/** It reads as its TeX until that can be set, and for good if it cannot. */
function Formula({ tex }: { tex: string }): VNode {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const set = (): void => {
      if (span.current?.title === tex) temml.loaded?.(tex, span.current);
    };
    span.current?.replaceChildren(tex);
    if (temml.loaded) set();
    else temml.load().then(set, () => {});
  }, [tex]);
  return <span ref={span} title={tex} />;
}

interface Props {
  text: string;
  /** Fills in the names in braces. In a formula, braces are TeX's. */
  fill?: (words: string) => string;
}

export function WithFormulas({ text, fill = String }: Props): VNode {
  const pieces = splitAtFormulas(text.slice(0, LONGEST_CAPTION));
  const plain = (words: string): VNode => <Breakable text={fill(words.replaceAll("\\$", "$"))} />;
  if (pieces.length === 1) return plain(text);
  return (
    <>
      {pieces.map((piece, index) => {
        if (index % 2 === 0) return plain(piece);
        return index < 2 * MOST_FORMULAS ? <Formula key={index} tex={piece} /> : piece;
      })}
    </>
  );
}
