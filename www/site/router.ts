import { SCENE_ATTRIBUTES } from "../element/attributes.js";
import type { Description } from "../element/scene.js";
import { readLink, writeLink } from "../store/link.js";
import { explain, Refusal, type Translated } from "../text/language.js";
import { siteText } from "../text/site.js";
import { board, byId } from "./dom.js";

/** Each place keeps its own saved game. A link is opened without one, so it can overwrite nothing. */
const PLACES: Record<string, Description> = {
  play: { mode: "play", save: "play" },
  lab: { mode: "lab", save: "lab" },
};

let fromLink = false;

/** Shows what the address asks for, or else says why not and shows the visitor's own game. */
export async function route(): Promise<void> {
  const { hash } = location;
  const name = hash.slice(1).split("?")[0] || "play";
  const place = Object.hasOwn(PLACES, name) ? name : "play";
  let problem: Translated | null = null;
  fromLink = hash.includes("?");
  try {
    if (place !== name) throw new Refusal(siteText.en.noSuchPlace, siteText.zh.noSuchPlace);
    show(fromLink ? { ...readLink(hash, SCENE_ATTRIBUTES), autoplay: "" } : PLACES[place]);
    await board.ready.catch(() => {});
    if (location.hash !== hash) return;
    problem = fromLink ? board.error : null;
  } catch (error) {
    problem = explain(error);
  }
  if (problem) {
    fromLink = false;
    show(PLACES[place]);
    for (const language of ["en", "zh"] as const) byId(`problem-${language}`).textContent = problem[language];
  }
  byId("bad-link").hidden = !problem;
  byId("shared").hidden = !fromLink;
  byId<HTMLAnchorElement>("back").hash = place;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
    link.ariaCurrent = link.hash === `#${place}` ? "page" : null;
}

/** Keeps a shared board's address up to date, so that it too survives a reload. */
export function followChange(): void {
  if (fromLink) history.replaceState(null, "", writeLink(board.describe()));
}

function show(attributes: Description = {}): void {
  for (const name of [...SCENE_ATTRIBUTES, "save", "autoplay"]) board.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
}
