import { csvFormatRows } from "d3-dsv";

/** Where a cell could begin a formula. Some countries' Excel splits a line at its semicolons. */
const BEFORE_FORMULA = /(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])/g;
/** What a spreadsheet would take for a number, a date or a truth value. */
const CONVERTED = /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d/iu;

/** Quotes do not stop Excel from reading 007 as 7. Only a formula that gives the text does. */
function asText(text: string): string {
  const harmless = text.replace(BEFORE_FORMULA, "$1'");
  return harmless === text && CONVERTED.test(text) ? `="${text.replaceAll('"', '""')}"` : harmless;
}

/** Excel needs the byte order mark to read it as UTF-8. */
export function writeCsv(rows: (string | number)[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? asText(cell) : String(cell))),
  );
  return `\ufeff${cells.map((row) => csvFormatRows([row])).join("\r\n")}\r\n`;
}
