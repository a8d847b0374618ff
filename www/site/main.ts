import { board, byId } from "./dom.js";
import { bindMenu } from "./menu.js";
import { applyPreferences } from "./preferences.js";
import { followChange, route } from "./router.js";

applyPreferences();
bindMenu();
void route();

addEventListener("hashchange", route);
addEventListener("keydown", (event) => {
  const wantsBoard = event.key.startsWith("Arrow") && event.target === document.body && !event.altKey;
  if (wantsBoard && !event.defaultPrevented) board.focus();
  else board.handleKey(event);
});
board.addEventListener("ten-steps-change", followChange);
byId("dismiss").onclick = () => {
  byId("bad-link").hidden = true;
  history.replaceState(null, "", `#${board.getAttribute("mode")}`);
};
