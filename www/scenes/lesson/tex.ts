import temml from "temml";

/** Sets TeX as MathML. It builds elements and never markup, and trusts no link or style in the TeX. */
export function render(tex: string, into: HTMLElement): void {
  try {
    temml.render(tex, into, { throwOnError: true, trust: false, maxExpand: 200, maxSize: [20, 200] });
  } catch {
    into.replaceChildren(tex);
  }
}
