import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Breakable } from "../controls/figures.js";
import { later } from "../scene/kind.js";
import { splitAtFormulas } from "./split.js";

const MOST_FORMULAS = 60;
const LONGEST_CAPTION = 8000;

export const temml = later(async () => (await import("./tex.js")).typesetter);

/** It reads as its TeX until that can be set, and for good if it cannot. */
function Formula({ tex }: { tex: string }): VNode {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const set = (): void => {
      if (span.current?.title === tex) temml.loaded?.render(tex, span.current);
    };
    span.current?.replaceChildren(tex);
    if (temml.loaded) set();
    else temml.load().then(set, () => {});
  }, [tex]);
  return <span ref={span} dir="ltr" title={tex} />;
}

const unescaped = (words: string): string => words.replaceAll("\\$", "$");

/** For where only text can go, as in a list's option: a formula gives its symbols, or its TeX until Temml is here. */
export function flattened(text: string, fill: (words: string) => string = String): string {
  const flat = (piece: string, index: number): string =>
    index % 2
      ? (index < 2 * MOST_FORMULAS && temml.loaded?.symbolsOf(piece)) || piece
      : fill(unescaped(piece));
  return splitAtFormulas(text.slice(0, LONGEST_CAPTION)).map(flat).join("");
}

interface Props {
  text: string;
  /** Fills in the names in braces. In a formula, braces are TeX's. */
  fill?: (words: string) => string;
}

export function WithFormulas({ text, fill = String }: Props): VNode {
  const pieces = splitAtFormulas(text.slice(0, LONGEST_CAPTION));
  const plain = (words: string): VNode => <Breakable text={fill(unescaped(words))} />;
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
