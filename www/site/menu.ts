import { LANGUAGE_CODES, LANGUAGES, type Language } from "../parts/language/language.js";
import { SCENES } from "../scenes/loader.js";
import { openBackup } from "./backup.js";
import { board, byId } from "./dom.js";
import { choose, language, onLanguage } from "./preferences.js";
import { siteText } from "./strings.js";

function nextLanguage(): Language {
  return LANGUAGE_CODES[LANGUAGE_CODES.indexOf(language()) + 1] ?? LANGUAGE_CODES[0];
}

/** An entry for each place that a scene declares. */
function listPlaces(): void {
  for (const { address } of SCENES) {
    for (const { group, path, text } of address.menu ?? []) {
      const entry = byId("post").cloneNode(true) as HTMLAnchorElement;
      entry.removeAttribute("id");
      entry.href = `#${[address.place, path].filter(Boolean).join("/")}`;
      for (const part of entry.querySelectorAll("[data-text]")) part.removeAttribute("data-text");
      onLanguage((spoken) => {
        const { name, about } = text[spoken];
        for (const [index, words] of [name, about].entries()) entry.children[index]?.replaceChildren(words);
      });
      byId(`to-${group}`).append(entry);
    }
  }
}

export function bindMenu(): void {
  const menu = byId<HTMLDialogElement>("menu");
  listPlaces();
  onLanguage(() => byId("language").replaceChildren(LANGUAGES[nextLanguage()].short));
  onLanguage((spoken) => byId("post").setAttribute("href", siteText[spoken].postAddress));
  byId("open-menu").onclick = () => menu.showModal();
  menu.onclick = ({ target }) => {
    if (target === menu || (target as Element).closest("a, #close-menu, [data-action]")) menu.close();
  };
  byId("language").onclick = () => choose({ language: nextLanguage() });
  byId("themes").onchange = ({ target }) => choose({ theme: (target as HTMLInputElement).value });
  byId("share").onclick = () => board.share();
  for (const errand of ["back-up", "restore"] as const) byId(errand).onclick = () => openBackup(errand);
}
