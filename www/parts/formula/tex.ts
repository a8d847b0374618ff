import temml from "temml";
import scriptFont from "temml/dist/Temml.woff2";
import { adoptStyles } from "../controls/styles.js";
import styles from "./tex.css";

/** Temml's own `render` refuses a page with no doctype, though the tree that it builds looks the same there. */
const { __renderToMathMLTree: treeOf } = temml as unknown as {
  __renderToMathMLTree(tex: string, options: object): { toNode(): Node };
};
const OPTIONS = { throwOnError: true, trust: false, maxExpand: 200, maxSize: [20, 200], wrap: "tex" };
const SHEET = styles.replace(/@font-face\{.*?\}/, "");
const documentsWithFont = new WeakSet<Document>();

/** Script capitals and primes. A shadow root cannot declare a font, and one made from bytes needs no request. */
function addFont(page: Document): void {
  if (documentsWithFont.has(page)) return;
  documentsWithFont.add(page);
  const bytes = Uint8Array.from(atob(scriptFont), (letter) => letter.charCodeAt(0));
  page.fonts.add(new (page.defaultView ?? window).FontFace("Temml", bytes));
}

function mathOf(tex: string): Node | undefined {
  // Environments such as `align`, and `\tag`, exist only on a line of their own.
  for (const displayMode of [false, true]) {
    try {
      return treeOf(tex, { ...OPTIONS, displayMode }).toNode();
    } catch {}
  }
  return undefined;
}

/** Sets TeX as MathML. It builds elements and never markup, and trusts no link or style in the TeX. */
function render(tex: string, into: HTMLElement): void {
  const math = mathOf(tex);
  if (!math) return;
  // A root of its own brings the styles to whichever window it is in.
  const holder = into.ownerDocument.createElement("span");
  const root = holder.attachShadow({ mode: "open" });
  addFont(into.ownerDocument);
  adoptStyles(root, [SHEET]);
  root.append(math);
  into.replaceChildren(holder);
}

export const typesetter = { render, sheet: SHEET, symbolsOf: (tex: string) => mathOf(tex)?.textContent };

addFont(document);
