// Playwright's matchers that wait, for simulated tabs and their locators.
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { eventually, isDisabled, isShown, nameOf, refuseAny, textOf, tidy } from "./locator.js";

const is = (found, wanted) => (wanted instanceof RegExp ? wanted.test(found) : found === wanted);
const has = (found, wanted) => (wanted instanceof RegExp ? wanted.test(found) : found.includes(tidy(wanted)));
const areAll = (found, wanted) =>
  found.length === wanted.length && found.every((text, place) => is(text, wanted[place]));
const isVisible = (locator) => locator.elements().length > 0 && isShown(locator.only());

/** Each gives what it finds, what it wants, and how the two must agree. */
const MATCHERS = {
  toHaveURL: (tab, address) => [tab.url(), address],
  toHaveCount: (it, count) => [it.elements().length, count],
  toHaveText: (it, text) =>
    Array.isArray(text) ? [it.elements().map(textOf), text, areAll] : [textOf(it.only()), text],
  toContainText: (it, text) => [textOf(it.only()), text, has],
  toHaveValue: (it, value) => [it.only().value, value],
  toHaveAttribute: (it, name, value) => [it.only().getAttribute(name), value],
  toHaveAccessibleName: (it, name) => [nameOf(it.only()), name],
  toBeEmpty: (it) => [textOf(it.only()), ""],
  toBeDisabled: (it) => [isDisabled(it.only()), true],
  toBeVisible: (it) => [isVisible(it), true],
  toBeHidden: (it) => [!isVisible(it), true],
};

export function matchersFor(subject, message = subject.label, isNegated = false) {
  const match = async (name, inputs) => {
    const call = `${isNegated ? "not." : ""}${name}(${inputs.map((it) => inspect(it)).join(", ")})`;
    refuseAny(MATCHERS[name]?.length === inputs.length + 1 ? [] : [call]);
    await eventually(() => {
      const [found, wanted, agree = is] = MATCHERS[name](subject, ...inputs);
      if (agree(found, wanted) === isNegated) assert.fail(`${message}: ${call} found ${inspect(found)}`);
    });
  };
  const get = (_, name) =>
    name === "not" ? matchersFor(subject, message, true) : (...inputs) => match(name, inputs);
  return new Proxy({}, { get });
}
