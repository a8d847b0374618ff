import "./define.js";
import { board, byId } from "./dom.js";
import { bindMenu } from "./menu.js";
import { applyPreferences } from "./preferences.js";
import { followChange, followClick, route } from "./router.js";

applyPreferences();
bindMenu();
void route();

addEventListener("hashchange", route);
board.addEventListener("ten-steps-change", followChange);
board.addEventListener("click", followClick);
byId("dismiss").onclick = () => {
  byId("bad-link").hidden = true;
  history.replaceState(null, "", byId<HTMLAnchorElement>("back").hash);
};
