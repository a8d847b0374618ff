import { board, byId } from "./dom.js";
import { choose, language } from "./preferences.js";

export function bindMenu(): void {
  const menu = byId<HTMLDialogElement>("menu");
  byId("open-menu").onclick = () => menu.showModal();
  menu.onclick = ({ target }) => {
    if (target === menu || (target as Element).closest("a, #close-menu, #share")) menu.close();
  };
  byId("language").onclick = () => choose({ language: language() === "en" ? "zh" : "en" });
  byId("themes").onchange = ({ target }) => choose({ theme: (target as HTMLInputElement).value });
  byId("share").onclick = () => board.share();
}
