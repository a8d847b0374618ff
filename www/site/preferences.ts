import { LANGUAGE_TAGS, type Language, pickLanguage } from "../parts/language/language.js";
import { Slot } from "../parts/storage/slot.js";
import { board } from "./dom.js";
import { type SiteText, siteText } from "./strings.js";

const THEMES = ["auto", "light", "dark"];

const slot = new Slot("preferences", 1);
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
/** Only what the visitor chose. The rest follows the browser. */
const chosen: { language?: Language; theme?: string } =
  slot.read(({ language, theme }) => ({
    language: language === "en" || language === "zh" ? language : undefined,
    theme: THEMES.find((name) => name === theme),
  })) ?? {};

export function language(): Language {
  return chosen.language ?? pickLanguage(navigator.languages);
}

export function choose(choice: typeof chosen): void {
  slot.write(Object.assign(chosen, choice));
  applyPreferences();
}

/** Puts the language and theme into the page. `data-text` and `data-label` name what an element says. */
export function applyPreferences(): void {
  const text = siteText[language()];
  const theme = chosen.theme ?? "auto";
  const page = document.documentElement;
  document.title = text.title;
  board.lang = page.lang = LANGUAGE_TAGS[language()];
  page.dataset.theme = theme === "auto" ? (darkScheme.matches ? "dark" : "light") : theme;
  board.setAttribute("theme", page.dataset.theme);
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", getComputedStyle(page).backgroundColor);
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text: content, label } = element.dataset;
    if (content) element.textContent = text[content as keyof SiteText];
    if (label) element.setAttribute("aria-label", text[label as keyof SiteText]);
  }
  for (const radio of document.querySelectorAll<HTMLInputElement>("[name=theme]"))
    radio.checked = radio.value === theme;
  for (const element of document.querySelectorAll<HTMLElement>("[data-only]"))
    element.hidden = element.dataset.only !== language();
}

darkScheme.addEventListener("change", applyPreferences);
