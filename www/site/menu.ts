import { writeLink } from "../store/link.js";
import { siteText } from "../text/site.js";
import { board, byId } from "./dom.js";
import { choose, language } from "./preferences.js";

export function bindMenu(): void {
  const menu = byId<HTMLDialogElement>("menu");
  byId("open-menu").onclick = () => {
    byId("link-box").hidden = true;
    menu.showModal();
  };
  menu.onclick = ({ target }) => {
    if (target === menu || (target as Element).closest("a, #close-menu")) menu.close();
  };
  byId("language").onclick = () => choose({ language: language() === "en" ? "zh" : "en" });
  byId("themes").onchange = ({ target }) => choose({ theme: (target as HTMLInputElement).value });
  byId("share").onclick = copyLink;
}

/** The clipboard is missing over plain HTTP, so the link is always there to select too. */
async function copyLink(): Promise<void> {
  const field = byId<HTMLInputElement>("link");
  const text = siteText[language()];
  field.value = new URL(writeLink(board.describe()), location.href).href;
  byId("link-box").hidden = false;
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  byId("link-status").textContent = copied ? text.copied : text.copyByHand;
}
