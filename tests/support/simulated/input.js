// The events that a browser sends for a person's mouse, keys and files.
import { readFileSync } from "node:fs";
import { basename } from "node:path";

const send = (target, kind, type, details) =>
  target.dispatchEvent(
    new target.ownerDocument.defaultView[kind](type, {
      bubbles: true,
      composed: true,
      cancelable: true,
      ...details,
    }),
  );

function focusedIn({ document }) {
  let focused = document.activeElement ?? document.body;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

let clicks = 0;

export function click(element) {
  // Far from the last, so that it is never half of a double tap.
  const mouse = { pointerType: "mouse", isPrimary: true, detail: 1, clientX: 100 * ++clicks };
  element.getRootNode().elementsFromPoint = () => [element];
  send(element, "PointerEvent", "pointerdown", mouse);
  if (send(element, "MouseEvent", "mousedown", mouse))
    element.closest("button, a, input, select, textarea, summary, [tabindex]")?.focus();
  for (const type of ["pointerup", "click"]) send(element, "PointerEvent", type, mouse);
}

/** Text boxes whose change is yet to be told, as it is at Enter or on leaving them. */
const edited = new WeakSet();
const commit = ({ target }) => edited.delete(target) && send(target, "Event", "change");

export function fill(box, value) {
  box.focus();
  box.value = value;
  edited.add(box);
  box.addEventListener("blur", commit);
  send(box, "InputEvent", "input");
  if (box.matches("select, [type=range]")) commit({ target: box });
}

/** Keys such as `Control+z`. Only Enter in a box does anything that the page has not bound. */
export function press(window, keys) {
  const [key, ...held] = keys.split("+").reverse();
  const target = focusedIn(window);
  const details = { key, ctrlKey: held.includes("Control"), shiftKey: held.includes("Shift") };
  if (send(target, "KeyboardEvent", "keydown", details) && key === "Enter" && target.matches("input")) {
    commit({ target });
    target.form?.requestSubmit();
  }
  send(target, "KeyboardEvent", "keyup", details);
}

/** Each file is a path, or has a `name`, a `mimeType` and a `buffer`. */
export function giveFiles(input, files) {
  const value = [files].flat().map((file) => {
    const { name = basename(file), mimeType: type, buffer = readFileSync(file) } = file;
    return new input.ownerDocument.defaultView.File([buffer], name, { type });
  });
  Object.defineProperty(input, "files", { value, configurable: true });
  for (const type of ["input", "change"]) send(input, "Event", type);
}
