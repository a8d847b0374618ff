import { type Language, pickLanguage } from "../text/language.js";

/** The width from which an element in a column puts its controls beside the board. */
const WIDE_COLUMN = 640;

/** What an element can tell of the page around it. */
export class Surroundings {
  /** Whether the controls go beside the board and not under it. */
  wide = false;
  /** Whether any of the element is on screen. */
  visible = false;
  private readonly darkScheme = matchMedia("(prefers-color-scheme: dark)");
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(private readonly element: HTMLElement) {}

  get language(): Language {
    const declared = this.element.closest("[lang]")?.getAttribute("lang");
    return pickLanguage(declared ? [declared] : navigator.languages);
  }

  get dark(): boolean {
    return this.darkScheme.matches;
  }

  get reducedMotion(): boolean {
    return this.calm.matches;
  }

  /**
   * Calls `onChange` when any of this changes, until the returned function is called. `gauge` is as
   * wide as the element, and as high only where the page sets the height.
   */
  watch(gauge: Element, onChange: () => void): () => void {
    const listeners = new AbortController();
    for (const query of [this.darkScheme, this.calm])
      query.addEventListener("change", onChange, { signal: listeners.signal });
    const sizes = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = gauge;
      const wide = height > 0 ? width > height * 1.15 : width >= WIDE_COLUMN;
      if (wide === this.wide) return;
      this.wide = wide;
      onChange();
    });
    sizes.observe(gauge);
    const sight = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? false;
      onChange();
    });
    sight.observe(this.element);
    return () => {
      listeners.abort();
      sizes.disconnect();
      sight.disconnect();
    };
  }
}
