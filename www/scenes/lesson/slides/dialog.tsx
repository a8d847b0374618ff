import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../parts/controls/button.js";
import { openDialog } from "../../../parts/controls/dialog.js";
import { explain } from "../../../parts/language/problems.js";
import { publicSite } from "../../../parts/qr/site.js";
import { WithPublicSite } from "../../../parts/qr/site-field.js";
import { download } from "../../../parts/storage/files.js";
import { type Answer, problemOf } from "../../../wasm/problem.js";
import styles from "../joining.css";
import type { Taught } from "../taught.js";
import { type Deck, deckOf, type Watch } from "./deck.js";
import { slidesText } from "./strings.js";

export type SlideFormat = "pptx" | "beamer" | "print";

/** Hands over what was made, and can do so again. */
type Deliver = () => unknown;

const PPTX = "application/vnd.openxmlformats-officedocument.presentationml.presentation";
const NAMES = { pptx: "ten-steps.pptx", beamer: "ten-steps-beamer.zip" };

async function make(format: SlideFormat, deck: Deck, watch: Watch): Promise<Deliver> {
  if (format === "print") return (await import("./printed.js")).prepareToPrint(deck, watch);
  const { write } = await (format === "pptx" ? import("./pptx.js") : import("./beamer.js"));
  const bytes = await write(deck, watch);
  return () => download(NAMES[format], format === "pptx" ? PPTX : "application/zip", bytes);
}

export function exportSlides(lesson: Taught, format: SlideFormat): void {
  const title = slidesText[lesson.host.language].titles[format];
  openDialog(lesson.host, title, (close) => <Export {...{ lesson, format, close }} />, styles);
}

function Export({ lesson, format, close }: { lesson: Taught; format: SlideFormat; close(): void }): VNode {
  const { host } = lesson;
  const text = slidesText[host.language];
  const [site, setSite] = useState(() => publicSite(host));
  const [share, setShare] = useState(0);
  const [{ value: deliver, error }, setAnswer] = useState<Answer<Deliver>>({});
  useEffect(() => {
    const cancel = new AbortController();
    const watch = { signal: cancel.signal, onProgress: setShare };
    setAnswer({});
    deckOf(lesson, watch)
      .then((deck) => make(format, deck, watch))
      .then((value) => {
        if (cancel.signal.aborted) return;
        setAnswer({ value });
        value();
      })
      .catch((failure) => cancel.signal.aborted || setAnswer({ error: problemOf(failure) }));
    return () => cancel.abort();
  }, [site]);
  if (error) return <p role="alert">{explain(error, host.language)}</p>;
  return (
    <>
      {deliver ? (
        <Button action="deliver" look={site ? "primary" : undefined} onPress={deliver}>
          {format === "print" ? text.print : text.save(NAMES[format])}
        </Button>
      ) : (
        <>
          <p role="status">{text.working}</p>
          <progress
            aria-label={text.working}
            value={share}
            style={{ width: "100%", accentColor: "var(--hot)" }}
          />
          <Button action="cancel" onPress={close}>
            {text.cancel}
          </Button>
        </>
      )}
      {!site && <b>{text.noCodes}</b>}
      <WithPublicSite host={host} onTold={setSite}>
        {(told) => <p class="say">{text.codesOpen(told)}</p>}
      </WithPublicSite>
    </>
  );
}
