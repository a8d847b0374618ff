import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { openDialog } from "../../parts/controls/dialog.js";
import { LocalNote } from "../../parts/controls/local-note.js";
import { commonText } from "../../parts/language/common.js";
import { siteToShare } from "../../parts/qr/site.js";
import type { Host } from "../../parts/scene/host.js";
import { makeText } from "./strings.js";

/** A puzzle's link, to copy or to hand to the device's share sheet. Without a site to open it, its tag. */
export function openSend(host: Host, level: string, send: string, embed?: () => void): void {
  const [{ language }, site] = [host, siteToShare(host)];
  const [text, common] = [makeText[language], commonText[language]];
  const url = site && new URL(`#puzzle/${level}`, site).href;
  const sent = { text: send === "riddle" ? text.dare : text.dareScore, url };
  openDialog(host, text.sendTitle, (close) => (
    <>
      <CopyBox
        label={url ? common.link : text.embed}
        value={url ?? `<ten-steps mode="puzzle" level="${level}"></ten-steps>`}
        language={language}
      />
      {url && <LocalNote address={url} language={language} />}
      {url && <p class="say">{text.hidden}</p>}
      <div class="row">
        {url && navigator.canShare?.(sent) && (
          <Button action="send" look="primary" onPress={() => navigator.share(sent).catch(() => {})}>
            {text.handOver}
          </Button>
        )}
        {url && (
          <a
            class="button"
            data-action="try"
            href={new URL(`#puzzle/${level}`, host.site).href}
            target={host.ownsPage ? undefined : "_blank"}
          >
            {text.tryIt}
          </a>
        )}
        {embed && (
          <Button
            action="embed"
            onPress={() => {
              close();
              embed();
            }}
          >
            {text.embed}
          </Button>
        )}
      </div>
    </>
  ));
}
