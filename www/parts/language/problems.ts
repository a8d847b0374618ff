import { engine } from "../../wasm/engine.js";
import { errorOf, isProblem, type Problem, problemOf } from "../../wasm/problem.js";
import { commonText } from "./common.js";
import { inEveryLanguage, type Language, type Translated } from "./language.js";

type Message = string | ((...details: never[]) => string);

/** Where a message takes text, a problem may stand, and is put into words with it. */
type Details<M> = M extends (...details: infer Given) => string
  ? { [Index in keyof Given]: Given[Index] extends string ? string | Problem : Given[Index] }
  : [];

const messages = new Map<string, Translated<Message | undefined>>();

/** Gives some codes their words, and returns the function that makes their errors. */
export function defineProblems<Messages extends Record<string, Message>>(
  texts: {
    en: Messages;
  } & Translated<NoInfer<Messages>>,
): <Code extends keyof Messages & string>(
  code: Code,
  ...details: Details<Messages[Code]>
) => Error & Problem {
  for (const code of Object.keys(texts.en)) {
    if (messages.has(code)) throw new Error(`two problems have the code ${code}`);
    messages.set(
      code,
      inEveryLanguage((language) => texts[language][code]),
    );
  }
  return (code, ...details) => errorOf({ code, details });
}

/** A problem in words. The engine has the words for its own codes. */
export function explain({ code, details, field, line, words }: Problem, language: Language): string {
  const given = details.map((detail) => (isProblem(detail) ? explain(detail, language) : detail));
  const message = messages.get(code)?.[language];
  const text =
    typeof message === "function"
      ? message(...(given as never[]))
      : (message ??
        words?.[language] ??
        engine.text?.explain({ code, details: given.map(String), line }, language) ??
        given.join(" "));
  return field === undefined ? text : commonText[language].inField(field, text);
}

/** Makes a complaint name the attribute that held the text. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw errorOf({ ...problemOf(error), field });
  }
}
