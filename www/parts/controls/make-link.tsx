import type { VNode } from "preact";
import type { Language, Translated } from "../language/language.js";
import type { Description } from "../storage/description.js";
import { writeLink } from "../storage/link.js";

const MAKE: Translated = { en: "Make a puzzle", zh: "出题" };

interface MakeLinkProps {
  host: { readonly language: Language; readonly site: string | undefined; readonly ownsPage: boolean };
  /** The board and clicks to start from. */
  board?: Description;
  label?: string;
  look?: "primary";
}

/** The way to the maker of puzzles, where there is a site that has one. */
export function MakeLink({ host, board, label, look }: MakeLinkProps): VNode | null {
  if (!host.site) return null;
  const { href } = new URL(board ? writeLink({ mode: "make", ...board }) : "#make", host.site);
  return (
    <a
      class={`button ${look ?? ""}`}
      data-action="make"
      href={href}
      target={host.ownsPage ? undefined : "_blank"}
    >
      {label ?? MAKE[host.language]}
    </a>
  );
}
