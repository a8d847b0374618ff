import "./define.js";
import { board, byId } from "./dom.js";
import { bindMenu } from "./menu.js";
import { applyPreferences } from "./preferences.js";
import { followChange, route } from "./router.js";

applyPreferences();
bindMenu();
let routed = route();

addEventListener("hashchange", () => {
  routed = route();
});
addEventListener("keydown", (event) => {
  // A clicker may be pressed before the lecture has loaded.
  if (board.getAttribute("mode") === "lesson" && !board.state) void routed.then(() => board.handleKey(event));
  else board.handleKey(event);
});
board.addEventListener("ten-steps-change", followChange);
byId("dismiss").onclick = () => {
  byId("bad-link").hidden = true;
  history.replaceState(null, "", byId<HTMLAnchorElement>("back").hash);
};
