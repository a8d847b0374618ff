import { addHistory, type Keeper } from "../../parts/backup/keeper.js";
import { Draft } from "./draft.js";

export const keeper: Keeper = (_name, record, kinds) => addHistory(new Draft(kinds).store, record);
