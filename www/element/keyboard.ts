import { keyOf } from "../parts/controls/keys.js";
import type { Scene } from "../parts/scene/scene.js";

/** Each key's `data-action`. A clicker's third button sends a full stop or B. */
const SHORTCUTS: Record<string, string> = {
  z: "undo",
  u: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
  s: "skip",
  i: "identity",
  v: "inverse",
  p: "play",
  b: "play",
  ".": "play",
  f: "full-screen",
  m: "mark",
  n: "notes",
  q: "qr",
};

const STEP_MILLISECONDS = 100;
/** A click between a dialog's controls gives the focus to the dialog itself. */
const KEEPS_ALL_KEYS = "textarea, dialog, dialog *";
const TYPING = `input:not([type=range]), ${KEEPS_ALL_KEYS}`;

/** An element's keys. Any that it has no use for are left for the page. */
export class Keyboard {
  /** After a tap, a control has the focus only by accident, and a clicker's keys should not go to it. */
  focusFromPointer = false;
  private steppedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly mount: HTMLElement,
    private readonly scene: () => Scene | undefined,
    private readonly ownsKeys: () => boolean,
  ) {}

  listen(element: HTMLElement, signal: AbortSignal): void {
    const notePointer = (): void => {
      this.focusFromPointer = true;
    };
    element.addEventListener("pointerdown", notePointer, { signal, capture: true });
    element.addEventListener("keydown", (event) => this.offerToScene(event), { signal, capture: true });
    element.addEventListener("keydown", (event) => this.pressShortcut(event), { signal });
    this.mount.addEventListener("change", (event) => this.leaveList(event), { signal, capture: true });
  }

  /** For a page that is nothing but the element: a key pressed anywhere on it. */
  fromPage(event: KeyboardEvent): void {
    if (event.defaultPrevented || this.offerToScene(event) || this.pressShortcut(event)) return;
    const unfocused = targetOf(event)?.matches("body, .root") ?? false;
    if (unfocused && event.key.startsWith("Arrow") && !event.altKey && !this.scene()?.key) this.focusBoard();
  }

  focusBoard(options?: FocusOptions): void {
    this.focusFromPointer = false;
    const find = (selector: string): HTMLElement | null => this.mount.querySelector(selector);
    (find("[data-dial][tabindex='0']") ?? find(".root"))?.focus(options);
  }

  /** A list would keep every key once something is picked from it. Arrows that step through it leave it the focus. */
  private leaveList({ target, timeStamp }: Event): void {
    if ((target as Element).matches("select:not(.field *)") && timeStamp - this.steppedAt > STEP_MILLISECONDS)
      this.mount.querySelector<HTMLElement>(".root")?.focus({ preventScroll: true });
  }

  private offerToScene(event: KeyboardEvent): boolean {
    if (event.key !== "Enter" && event.key !== " ") this.steppedAt = event.timeStamp;
    const target = targetOf(event);
    if (event.key === "Tab") this.focusFromPointer = false;
    if (event.altKey || event.ctrlKey || event.metaKey || isTyped(event)) return false;
    // After a tap, a reader's space bar means "scroll" and not "that button again".
    if (event.key === " " && !this.ownsKeys())
      this.mount.querySelector<HTMLElement>(".root")?.focus({ preventScroll: true });
    const needsKey =
      event.key === " "
        ? "button, summary, select"
        : "[data-dial], [data-number], [role=application], select, input, pre";
    const controlHasKey = !this.focusFromPointer && (target?.matches(needsKey) ?? false);
    return this.scene()?.key?.(event, controlHasKey) === true && consume(event);
  }

  private pressShortcut(event: KeyboardEvent): boolean {
    // A page sees only the element, and so cannot tell that these keys are being typed.
    if (isTyped(event)) event.stopPropagation();
    if (event.altKey || event.defaultPrevented || targetOf(event)?.matches(`${TYPING}, select`)) return false;
    const key = keyOf(event);
    // After a tap, a clicker still belongs to the slides around us.
    if ((key === "." || key === "b") && !this.ownsKeys() && !this.scene()?.key) return false;
    const withCommand =
      key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : undefined;
    const action = event.ctrlKey || event.metaKey ? withCommand : SHORTCUTS[key];
    const find = (selector: string): HTMLElement | null => this.mount.querySelector(selector);
    const control =
      action && (find(`[data-action=${action}]`) ?? (action === "play" && find("[data-starts]")));
    if (control) control.click();
    return Boolean(control) && consume(event);
  }
}

function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** A box of one line has no use for a clicker's Page keys. */
function isTyped(event: KeyboardEvent): boolean {
  return targetOf(event)?.matches(event.key.startsWith("Page") ? KEEPS_ALL_KEYS : TYPING) ?? false;
}

function consume(event: Event): true {
  event.preventDefault();
  event.stopPropagation();
  return true;
}
