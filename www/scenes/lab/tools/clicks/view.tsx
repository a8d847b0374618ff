import { Progress } from "../../../../parts/workbench/notes.js";
import { Replay, type ToolCode } from "../../../../parts/workbench/tool.js";
import styles from "./styles.css";

export const code: ToolCode = { make: Replay, styles, panel: ({ bench }) => <Progress bench={bench} /> };
