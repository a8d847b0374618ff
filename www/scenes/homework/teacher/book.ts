// All of a teacher's assignments, each with what has been handed in, as one record with its undo history.
import { addHistory } from "../../../parts/backup/keeper.js";
import { defineProblems } from "../../../parts/language/problems.js";
import type { Keeper } from "../../../parts/scene/kind.js";
import { type Description, isDescription } from "../../../parts/storage/description.js";
import { History } from "../../../parts/storage/history.js";
import { Slot } from "../../../parts/storage/slot.js";
import type { Store } from "../../../parts/storage/work.js";
import type { Problem } from "../../../wasm/problem.js";
import { type Assignment, readAssignment, writeAssignment } from "../assignment.js";
import { type Entry, isEntry, joined } from "./entry.js";

const BOOK_VERSION = 1;

const refuse = defineProblems({
  en: {
    damagedHomework: "The saved homework could not be read. The old data is kept aside.",
    newerHomework:
      "The saved homework is from a newer version and is left as it is. Changes will not be saved.",
    fullHomework: "The browser’s storage is full, so these marks are not being saved. Save them as CSV.",
    blockedHomework: "This browser is not saving the marks. Save them as CSV.",
  },
  zh: {
    damagedHomework: "保存的作业无法读取，原数据已单独保留。",
    newerHomework: "保存的作业来自更新的版本，已原样保留；现在的改动不会保存。",
    fullHomework: "浏览器的存储空间已满，批改结果不会保存，请存为 CSV。",
    blockedHomework: "浏览器不允许保存批改结果，请存为 CSV。",
  },
});

/** One assignment's part of the book. Until a code has said which assignment it is, it has none. */
export interface Pile {
  assignment?: Assignment;
  /** When it was first seen here, in ISO form. */
  since: string;
  /** By ID, the code that the teacher has chosen to count. */
  chosen: Description;
  entries: Entry[];
}

export const writePile = ({ assignment, since, chosen, entries }: Pile): string =>
  JSON.stringify({ assignment: assignment && writeAssignment(assignment), since, chosen, entries });

/** Throws if it is not one. */
export function readPile(text: string): Pile {
  const { assignment, since, chosen, entries } = JSON.parse(text);
  if (typeof since !== "string" || !isDescription(chosen) || !entries.every(isEntry))
    throw refuse("damagedHomework");
  return { assignment: assignment && readAssignment(assignment), since, chosen, entries };
}

export function bookStore(notify?: (problem: Problem) => void): Store {
  const slot = new Slot("homework", {
    version: BOOK_VERSION,
    onTrouble: (trouble) => notify?.(refuse(`${trouble}Homework`)),
  });
  return { slot, read: History.read, write: (history) => history };
}

/** A back-up's assignments and entries join those here, as one step that can be undone. */
export const keeper: Keeper = (_name, record) => {
  const read: Store["read"] = (stored) => {
    const history = History.read(stored);
    if (stored === record) Object.values(history.scene).forEach(readPile);
    return history;
  };
  const outcome = addHistory({ ...bookStore(), read }, record, (mine, theirs) => {
    const news = Object.entries(theirs.scene)
      .map(([key, text]) => [key, together(mine.scene[key], text)] as const)
      .filter(([key, text]) => text !== mine.scene[key]);
    if (news.length === 0) return mine;
    const both = new History(mine.scene, [...mine.undo]);
    both.push({ ...mine.scene, ...Object.fromEntries(news) });
    return both;
  });
  return { ...outcome, joined: 0 };
};

function together(myText: string | undefined, theirText: string): string {
  if (myText === undefined) return theirText;
  const [mine, theirs] = [readPile(myText), readPile(theirText)];
  return writePile({
    assignment: mine.assignment?.title ? mine.assignment : theirs.assignment,
    since: mine.since,
    chosen: { ...mine.chosen, ...theirs.chosen, ...mine.chosen },
    entries: joined(mine.entries, [theirs.entries]),
  });
}
