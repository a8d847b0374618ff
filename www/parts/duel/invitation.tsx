import type { VNode } from "preact";
import { Button } from "../controls/button.js";
import { CopyBox } from "../controls/copy-box.js";
import { LocalNote } from "../controls/local-note.js";
import { commonText } from "../language/common.js";
import { siteToShare } from "../qr/site.js";
import type { Host } from "../scene/host.js";
import { type Description, described } from "../storage/description.js";
import { writeLink } from "../storage/link.js";
import { type Entry, figureOf, measureOf, writeEntry } from "./entry.js";
import invitationStyles from "./invitation.css";
import { duelText } from "./strings.js";

export { invitationStyles };

export interface InvitationProps {
  host: Pick<Host, "language" | "site">;
  puzzle: Description;
  entry: Entry;
  setup: Parameters<typeof measureOf>[0];
  totals: Parameters<typeof figureOf>[2];
  /** The result that this one answers, as its link held it. */
  answers?: string;
}

/** A result's link, to copy or to hand to the device's share sheet. */
export function Invitation({ host, puzzle, entry, setup, totals, answers }: InvitationProps): VNode {
  const [{ language }, site] = [host, siteToShare(host) ?? ""];
  const words = duelText[language];
  const measure = measureOf(setup);
  const remark = entry.perfect ? words.perfect : entry.hinted && words.hinted;
  const result = [words.figures[measure](figureOf(measure, entry, totals)), remark]
    .filter(Boolean)
    .join(" · ");
  const fields = described({ mode: "duel", ...puzzle, rival: writeEntry(entry), own: answers });
  const sent = {
    text: answers ? words.answer(result) : words.dare(result, entry.perfect),
    url: new URL(writeLink(fields), site).href,
  };
  return (
    <>
      <p class="dare">{sent.text}</p>
      <CopyBox label={commonText[language].link} value={sent.url} language={language} />
      <LocalNote address={site} language={language} />
      {!answers && <p class="say">{words.hidden}</p>}
      {navigator.canShare?.(sent) && (
        <Button action="send" look="primary" onPress={() => navigator.share(sent).catch(() => {})}>
          {words.send}
        </Button>
      )}
    </>
  );
}
