import { SCENE_ATTRIBUTES } from "../host/attributes.js";
import type { Description } from "../host/host.js";
import { readLink, writeLink } from "../store/link.js";
import { explain, Refusal, type Translated } from "../text/language.js";
import { siteText } from "../text/site.js";
import { board, byId } from "./dom.js";

/** Each place keeps its own saved game. A link is opened without one, so it can overwrite nothing. */
const PLACES = {
  play: { mode: "play", save: "play" },
  levels: { mode: "levels", save: "" },
  daily: { mode: "daily", save: "" },
  lab: { mode: "lab", save: "lab" },
  sandpiles: { mode: "sandpiles" },
  graph: { mode: "graph" },
  euclid: { mode: "euclid" },
  lecture: { mode: "lesson" },
} satisfies Record<string, Description>;

type Place = keyof typeof PLACES;

/** Where a link of each mode belongs. */
const HOMES: Record<string, Place> = {
  play: "play",
  levels: "levels",
  daily: "daily",
  chart: "lecture",
  graph: "graph",
  euclid: "euclid",
  sandpiles: "sandpiles",
  lab: "lab",
  demo: "lab",
  figure: "lab",
  lesson: "lecture",
  lecture: "lecture",
};

let fromLink = false;

/** Shows what the address asks for, or else says why not and shows the nearest place. */
export async function route(): Promise<void> {
  const { hash } = location;
  const name = hash.slice(1).split(/[?/]/)[0] || "play";
  const place = (Object.hasOwn(HOMES, name) && HOMES[name]) || "play";
  let problem: Translated | null = null;
  fromLink = hash.includes("?");
  try {
    if (!fromLink && place !== name) throw new Refusal(siteText.en.noSuchPlace, siteText.zh.noSuchPlace);
    // A link replays its clicks, where autoplay on a graph or in Euclid's Game would make new moves.
    show(
      fromLink
        ? {
            ...readLink(hash, SCENE_ATTRIBUTES),
            ...(place !== "graph" && place !== "euclid" && { autoplay: "" }),
          }
        : { ...PLACES[place], ...partOf(place, hash) },
    );
    // Where the engine cannot start, the element says so, and the address is not to blame.
    const started = await board.ready.then(
      () => true,
      () => false,
    );
    if (location.hash !== hash) return;
    problem = started ? board.error : null;
  } catch (error) {
    problem = explain(error);
  }
  if (problem) {
    fromLink = false;
    show(PLACES[place]);
    for (const language of ["en", "zh"] as const) byId(`problem-${language}`).textContent = problem[language];
  }
  byId("bad-link").hidden = !problem;
  byId("shared").hidden = !fromLink || place === "lecture";
  byId<HTMLAnchorElement>("back").hash = place;
  const current = hash.startsWith("#lecture/short") ? "#lecture/short" : `#${place}`;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
    link.ariaCurrent = link.hash === current ? "page" : null;
}

/** Keeps the address of a step, a level or a shared board up to date, so that it survives a reload. */
export function followChange(): void {
  const { mode, path, step, level } = board.describe();
  const parts =
    mode === "lesson" ? ["#lecture", path, step] : mode === "levels" ? ["#levels", level] : undefined;
  const address = fromLink ? writeLink(board.describe()) : parts?.filter(Boolean).join("/");
  if (!address) return;
  if (parts) byId("bad-link").hidden = true;
  try {
    if (address !== location.hash) history.replaceState(null, "", address);
  } catch {
    // Safari refuses more than a hundred of these in half a minute, and the next will catch up.
  }
}

/** What follows a place's name: `#levels/corridor`, `#daily/2026-12-25`, `#lecture/inverse` or `#lecture/short/inverse`. */
function partOf(place: Place, hash: string): Description {
  const parts = unescaped(hash).split("/").slice(1);
  if (place === "levels" || place === "daily")
    return { [place === "daily" ? "date" : "level"]: parts.join("/") };
  if (place !== "lecture") return {};
  const short = parts[0] === "short";
  return { ...(short && { path: "short" }), step: parts.slice(short ? 1 : 0).join("/") };
}

/** Browsers escape a typed date such as 2026年12月25日. */
function unescaped(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}

function show(attributes: Description): void {
  for (const name of [...SCENE_ATTRIBUTES, "save", "autoplay"]) board.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  // Otherwise the space bar would press the menu button that led here.
  if (attributes.mode === "lesson") byId("open-menu").blur();
}
