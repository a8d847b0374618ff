import { joined } from "../../parts/backup/join.js";
import { addHistory, gameStore } from "../../parts/backup/keeper.js";
import type { Keeper } from "../../parts/scene/kind.js";
import { type Description, described, isDescription } from "../../parts/storage/description.js";
import { LONGEST_TEXT } from "../../parts/storage/limit.js";
import { answerOf } from "../../wasm/problem.js";
import { names } from "./wording.js";

/** Answers from a back-up fill the blanks of the same student's sheet. Both sheets stay in the history as they were. */
export const keeper: Keeper = (name, record) =>
  addHistory(gameStore(name), record, (mine, theirs) => {
    const both = joined(mine, theirs);
    if (both !== mine && both !== theirs) both.amend(filled(mine.scene, theirs.scene));
    return both;
  });

function filled(mine: Description, theirs: Description): Description {
  const [own, other] = [mine, theirs].map(({ answers = "{}" }) => answerOf(() => JSON.parse(answers)).value);
  const { student = theirs.student } = mine;
  const isOneStudent = student === (theirs.student ?? student) && !mine.copy && !theirs.copy;
  if (!isOneStudent || !isDescription(own) || !isDescription(other)) return mine;
  // One answer to an exercise that does not exist would make the whole sheet unreadable.
  const known = Object.entries(other).filter(([exercise]) => names.includes(exercise));
  const answers = JSON.stringify({ ...Object.fromEntries(known), ...own });
  return answers.length + (student?.length ?? 0) > LONGEST_TEXT
    ? mine
    : described({ ...mine, answers, student });
}
