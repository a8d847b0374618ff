import { followHistory, onAddressChange } from "../parts/controls/back.js";
import { warnOfLoss } from "./backup.js";
import { board, byId } from "./dom.js";
import { bindMenu } from "./menu.js";
import { showAlert } from "./notices.js";
import { keepOffline } from "./offline.js";
import { applyPreferences, choose, followPreferences } from "./preferences.js";
import { followChange, leaveBadLink, route } from "./router.js";

export function startSite(): void {
  followHistory();
  bindMenu();
  followPreferences();
  applyPreferences();
  void route();
  keepOffline();
  void warnOfLoss();

  onAddressChange(route);
  board.addEventListener("ten-steps-change", followChange);
  board.addEventListener("ten-steps-setting", ({ detail }) => choose(detail));
  byId("dismiss").onclick = () => {
    showAlert(undefined);
    leaveBadLink();
  };
}
