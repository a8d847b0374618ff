// What needs the library that splits and joins CSV, and is fetched when the first code comes.
import type { Language } from "../../../parts/language/language.js";
import { words } from "../exercises.js";
import { writeCsv } from "./csv.js";
import { type Marks, rightIn } from "./marks.js";
import { deskText } from "./strings.js";

export { type Reading, readEntries, readFile } from "./reading.js";

export function marksAsCsv(marks: Marks, names: string[], language: Language): string {
  const text = deskText[language];
  const titles = names.map((name) => words().titleOf(name, language));
  marks.finish();
  const rows = marks.students.map(({ id, counted: { name, verdicts }, hands }) => {
    const points = verdicts.map((verdict) => (verdict === "blank" ? "" : Number(verdict === "right")));
    return [id, name, ...points, rightIn(verdicts), hands.length];
  });
  return writeCsv([[text.id, text.name, ...titles, text.total, text.times], ...rows]);
}
