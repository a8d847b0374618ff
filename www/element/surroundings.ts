import { type Language, pickLanguage } from "../parts/language/language.js";

/** The width from which an element in a column puts its controls beside the board. */
const WIDE_COLUMN = 640;
/** And the least for one that is given a height. Both grow with the reader's text. */
const WIDE_BOX = 420;
const TINY_COLUMN = 180;

/** What an element can tell of the page around it. */
export class Surroundings {
  /** Whether the controls go beside the board and not under it. */
  wide = false;
  tiny = false;
  /** The reader's default font size over the usual 16 px. The page's own sizes have no say in it. */
  textScale = 1;
  /** Whether any of the element is on screen. */
  visible = false;
  private knownDark?: boolean;

  /** `gauge` is as wide as the element, and as high only where the page sets the height. */
  constructor(
    private readonly element: HTMLElement,
    private readonly gauge: Element,
  ) {}

  get language(): Language {
    const declared = this.ancestry()
      .find((node) => node.getAttribute("lang"))
      ?.getAttribute("lang");
    return pickLanguage(declared ? [declared] : navigator.languages);
  }

  get rightToLeft(): boolean {
    return (
      this.ancestry()
        .find((node) => node.hasAttribute("dir"))
        ?.matches("[dir=rtl]") ?? false
    );
  }

  get dark(): boolean {
    this.knownDark ??= this.looksDark();
    return this.knownDark;
  }

  get reducedMotion(): boolean {
    return media().calm.matches;
  }

  /** Reads all that needs the page's styles and layout. */
  survey(): void {
    this.measure();
    this.knownDark = this.looksDark();
  }

  /** Says whether the layout has changed. */
  measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.gauge;
    const was = [this.wide, this.tiny, this.textScale].join();
    this.tiny = width > 0 && width < TINY_COLUMN;
    this.textScale = Number.parseFloat(getComputedStyle(this.gauge).fontSize) / 16 || 1;
    this.wide = width > height * 1.15 && width >= (height > 0 ? WIDE_BOX : WIDE_COLUMN) * this.textScale;
    return [this.wide, this.tiny, this.textScale].join() !== was;
  }

  /** Calls `onChange` when any of this changes, until `signal` ends it. */
  watch(onChange: () => void, signal: AbortSignal): void {
    const restyle = (): void => {
      this.knownDark = undefined;
      onChange();
    };
    for (const query of Object.values(media())) query.addEventListener("change", restyle, { signal });

    // Themes are switched by an attribute somewhere above us, and often fade in.
    const attributes = new MutationObserver((changes) => {
      this.knownDark = undefined;
      if (this.visible || changes.some(({ attributeName }) => attributeName === "lang")) onChange();
    });
    for (const node of this.ancestry()) attributes.observe(node, { attributes: true });
    const afterFade = ({ target, propertyName }: TransitionEvent): void => {
      if (propertyName === "background-color" && (target as Element).contains(this.element)) restyle();
    };
    document.addEventListener("transitionend", afterFade, { signal });

    const sizes = new ResizeObserver(() => this.measure() && onChange());
    sizes.observe(this.gauge);
    const sight = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? false;
      onChange();
    });
    sight.observe(this.element);
    signal.onabort = () => {
      for (const observer of [attributes, sizes, sight]) observer.disconnect();
    };
  }

  /** The element and all that holds it, through shadow roots. */
  private ancestry(): Element[] {
    const nodes: Element[] = [];
    for (
      let node: Element | undefined = this.element;
      node;
      node = node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host
    )
      nodes.push(node);
    return nodes;
  }

  /** What the page declares, else what it paints behind us, else what its text needs behind it. */
  private looksDark(): boolean {
    const declared = getComputedStyle(this.element).colorScheme;
    const named = /normal|^$/.test(declared)
      ? (document.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "")
      : declared;
    const [dark, light] = [named.includes("dark"), named.includes("light")];
    if (dark !== light) return dark;
    for (const node of this.ancestry().slice(1)) {
      const brightness = brightnessOf(getComputedStyle(node).backgroundColor);
      if (brightness !== undefined) return brightness < 0.5;
    }
    // A gradient or a picture cannot be read, but light text on it can.
    return (brightnessOf(getComputedStyle(this.element).color) ?? 0) > 0.6;
  }
}

let queries: Record<"dark" | "calm", MediaQueryList> | undefined;

function media(): NonNullable<typeof queries> {
  queries ??= {
    dark: matchMedia("(prefers-color-scheme: dark)"),
    calm: matchMedia("(prefers-reduced-motion: reduce)"),
  };
  return queries;
}

/** From 0 to 1, for a computed colour that is mostly opaque. */
function brightnessOf(colour: string): number | undefined {
  const [first = 0, second = 0, third = 0, alpha = 1] = colour.match(/(?<![\w-])-?[\d.]+/g)?.map(Number) ?? [
    0, 0, 0, 0,
  ];
  if (alpha < 0.5) return undefined;
  if (/^(ok)?l(ab|ch)/.test(colour)) return colour.startsWith("ok") ? first : first / 100;
  return (0.3 * first + 0.6 * second + 0.1 * third) / (colour.startsWith("rgb") ? 255 : 1);
}
