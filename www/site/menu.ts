import { backCloses } from "../parts/controls/back.js";
import { LANGUAGE_CODES, LANGUAGES, type Language } from "../parts/language/language.js";
import type { MenuEntry, SceneKind } from "../parts/scene/kind.js";
import { SCENES } from "../scenes/loader.js";
import { openBackup } from "./backup.js";
import { board, byId } from "./dom.js";
import { choose, language, onLanguage } from "./preferences.js";
import { siteText } from "./strings.js";

function nextLanguage(): Language {
  return LANGUAGE_CODES[LANGUAGE_CODES.indexOf(language()) + 1] ?? LANGUAGE_CODES[0];
}

const siblings = byId<HTMLSelectElement>("siblings");
const links = new Map<MenuEntry | undefined, HTMLAnchorElement>();

/** Each entry leads to the first place that declares it. */
function listPlaces(): void {
  for (const { menu, place } of SCENES.map(({ address }) => address)) {
    if (!menu || links.has(menu)) continue;
    const link = Object.assign(document.createElement("a"), { href: `#${place}` });
    const name = document.createElement("b");
    onLanguage((spoken) => {
      name.textContent = menu[spoken][0];
      link.replaceChildren(name, menu[spoken][1]);
    });
    links.set(menu, byId(`to-${menu.group}`).appendChild(link));
  }
}

let current: SceneKind = SCENES[0];

/** Marks a place's entry in the menu, and offers the other places that share it. */
export function markPlace(owner = current): void {
  const { menu } = owner.address;
  current = owner;
  for (const [entry, link] of links) link.ariaCurrent = entry === menu ? "page" : null;
  siblings.replaceChildren(
    ...SCENES.filter(({ address }) => menu && address.menu === menu).map(
      (kind) => new Option(kind.name[language()], kind.address.place, false, kind === owner),
    ),
  );
  siblings.hidden = siblings.length < 2;
  siblings.setAttribute("aria-label", menu?.[language()][0] ?? "");
}

export function bindMenu(): void {
  const menu = byId<HTMLDialogElement>("menu");
  listPlaces();
  onLanguage(() => byId("language").replaceChildren(LANGUAGES[nextLanguage()].short));
  onLanguage((spoken) => byId("post").setAttribute("href", siteText[spoken].postAddress));
  onLanguage(() => markPlace());
  siblings.onchange = () => location.assign(`#${siblings.value}`);
  byId("open-menu").onclick = () => {
    menu.showModal();
    menu.onclose = backCloses(() => menu.close());
  };
  menu.onclick = ({ target }) => {
    if (target === menu || (target as Element).closest("a, #close-menu, [data-action]")) menu.close();
  };
  byId("language").onclick = () => choose({ language: nextLanguage() });
  byId("themes").onchange = ({ target }) => choose({ theme: (target as HTMLInputElement).value });
  byId("share").onclick = () => board.share();
  for (const errand of ["back-up", "restore"] as const) byId(errand).onclick = () => openBackup(errand);
}
