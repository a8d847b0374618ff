/** The first is the fallback. A letter's `width` is in em, for keeping room before text is there. */
export const LANGUAGES = {
  en: { tag: "en", name: "English", short: "EN", width: 0.52 },
  zh: { tag: "zh-Hans", name: "中文", short: "中文", width: 0.66 },
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as [Language, ...Language[]];

/** The same thing said in each language. */
export type Translated<T = string> = Record<Language, T>;

export function inEveryLanguage<T>(say: (language: Language) => T): Translated<T> {
  return Object.fromEntries(LANGUAGE_CODES.map((language) => [language, say(language)])) as Translated<T>;
}

/** The first of these language tags that we speak. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGE_CODES.filter((code) => code === /[a-z]+/.exec(tag.toLowerCase())?.[0]),
  );
  return spoken[0] ?? LANGUAGE_CODES[0];
}

/** Digits in groups of three. Takes the engine's decimal strings too. */
export function grouped(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function degrees(value: number): string {
  return `${grouped(value)}°`;
}

/** The form of a noun that goes with a count. */
export function nounFor(count: number | string, noun: string, plural = `${noun}s`): string {
  return String(count) === "1" ? noun : plural;
}

export function counted(count: number | string, noun: string, plural?: string): string {
  return `${grouped(count)} ${nounFor(count, noun, plural)}`;
}

/** For showing one of the engine's exact fractions. Their parts may be too long for a number. */
export function valueOfFraction(fraction: string): number {
  const [above = "0", below = "1"] = fraction.split("/");
  return Number((BigInt(above) * BigInt(1e6)) / BigInt(below)) / 1e6;
}

export function decimal(value: number): string {
  return value.toFixed(1).replace(/^\d+/, grouped);
}
