import type { VNode } from "preact";
import type { Language } from "../../parts/language/language.js";
import { words } from "./exercises.js";
import { homeworkText } from "./strings.js";

interface OutlineProps {
  title?: string;
  names: string[];
  language: Language;
}

/** What stands for a page of fields, where an element may have no controls. */
export function Outline({ title, names, language }: OutlineProps): VNode {
  return (
    <div class="sheet">
      <h2>{title || homeworkText[language].homework}</h2>
      <ol>
        {names.map((name) => (
          <li key={name}>{words().titleOf(name, language)}</li>
        ))}
      </ol>
    </div>
  );
}
