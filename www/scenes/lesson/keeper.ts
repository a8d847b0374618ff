import { addHistory } from "../../parts/backup/keeper.js";
import type { Keeper } from "../../parts/scene/kind.js";
import { Draft } from "./draft.js";

export const keeper: Keeper = (_name, record, kinds) => addHistory(new Draft(kinds).store, record);
