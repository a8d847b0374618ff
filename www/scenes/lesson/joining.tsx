// The code by which a room opens a step on its phones.
import type { VNode } from "preact";
import { openDialog } from "../../parts/controls/dialog.js";
import { keyOf } from "../../parts/controls/keys.js";
import type { Translated } from "../../parts/language/language.js";
import { codeOf, QrCode } from "../../parts/qr/code.js";
import { publicSite } from "../../parts/qr/site.js";
import { WithPublicSite } from "../../parts/qr/site-field.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Description } from "../../parts/storage/description.js";
import styles from "./joining.css";
import { taskLink } from "./task.js";

const en = {
  title: "Try it on your phone",
  tooLong: "This step is too large for a code that a room could read.",
};
const zh: typeof en = { title: "用手机试一试", tooLong: "这一页的内容太多，生成的二维码在教室里扫不出来。" };

export const joiningText: Translated<typeof en> = { en, zh };

/** A clicker's keys put it away too. */
const CLOSING_KEYS = ["q", "Escape", "PageDown", "PageUp", "ArrowRight", "ArrowLeft", "b", "."];

export function showCode(host: OuterHost, scene: Description): void {
  const text = joiningText[host.language];
  const contents = (site: string): VNode => {
    const link = taskLink(scene, host.scenes.kinds, site);
    const code = codeOf(link);
    return (
      <>
        {code ? <QrCode code={code} label={text.title} /> : <p role="alert">{text.tooLong}</p>}
        <a href={link} target="_blank" rel="noopener">
          {site.replace(/^https:\/\/|(index\.html)?#?$/g, "")}
        </a>
      </>
    );
  };
  const shadow = openDialog(
    host,
    text.title,
    () => <WithPublicSite host={host}>{contents}</WithPublicSite>,
    styles,
  );
  shadow.querySelector<HTMLElement>("input")?.focus();
  // On the window, where the keys from the notes arrive too.
  const closeOnKey = (event: KeyboardEvent): void => {
    const dialog = shadow.querySelector("dialog");
    if (!dialog) removeEventListener("keydown", closeOnKey, true);
    const isTyping = event.composedPath()[0] instanceof HTMLInputElement;
    if (!dialog || !CLOSING_KEYS.includes(keyOf(event)) || isTyping) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    dialog.close();
  };
  addEventListener("keydown", closeOnKey, true);
}

/** For paper. Nothing, where there is no public address. */
export function PrintedCode({ host, scene }: { host: OuterHost; scene: Description }): VNode | null {
  const site = publicSite(host);
  const code = site && codeOf(taskLink(scene, host.scenes.kinds, site));
  return code ? <QrCode code={code} label={joiningText[host.language].title} /> : null;
}
