/** These are on when they are merely present. */
export const FLAGS = ["autoplay", "sound", "fill", "page"];

/** Whether an attribute says "false", however it is typed. */
export function isOff(written: string | null): boolean {
  return /^\s*[“”‘’″]?false[“”‘’″]?\s*$/i.test(written?.normalize("NFKC") ?? "");
}

/** Gives each attribute a property. Arrays and objects are written as JSON, which every reader takes. */
export function reflectAttributes(prototype: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((each) => !(each in prototype))) {
    Object.defineProperty(prototype, name, {
      get(this: HTMLElement) {
        const value = this.getAttribute(name);
        return FLAGS.includes(name) ? value !== null && !isOff(value) : value;
      },
      set(this: HTMLElement, value: unknown) {
        const isWords = Array.isArray(value) && ["controls", "open"].includes(name);
        const text =
          value === true
            ? ""
            : isWords
              ? value.join(" ") || "none"
              : typeof value === "object"
                ? JSON.stringify(value)
                : String(value);
        // For these two, saying no differs from saying nothing.
        const isOff = value === false && name !== "directed" && name !== "header";
        if (value === null || value === undefined || isOff) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
}

/** A property that was set before the element was defined hides the real one. */
export function adoptProperties(element: HTMLElement, names: readonly string[]): void {
  for (const name of names.filter((each) => Object.hasOwn(element, each))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
