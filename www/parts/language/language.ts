export type Language = "en" | "zh";

/** The same thing said in each language. */
export type Translated<T = string> = Record<Language, T>;

export const LANGUAGE_TAGS: Translated = { en: "en", zh: "zh-Hans" };

/** The first of these language tags that we speak, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => /^\W*(en|zh)(?![a-z])/i.exec(tag)?.[1]).find(Boolean);
  return spoken?.toLowerCase() === "zh" ? "zh" : "en";
}

/** One sentence of a set of texts, in each language. */
export function inBoth<Key extends string>(
  texts: Translated<Record<NoInfer<Key>, string>>,
  key: Key,
): Translated {
  return { en: texts.en[key], zh: texts.zh[key] };
}

/** Digits in groups of three. Takes the engine's decimal strings too. */
export function grouped(value: number | string): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function degrees(value: number): string {
  return `${grouped(value)}°`;
}

export function counted(count: number | string, noun: string): string {
  return `${grouped(count)} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** An error that can be shown in either language, as the engine's can. */
export class Refusal extends Error {
  readonly chinese: string;

  constructor(english: string, chinese: string) {
    super(english);
    this.chinese = chinese;
  }
}

export function explain(error: unknown): Translated {
  const en = error instanceof Error ? error.message : String(error);
  return { en, zh: error instanceof Error && "chinese" in error ? String(error.chinese) : en };
}
