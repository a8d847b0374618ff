// As much of Playwright's `Locator` as tests of state use. A selector does not cross a shadow's edge.
import assert from "node:assert/strict";
import { computeAccessibleName } from "dom-accessibility-api";
import { click, fill, giveFiles } from "./input.js";
import { run } from "./scripts.js";

const PATIENCE_MILLISECONDS = 20_000;
const ROLES = {
  alert: "[role=alert]",
  button: "button",
  img: "img, [role=img]",
  link: "a[href]",
  slider: "[type=range]",
  table: "table",
  textbox: "textarea, input:not([type]), [type=text], [type=url]",
};

/** What is not simulated is refused, since ignoring it could pass a wrong expectation. */
export function refuseAny(unknown) {
  assert(unknown.length === 0, `${unknown} is not simulated: use \`test\` in place of \`stateTest\``);
}

/** Tries again until nothing is thrown. */
export async function eventually(attempt) {
  for (const start = performance.now(); ; await new Promise((resolve) => setTimeout(resolve, 10))) {
    try {
      return attempt();
    } catch (error) {
      if (performance.now() - start > PATIENCE_MILLISECONDS) throw error;
    }
  }
}

const parentOf = (node) => node.parentNode ?? node.host;
const holds = (outer, node) => node === outer || (node && holds(outer, parentOf(node)));
export const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** With the text of its own shadow, as Playwright reads it. */
export const textOf = (element) => tidy(element.textContent + (element.shadowRoot?.textContent ?? ""));
export const nameOf = (element) => computeAccessibleName(element, { hidden: true });

export const isDisabled = (element) => element.matches(":disabled, [aria-disabled=true]");

function says(text, wanted, exact) {
  if (wanted instanceof RegExp) return wanted.test(text);
  return exact ? text === wanted : text.toLowerCase().includes(wanted.toLowerCase());
}

/** By the markup alone: what only a style hides counts as shown. */
export function isShown(element) {
  for (let node = element; node.nodeType !== node.DOCUMENT_NODE; node = parentOf(node)) {
    const parent = parentOf(node);
    const isFolded = parent.localName === "details" && !parent.open && node.localName !== "summary";
    const hasNoSlot = parent.shadowRoot && !node.host && !node.assignedSlot;
    if (node.hidden || (node.localName === "dialog" && !node.open) || isFolded || hasNoSlot) return false;
  }
  return true;
}

/** Has a `tab`, and finds things inside its `elements()`. */
export class Finder {
  locator(selector, options = {}) {
    refuseAny(Object.keys(options));
    return new Locator(this.tab, selector, () => {
      const roots = this.elements().flatMap((outer) => [
        outer,
        ...this.tab.visit.shadows.filter((shadow) => holds(outer, shadow)),
      ]);
      return [...new Set(roots.flatMap((root) => [...root.querySelectorAll(selector)]))];
    });
  }

  getByRole(role, { name, exact, ...others } = {}) {
    refuseAny(role in ROLES ? Object.keys(others) : [`The role ${role}`]);
    return this.locator(ROLES[role]).where(
      name,
      (it) => isShown(it) && (name === undefined || says(nameOf(it), name, exact)),
    );
  }

  getByLabel(label, { exact } = {}) {
    return this.locator("[aria-label], input, select, textarea").where(label, (it) =>
      (it.ariaLabel ? [it.ariaLabel] : [...(it.labels ?? [])].map(textOf)).some((text) =>
        says(text, label, exact),
      ),
    );
  }

  getByText(text, { exact } = {}) {
    const has = (it) => it.localName !== "script" && says(tidy(it.textContent), text, exact);
    const inside = this.locator("*");
    const all = () => [...this.elements().filter((it) => it.tagName), ...inside.elements()];
    return new Locator(this.tab, text, () => all().filter((it) => has(it) && ![...it.children].some(has)));
  }
}

export class Locator extends Finder {
  constructor(tab, label, elements) {
    super();
    Object.assign(this, { tab, label, elements });
  }

  where(label, passes) {
    return new Locator(this.tab, `${this.label} ${label ?? ""}`, () => this.elements().filter(passes));
  }

  nth = (place) => this.where(`>> nth=${place}`, (it, _, all) => it === all.at(place));
  first = () => this.nth(0);
  last = () => this.nth(-1);

  filter({ hasText, ...others }) {
    refuseAny(Object.keys(others));
    return this.where(hasText, (it) => says(textOf(it), hasText));
  }

  count = async () => this.elements().length;
  all = async () => this.elements().map((_, place) => this.nth(place));
  allTextContents = async () => this.elements().map((it) => it.textContent);
  textContent = () => eventually(() => this.only().textContent);
  inputValue = () => eventually(() => this.only().value);
  getAttribute = (name) => eventually(() => this.only().getAttribute(name));
  isEnabled = () => eventually(() => !isDisabled(this.only()));

  waitFor(options = {}) {
    refuseAny(Object.keys(options));
    return eventually(() => assert(isShown(this.only()), `${this.label} is hidden`));
  }

  evaluate = async (action, input) => this.#inPage(action)(await eventually(() => this.only()), input);
  evaluateAll = async (action, input) => this.#inPage(action)(this.elements(), input);

  click = () => this.#use(click);
  fill = (text) => this.#use((box) => fill(box, text));

  async pressSequentially(text) {
    for (const letter of text) await this.#use((box) => fill(box, box.value + letter));
  }

  selectOption(wanted) {
    return this.#use((menu) => {
      const option = [...menu.options].find(
        ({ value, label, index }) => wanted === value || wanted === label || wanted.index === index,
      );
      assert(option, `${this.label} has no option ${wanted}`);
      fill(menu, option.value);
    });
  }

  async setInputFiles(files) {
    giveFiles(await eventually(() => this.only()), files);
    await this.tab.visit.settle();
  }

  only() {
    const found = this.elements();
    assert.equal(found.length, 1, `${found.length} elements are ${this.label}`);
    return found[0];
  }

  #inPage(action) {
    return run(this.tab.visit.window, `return ${action}`);
  }

  /** Waits until a person could use it. */
  async #use(act) {
    const dialogs = this.tab.locator("dialog[open]");
    const element = await eventually(() => {
      const [found, open] = [this.only(), dialogs.elements()];
      assert(isShown(found), `${this.label} is hidden`);
      assert(!isDisabled(found), `${this.label} is disabled`);
      assert(open.length === 0 || open.some((it) => holds(it, found)), `${this.label} is under a dialog`);
      return found;
    });
    act(element);
    await this.tab.visit.settle();
  }
}
