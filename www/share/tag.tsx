import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CopyBox } from "../parts/controls/copy-box.js";
import { LineField } from "../parts/controls/fields.js";
import { isExhibit } from "../parts/scene/modes.js";
import { download } from "../parts/storage/files.js";
import { attributesFor, type FormProps, figureFor } from "./choices.js";
import { withFigure } from "./pictures.js";
import { tagSnippet } from "./snippets.js";
import { shareText } from "./strings.js";

/** The script to download, and the tag to paste with its fallback picture. */
export function TagTab({ request, choices, onChoose }: FormProps): VNode {
  const { scene, board, language, script } = request;
  const text = shareText[language];
  const subject = choices.mode === "figure" ? choices.subject : "board";
  const png = useMemo(() => {
    const picture = (show: string): Uint8Array =>
      withFigure({ ...figureFor(board, choices), show, width: 240 }, (made) => made.png());
    try {
      return picture(subject);
    } catch {
      // The preview says why this start has no such table.
      return picture("board");
    }
  }, [subject, choices.theme]);
  const fallback = board.size
    ? { png, alt: text.pictureOf(board.size, text.subjectNames[subject]) }
    : { alt: text.needsScript };
  return (
    <>
      <p class="say">{text.tagNote}</p>
      <ScriptDownload address={script} label={text.downloadScript} />
      {(isExhibit(choices.mode) || choices.mode === "lesson") && (
        <p class="say">
          {text.needsExtras}{" "}
          <a href={script.replace(/\.js$/, "-extras.js")} download>
            ten-steps-extras.js
          </a>
        </p>
      )}
      {script.startsWith("file:") && !document.getElementById("embed-script") && (
        <p class="say">{text.scriptOnDisk}</p>
      )}
      <LineField
        label={text.scriptAddress}
        value={choices.script}
        onEdit={(typed) => onChoose({ script: typed })}
      />
      <CopyBox
        label={text.tabs.tag}
        value={tagSnippet(choices.script, attributesFor(scene, board, choices), fallback)}
        language={language}
        rows={4}
      />
    </>
  );
}

/** The offline file carries the script inside it, and a site has it beside the page. */
function ScriptDownload({ address, label }: { address: string; label: string }): VNode {
  const saveInlined = (event: Event): void => {
    const inlined = document.getElementById("embed-script")?.textContent;
    if (!inlined) return;
    event.preventDefault();
    download("ten-steps.js", "text/javascript", inlined);
  };
  return (
    <a
      class="button"
      data-action="download-script"
      href={address}
      download="ten-steps.js"
      target="_blank"
      rel="noopener"
      onClick={saveInlined}
    >
      {label}
    </a>
  );
}
