// What needs the library that splits and joins CSV, and is fetched when the first code comes.
export { writeCsv } from "./csv.js";
export { type Reading, readEntries, readFile } from "./reading.js";
