// What the page needs and jsdom lacks. Nothing has a size or a style, no board is drawn, and there are no workers.
import { Canvas, ImageData } from "@napi-rs/canvas";
import { compileStandIn } from "./modules.js";

const FROM_NODE =
  "Blob URL Response TextDecoder TextEncoder TransformStream CompressionStream DecompressionStream";

class Blind {
  observe() {}
  unobserve() {}
  disconnect() {}
}

/** Every tag is on screen, and no preview. */
class SeesTags extends Blind {
  constructor(tell) {
    super();
    this.observe = (target) =>
      queueMicrotask(() => tell([{ target, isIntersecting: target.localName.startsWith("ten-steps") }]));
  }
}

/** `now` gives the time, which a test may have fixed. */
export function complete(window, { locale, reducedMotion, now }) {
  const { Element, Event, FileReader, HTMLCanvasElement, HTMLDialogElement, ShadowRoot } = window;
  for (const name of FROM_NODE.split(" ")) window[name] = globalThis[name];
  Object.assign(window, {
    globalThis: window,
    // A test may replace `random`.
    Math: Object.create(Math),
    Date: class extends Date {
      static now = now;
      constructor(...given) {
        super(...(given.length > 0 ? given : [now()]));
      }
    },
    WebAssembly: Object.create(WebAssembly, { compile: { value: compileStandIn } }),
    OffscreenCanvas: Canvas,
    ImageData,
    scrollTo() {},
    ResizeObserver: Blind,
    IntersectionObserver: SeesTags,
    CSS: { supports: () => true },
    CSSStyleSheet: class {
      replaceSync() {}
    },
    getComputedStyle: () => ({ colorScheme: "", color: "", backgroundColor: "", getPropertyValue: () => "" }),
    matchMedia: (query) =>
      Object.assign(new window.EventTarget(), { matches: query.includes(`motion: ${reducedMotion}`) }),
  });
  Object.defineProperties(window.navigator, { language: { value: locale }, languages: { value: [locale] } });
  window.document.adoptedStyleSheets = ShadowRoot.prototype.adoptedStyleSheets = [];
  Object.assign(Element.prototype, { scrollIntoView() {}, scrollTo() {}, setPointerCapture() {} });
  const { readAsDataURL } = FileReader.prototype;
  FileReader.prototype.readAsDataURL = async function (blob) {
    readAsDataURL.call(this, new window.File([await blob.arrayBuffer()], "", { type: blob.type }));
  };
  HTMLCanvasElement.prototype.getContext = () => null;
  Object.assign(HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
    },
    close() {
      if (this.open) window.setTimeout(() => this.dispatchEvent(new Event("close")));
      this.open = false;
    },
  });
}
