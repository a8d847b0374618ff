// Playwright's matchers that wait, for simulated tabs and their locators.
import assert from "node:assert/strict";
import { inspect } from "node:util";
import { eventually, isDisabled, isShown, nameOf, textOf, tidy } from "./locator.js";

const is = (found, wanted) => (wanted instanceof RegExp ? wanted.test(found) : found === wanted);
const has = (found, wanted) => (wanted instanceof RegExp ? wanted.test(found) : found.includes(tidy(wanted)));
const areAll = (found, wanted) =>
  found.length === wanted.length && found.every((text, place) => is(text, wanted[place]));

export function matchersFor(subject, message = subject.label, isNegated = false) {
  const holds = (read, wanted, agree = is) =>
    eventually(() => {
      const found = read();
      if (agree(found, wanted) === isNegated)
        assert.fail(
          `${message}: wanted ${isNegated ? "not " : ""}${inspect(wanted)}, found ${inspect(found)}`,
        );
    });
  const text = () => textOf(subject.only());
  const shown = () => subject.elements().length > 0 && isShown(subject.only());
  return {
    get not() {
      return matchersFor(subject, message, true);
    },
    toHaveURL: (address) => holds(subject.url, address),
    toHaveCount: (count) => holds(() => subject.elements().length, count),
    toHaveText: (wanted) =>
      Array.isArray(wanted)
        ? holds(() => subject.elements().map(textOf), wanted, areAll)
        : holds(text, wanted),
    toContainText: (wanted) => holds(text, wanted, has),
    toHaveValue: (value) => holds(() => subject.only().value, value),
    toHaveAttribute: (name, value) => holds(() => subject.only().getAttribute(name), value),
    toHaveAccessibleName: (name) => holds(() => nameOf(subject.only()), name),
    toBeEmpty: () => holds(text, ""),
    toBeChecked: () => holds(() => subject.only().checked, true),
    toBeEnabled: () => holds(() => isDisabled(subject.only()), false),
    toBeDisabled: () => holds(() => isDisabled(subject.only()), true),
    toBeVisible: () => holds(shown, true),
    toBeHidden: () => holds(shown, false),
  };
}
