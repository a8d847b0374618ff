import "../site/define.js";
import { board, byId } from "../site/dom.js";
import { bindMenu } from "../site/menu.js";
import { applyPreferences } from "../site/preferences.js";
import { followChange, followClick, route } from "../site/router.js";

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
