// Slides of 16:9, for the browser to print.
import { render, type VNode } from "preact";
import { adoptStyles } from "../../../parts/controls/styles.js";
import { typesetter } from "../../../parts/formula/tex.js";
import { LANGUAGES } from "../../../parts/language/language.js";
import { takePicture } from "../../../parts/picture/take.js";
import { QrCode } from "../../../parts/qr/code.js";
import { joiningText } from "../joining.js";
import { type Deck, forEachSlide, type Prose, type Watch } from "./deck.js";
import styles from "./printed.css";

const PAGE = `@page { size: 320mm 180mm; margin: 0 }
@media print { html, body { height: auto !important; margin: 0 !important; overflow: visible !important }
  body > :not([data-slides]) { display: none !important } }
@media screen { [data-slides] { position: fixed; visibility: hidden } }`;

const words = (prose: Prose): (VNode | string)[] =>
  prose.map((piece, index) =>
    index % 2 ? (
      <span
        key={index}
        ref={(span) => void (span && typesetter.render(piece, Object.assign(span, { textContent: piece })))}
      />
    ) : (
      piece
    ),
  );

/** Returns the function that prints. The slides are on the page only while it does. */
export async function prepareToPrint(deck: Deck, watch: Watch): Promise<() => Promise<void>> {
  const pages = deck.title.join("") ? [<h1 key="cover">{words(deck.title)}</h1>] : [];
  await forEachSlide(deck, watch, async ({ scene, plays, code, label, title, caption }, options, index) => {
    const { file, alt } = await takePicture(deck.scenes, scene, "svg", {
      ...options,
      isLastFrame: plays,
      background: false,
    });
    pages.push(
      <section key={index}>
        <small>{words(label)}</small>
        <h2 dir="auto">{words(title)}</h2>
        <img alt={alt} src={`data:image/svg+xml,${encodeURIComponent(await file.text())}`} />
        <p dir="auto">{words(caption)}</p>
        {code && <QrCode code={code} label={joiningText[deck.language].title} />}
      </section>,
    );
  });
  return async () => {
    const holder = Object.assign(document.createElement("div"), { lang: LANGUAGES[deck.language].tag });
    const [shadow, sheet] = [holder.attachShadow({ mode: "open" }), new CSSStyleSheet()];
    holder.dataset.slides = "";
    sheet.replaceSync(PAGE);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    document.body.append(holder);
    adoptStyles(shadow, [styles]);
    render(<div data-theme="light">{pages}</div>, shadow);
    for (const text of shadow.querySelectorAll<HTMLElement>("p, h2"))
      for (let size = 0.9; size > 0.25 && text.scrollHeight > text.clientHeight + 8; size *= 0.9)
        text.style.setProperty("--fit", String(size));
    await Promise.all([...shadow.querySelectorAll("img")].map((image) => image.decode()));
    const tidy = (): void => {
      holder.remove();
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
    };
    addEventListener("afterprint", tidy, { once: true });
    print();
  };
}
