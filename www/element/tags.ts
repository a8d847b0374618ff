// The classes of the three tags, which pass everything on to their drivers.
import { ATTRIBUTES } from "../generated/declared.js";
import { type Api, type Driver, HAND_OVER } from "./driver.js";
import { adoptProperties, isOff, reflectAttributes } from "./properties.js";
import { handOver, Shell } from "./shell.js";

export const METHODS = "press undo redo restart describe play pause seek highlight focus".split(" ");
export const SLOW_METHODS = ["picture", "share"];

const shellOf = new WeakMap<object, Shell>();

interface Extras {
  extend?(made: typeof HTMLElement): void;
  arrive?(element: HTMLElement): void;
}

/** It does nothing where another copy of the script has defined the tag. */
export function define(name: string, observedAttributes: string[], { extend, arrive }: Extras): void {
  if (customElements.get(name)) return;
  class Tag extends HTMLElement {
    static readonly observedAttributes = observedAttributes;

    constructor() {
      super();
      shellOf.set(this, new Shell(this));
    }

    connectedCallback(): void {
      adoptProperties(this, observedAttributes);
      arrive?.(this);
      shellOf.get(this)?.connected();
    }

    disconnectedCallback(): void {
      shellOf.get(this)?.disconnected();
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      // Frameworks write "false" and mean it, and styles can only ask whether an attribute is there.
      if (isOff(after) && ["save", "page", "fill"].includes(name)) this.removeAttribute(name);
      else if (before !== after) shellOf.get(this)?.current().attributeChanged(name);
    }
  }
  extend?.(Tag);
  customElements.define(name, Tag);
}

function addApi(made: typeof HTMLElement): void {
  const call = (driver: Driver, name: string, inputs: unknown[]): never =>
    Reflect.apply(Reflect.get(driver, name), driver, inputs) as never;
  const member = (name: string, kind: "get" | "value", use: (shell: Shell, inputs: unknown[]) => unknown) =>
    Object.defineProperty(made.prototype, name, {
      configurable: true,
      [kind](this: object, ...inputs: unknown[]) {
        return use(shellOf.get(this) as Shell, inputs);
      },
    });
  for (const name of ["state", "error"]) member(name, "get", (shell) => Reflect.get(shell.current(), name));
  member("ready", "get", (shell) => shell.eventually((driver) => (driver as Driver & Api).ready));
  for (const name of SLOW_METHODS)
    member(name, "value", (shell, inputs) => shell.eventually((driver) => call(driver, name, inputs)));
  for (const name of METHODS) {
    member(name, "value", (shell, inputs) => {
      void shell.woken();
      return call(shell.current(), name, inputs);
    });
  }
  reflectAttributes(made.prototype, ATTRIBUTES);
  Reflect.set(made, Symbol.for(HAND_OVER), handOver);
}

export function defineFigure(): void {
  define("ten-steps", ATTRIBUTES, { extend: addApi });
}
