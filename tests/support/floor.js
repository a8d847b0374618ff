import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const [, chrome, firefox, safari] = /Chrome (\d+), Firefox (\d+), Safari ([\d.]+\d)/.exec(
  readFileSync(new URL("../../README.md", import.meta.url), "utf8"),
);
/** The oldest browsers, as the README states them. */
const FLOOR = { chrome, chrome_android: chrome, firefox, safari, safari_ios: safari };

const isAtMost = (version, limit) =>
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** Whether MDN's data has every browser of the floor supporting a feature, unprefixed. */
function meetsFloor({ __compat }) {
  return Object.entries(FLOOR).every(([browser, oldest]) =>
    [__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          version_added &&
          isAtMost(version_added, oldest) &&
          !(version_removed && isAtMost(version_removed, oldest)) &&
          !(flags || prefix || alternative_name),
      ),
  );
}

const isTooNew = (feature) => Boolean(feature?.__compat) && !meetsFloor(feature);
const own = (features, name) =>
  features && name && Object.hasOwn(features, name) ? features[name] : undefined;

const GLOBALS = { ...data.api.Window, ...data.api, ...data.javascript.builtins };

/** Each member's name, with the features that go by it in interfaces that the floor has. */
const MEMBERS = new Map();
for (const holder of Object.values(GLOBALS).filter((it) => it.__compat && meetsFloor(it)))
  for (const [name, feature] of Object.entries(holder))
    if (feature.__compat) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);

/**
 * The globals and members that scripts use and the floor lacks. A built script has no types, so a
 * member of an unnamed object counts only if nothing at the floor goes by its name, nor anything of ours.
 */
export function newApisIn(scripts) {
  const [found, members, ours] = [new Set(), new Set(), new Set()];
  const visit = (node) => {
    if (node.type === "Identifier" && node.name.length > 3 && isTooNew(own(GLOBALS, node.name)))
      found.add(node.name);
    if (node.key) ours.add(node.key.name);
    if (node.type !== "MemberExpression" || node.computed) return;
    const [owner, name] = [node.object.name, node.property.name];
    const holder = own(GLOBALS, owner) && own(GLOBALS, owner[0].toUpperCase() + owner.slice(1));
    if (isTooNew(own(holder, `${name}_static`) ?? own(holder, name))) found.add(`${owner}.${name}`);
    if (node.object.property?.name === "style" && isTooNew(own(data.css.properties, name)))
      found.add(`style.${name}`);
    (node.object.type === "ThisExpression" ? ours : members).add(name);
  };
  for (const script of scripts)
    full(parseScript(script, { ecmaVersion: "latest", sourceType: "module" }), visit);
  for (const name of members)
    if (!ours.has(name) && MEMBERS.get(name)?.every(isTooNew)) found.add(`.${name}`);
  return [...found];
}

/** The properties, keywords, functions, units, selectors and at-rules of a style sheet that the floor lacks. */
export function newStylesIn(sheet) {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const found = new Set();
  const check = (name, feature) => isTooNew(feature) && found.add(name);
  walk(parseStyles(sheet, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    const within = this.declaration?.property;
    if (type === "Declaration") check(property, own(properties, property));
    if (type === "Identifier" && !isTooNew(own(properties, within)))
      check(`${within}: ${name}`, own(own(properties, within), name));
    if (type === "Function")
      check(`${name}()`, own(types, name) ?? own(types.color, name) ?? own(types.gradient, name));
    if (type === "Dimension") check(unit, own(types.length, unit));
    if (type.startsWith("Pseudo")) check(`:${name}`, own(selectors, name));
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) check("nesting", selectors.nesting);
    if (type === "Atrule") check(`@${name}`, own(rules, name));
    if (type === "Feature") check(`(${name})`, own(rules.media, name));
  });
  return [...found];
}

/** wasm-opt's name for each feature, and MDN's. */
const WASM_FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  multivalue: "multi-value",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
  simd: "fixed-width-SIMD",
};

export const WASM_AT_FLOOR = [
  // Part of WebAssembly 1.0, so MDN does not list it.
  "mutable-globals",
  ...Object.keys(WASM_FEATURES).filter((name) => meetsFloor(data.webassembly[WASM_FEATURES[name]])),
];
