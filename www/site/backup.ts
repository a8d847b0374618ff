import type { Errand } from "../parts/backup/dialog.js";
import { hasMuchToLose, WARNED } from "../parts/backup/risk.js";
import { Slot } from "../parts/storage/slot.js";
import { kindOf, SCENES } from "../scenes/loader.js";
import { problemOf } from "../wasm/problem.js";
import { board, byId } from "./dom.js";
import { showAlert } from "./notices.js";
import { applyPreferences, language } from "./preferences.js";

export async function openBackup(errand: Errand): Promise<void> {
  const look = { language: language(), theme: board.getAttribute("theme") ?? "light", ownsPage: true };
  await import("../parts/backup/dialog.js").then(
    (code) => code.openBackup(errand, look, SCENES),
    (error) => showAlert(problemOf(error)),
  );
}

/** Says once that the browser may clear its storage. The notice moves the board, so it waits for a pause in play. */
export async function warnOfLoss(): Promise<void> {
  const warned = new Slot(WARNED, { version: 1, onTrouble() {} });
  const consider = (isReturning: boolean): void => {
    const { state } = board;
    const isPause = isReturning || !state?.clicks.length || state.stepsLeft === 0;
    if (!isPause || warned.read(Boolean) || kindOf(board.describe().mode).address.presented) return;
    if (!hasMuchToLose(isReturning)) return;
    warned.write({});
    showWarning();
  };
  try {
    if (await navigator.storage?.persisted()) return;
    await board.ready;
    board.addEventListener("ten-steps-change", () => consider(false));
    consider(true);
  } catch {
    // With no storage or no scene, the element has said so itself.
  }
}

function showWarning(): void {
  const notice = byId<HTMLTemplateElement>("may-be-cleared").content.firstElementChild as HTMLElement;
  board.append(notice);
  applyPreferences();
  notice.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) notice.remove();
    if (button?.dataset.action) void openBackup("back-up");
  };
  // The menu has Back up too, and another place may be shown to a room.
  byId("open-menu").addEventListener("click", () => notice.remove());
  addEventListener("hashchange", () => notice.remove());
}
