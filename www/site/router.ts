import { explain, Refusal, type Translated } from "../parts/language/language.js";
import { SCENE_ATTRIBUTES } from "../parts/scene/attributes.js";
import type { Description } from "../parts/scene/host.js";
import { readLink, writeLink } from "../parts/storage/link.js";
import { board, byId } from "./dom.js";
import { siteText } from "./strings.js";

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

/** What a link adds to its attributes. It replays its clicks, where autoplay in an exhibit would make new moves. */
const LINK_EXTRAS: Partial<Record<Place, Description>> = {
  levels: { autoplay: "", save: "stars-only" },
  daily: { autoplay: "", save: "stars-only" },
  graph: {},
  euclid: {},
};

/** Work in a place that has no saved game, kept for the visitor's return. */
const leftAs = new Map<Place, Description>();

/** The attributes of the link that is open, if one is. */
let link: Description | undefined;

/** Shows what the address asks for, or else says why not and shows the nearest place. */
export async function route(): Promise<void> {
  const { hash } = location;
  const name = hash.slice(1).split(/[?/]/)[0] || "play";
  const place = (Object.hasOwn(HOMES, name) && HOMES[name]) || "play";
  let problem: Translated | null = null;
  try {
    link = hash.includes("?") ? readLink(hash, SCENE_ATTRIBUTES) : undefined;
    if (!link && place !== name) throw new Refusal(siteText.en.noSuchPlace, siteText.zh.noSuchPlace);
    show(
      link
        ? { ...link, ...(LINK_EXTRAS[place] ?? { autoplay: "" }) }
        : { ...PLACES[place], ...workIn(place), ...partOf(place, hash) },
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
    link = undefined;
    show(PLACES[place]);
    for (const language of ["en", "zh"] as const) byId(`problem-${language}`).textContent = problem[language];
  }
  byId("bad-link").hidden = !problem;
  byId("shared").hidden = !link || place === "lecture";
  byId<HTMLAnchorElement>("back").hash = place;
  const current = hash.startsWith("#lecture/short") ? "#lecture/short" : `#${place}`;
  for (const item of document.querySelectorAll<HTMLAnchorElement>("nav a"))
    item.ariaCurrent = item.hash === current ? "page" : null;
}

/** Keeps the address of a step, a level or a shared board up to date, so that it survives a reload. */
export function followChange(): void {
  const scene = board.describe();
  const { mode, path, step, level, clicks } = scene;
  if (link && mode === "levels" && !clicks && level !== link.level) {
    // Another level is the visitor's own game, and no longer the link's.
    location.replace(`#levels/${level}`);
    return;
  }
  const isWork = !link && (mode === "graph" || mode === "euclid");
  if (isWork) leftAs.set(mode, scene);
  const parts =
    mode === "lesson" ? ["#lecture", path, step] : mode === "levels" ? ["#levels", level] : undefined;
  const address = link ? writeLink(scene) : (parts?.filter(Boolean).join("/") ?? location.hash);
  if (parts) byId("bad-link").hidden = true;
  try {
    if (isWork || address !== location.hash)
      history.replaceState(isWork ? writeLink(scene) : null, "", address);
  } catch {
    // Safari refuses more than a hundred of these in half a minute, and the next will catch up.
  }
}

/** After presenting a lesson, its maker comes back to the editor. */
export function followClick(event: Event): void {
  const [target] = event.composedPath();
  if ((target as Element).matches?.("[data-action=present]")) leftAs.set("lab", { show: "lesson" });
}

/** From earlier in this visit, or from before a reload. */
function workIn(place: Place): Description | undefined {
  const work = leftAs.get(place);
  if (place === "lab") leftAs.delete(place);
  const kept = String(history.state);
  return work ?? (kept.startsWith(`#${place}?`) ? readLink(kept, SCENE_ATTRIBUTES) : undefined);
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
