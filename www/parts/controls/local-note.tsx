import type { VNode } from "preact";
import type { Language, Translated } from "../language/language.js";
import { isPublic } from "../qr/site.js";

const ONLY_HERE: Translated = {
  en: "This address works only on this computer.",
  zh: "这个地址只在本机有效。",
};

export function LocalNote({ address, language }: { address: string; language: Language }): VNode | null {
  const isLocal = /^(file|https?):/.test(address) && !isPublic(address);
  return isLocal ? <p class="say">{ONLY_HERE[language]}</p> : null;
}
