import { answerOf } from "../../wasm/problem.js";
import { readOwnFile } from "../storage/file-kind.js";
import { readText } from "../storage/file-text.js";
import { keptRecords } from "../storage/slot.js";
import { WARNED } from "./risk.js";
import { refuse } from "./strings.js";

const BACKUP_VERSION = 1;
/** Storage holds five million characters of up to three bytes, and the page holds what did not fit there. */
const LONGEST_MEGABYTES = 64;

/** Each stored record under its name, one to a line. */
export function writeBackup(): string {
  const lines = [...keptRecords()]
    .filter(([name, text]) => name !== WARNED && !/:unreadable:\d+$/.test(name) && isJson(text))
    .map(([name, text]) => `${JSON.stringify(name)}:${text}`);
  return `{"version":${BACKUP_VERSION},"backup":{\n${lines.sort().join(",\n")}\n}}\n`;
}

export async function textOf(file: Blob): Promise<string> {
  if (file.size > LONGEST_MEGABYTES * 2 ** 20) throw refuse("BackupTooLong", LONGEST_MEGABYTES);
  return readText(file, file.size);
}

/** The records of a back-up, or the one that a progress file is. */
export function readBackup(text: string): [name: string, record: unknown][] {
  // As it was written, it is of any length and needs no mending.
  const written = Object(answerOf(() => JSON.parse(text)).value);
  const { kind, data } =
    "backup" in written ? { kind: "backup", data: written } : readOwnFile(text, "backup", "progress");
  if (Number(data.version) > BACKUP_VERSION && kind in data) throw refuse("NewerBackup");
  if (kind === "progress") return [["progress", data]];
  const { version, backup } = data;
  if (version !== BACKUP_VERSION || Object(backup) !== backup || Array.isArray(backup))
    throw refuse("NotBackup");
  return Object.entries(backup);
}

function isJson(text: string): boolean {
  return !answerOf(() => JSON.parse(text)).error;
}
