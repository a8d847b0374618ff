/** What only the presenter works, and a room need not read. */
const CHROME = [".bar", ".paths", ".foot", ".actions", ".button[data-action]", "select", ".entry"].join();
/** Spoken or printed, and never on screen. */
const UNSEEN = ".spoken, .unseen, .handout";
/** Dials and cells that must be told apart. */
const CELLS =
  "[data-dial], .counts td, .glyph circle, .elements circle, .elements rect, .gallery rect, .sequence circle, .vertex";

/** For `addInitScript`. Notes the size of the text on each canvas, which may come by way of another. */
export function watchCanvases() {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, drawImage } = pen;
  const note = ({ canvas }, text, size) => {
    canvas.written = { ...canvas.written, [text]: size };
  };
  pen.fillText = function (text, ...rest) {
    note(this, text, Number(/([\d.]+)px/.exec(this.font)[1]) * this.getTransform().d);
    fillText.call(this, text, ...rest);
  };
  pen.drawImage = function (image, ...box) {
    for (const [text, size] of Object.entries(image.written ?? {}))
      note(this, text, (size * this.getTransform().d * (box.at(-1) ?? 0)) / image.height);
    drawImage.call(this, image, ...box);
  };
}

/** Each text and cell of the scene, as its name and its height in pixels after all scaling. */
export const heights = (page) =>
  page.evaluate(
    async ([skipped, cells]) => {
      const element = document.querySelector("ten-steps");
      await element.ready;
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const found = [];
      for (const part of element.shadowRoot.querySelectorAll(".scene *")) {
        const box = part.getBoundingClientRect();
        if (part.closest(skipped) || box.height === 0) continue;
        const place = part.closest("[class]").getAttribute("class");
        if (part.matches(cells)) found.push([`${part.localName} in ${place}`, box.height]);
        for (const [text, size] of Object.entries(part.written ?? {}))
          found.push([`${text} on a canvas`, (size * box.height) / part.height]);
        part.written = undefined;
        const words = [...part.childNodes].map((node) => (node instanceof Text ? node.data : "")).join("");
        if (!words.trim()) continue;
        const { a, b } = part.getScreenCTM?.() ?? { a: 1, b: 0 };
        const size = Number.parseFloat(getComputedStyle(part).fontSize) * Math.hypot(a, b);
        found.push([`${words.slice(0, 30)} in ${place}`, size]);
      }
      return found;
    },
    [`${CHROME}, ${UNSEEN}`, CELLS],
  );
