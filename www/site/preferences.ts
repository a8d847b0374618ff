import { SPEEDS } from "../element/settings.js";
import { LANGUAGE_CODES, LANGUAGES, type Language, pickLanguage } from "../parts/language/language.js";
import { Slot } from "../parts/storage/slot.js";
import { board } from "./dom.js";
import { showAlert, translateAlert } from "./notices.js";
import { refuse, type SiteText, siteText } from "./strings.js";

const THEMES = ["auto", "light", "dark"];

/** Only what the visitor chose. The rest follows the browser. */
interface Preferences {
  language?: Language;
  theme?: string;
  speed?: number;
  sound?: boolean;
}

const slot = new Slot("preferences", { version: 1, onTrouble() {} });
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const translators: ((language: Language) => void)[] = [translateAlert];
let chosen: Preferences = {};

function refresh(): void {
  chosen =
    slot.read(({ language, theme, speed, sound }) => ({
      language: LANGUAGE_CODES.find((code) => code === language),
      theme: THEMES.find((name) => name === theme),
      speed: SPEEDS.find((factor) => factor === speed),
      sound: typeof sound === "boolean" ? sound : undefined,
    })) ?? chosen;
}

export function language(): Language {
  return chosen.language ?? pickLanguage(navigator.languages);
}

/** Calls `translate` whenever the preferences are applied. */
export function onLanguage(translate: (language: Language) => void): void {
  translators.push(translate);
}

/** Changes some preferences, and keeps the others as any tab last left them. */
export function choose(choice: Preferences): void {
  refresh();
  const warned = slot.failure;
  slot.write(Object.assign(chosen, choice));
  applyPreferences();
  if (slot.failure && !warned) showAlert(refuse("PreferenceUnsaved"));
}

export function followPreferences(): void {
  refresh();
  darkScheme.addEventListener("change", applyPreferences);
  addEventListener("storage", () => {
    if (!slot.changedElsewhere) return;
    refresh();
    applyPreferences();
  });
}

/** Puts them into the page. `data-text` and `data-label` name what an element says. */
export function applyPreferences(): void {
  const text = siteText[language()];
  const theme = chosen.theme ?? "auto";
  const page = document.documentElement;
  document.title = text.title;
  board.lang = page.lang = LANGUAGES[language()].tag;
  page.dataset.theme = theme === "auto" ? (darkScheme.matches ? "dark" : "light") : theme;
  board.setAttribute("theme", page.dataset.theme);
  board.setAttribute("speed", String(chosen.speed ?? 1));
  board.toggleAttribute("sound", chosen.sound === true);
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
  for (const translate of translators) translate(language());
}
