import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CopyBox } from "../parts/controls/copy-box.js";
import { LineField } from "../parts/controls/fields.js";
import type { FigureType } from "../parts/scene/kind.js";
import { SCRIPT_FOLDER } from "../parts/script-folder.js";
import { download } from "../parts/storage/files.js";
import { kindOf } from "../scenes/loader.js";
import { answerOf } from "../wasm/problem.js";
import { attributesFor, type FormProps, figureOf, omissionsOf, STILL } from "./choices.js";
import { pngOf } from "./pictures.js";
import { depictionOf } from "./request.js";
import { tagSnippet } from "./snippets.js";
import { shareText } from "./strings.js";

/** The script to download, and the tag to paste with its fallback picture. */
export function TagTab({ request, choices, onChoose }: FormProps): VNode {
  const { language, site } = request;
  const base = /^(https?|file):/.test(document.baseURI) ? document.baseURI : "file:///";
  const script = new URL(`${SCRIPT_FOLDER}ten-steps.js`, base).href;
  const text = shareText[language];
  const attributes = attributesFor(request, choices);
  const kind = kindOf(attributes.mode);
  const needsExtras = kind.needsExtras || kind.engine(attributes) === "full";
  // A site has the zip beside it, and the offline file has nothing.
  const hasZip = needsExtras && site && !document.getElementById("embed-script");
  // A picture of this board would be wrong for a tag that shows another each day.
  const depiction = omissionsOf(request, choices).includes("date") ? undefined : depictionOf(request);
  const fallback = useMemo(() => {
    const pictured = (figure: FigureType): { png: Uint8Array; alt: string } | undefined => {
      if (!depiction) return undefined;
      const shown = figureOf(depiction, figure);
      const png = pngOf({ ...shown, theme: choices.theme || undefined, width: 240 });
      const name = shown.show === "table" ? text.figureNames.counts : text.figureNames[figure];
      return { png, alt: text.pictureOf(depiction.size ?? "5x5", name) };
    };
    const wanted = choices.form === STILL.mode ? choices.figure : (depiction?.usual ?? "board");
    // The preview says why this start has no such table.
    return answerOf(() => pictured(wanted)).value ?? pictured("board") ?? { alt: text.needsScript };
  }, [choices.form, choices.figure, choices.theme, request]);
  return (
    <>
      <p class="say">{text.tagNote}</p>
      {hasZip ? (
        <a
          class="button"
          data-action="download-script"
          href={new URL("ten-steps.zip", site).href}
          download="ten-steps.zip"
        >
          {text.downloadBoth}
        </a>
      ) : (
        <ScriptDownload address={script} label={text.downloadScript} />
      )}
      {needsExtras && !hasZip && (
        <p class="say">
          {text.needsExtras}{" "}
          <a href={script.replace(/\.js$/, "-extras.js")} download="ten-steps-extras.js">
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
        value={tagSnippet(choices.script, attributes, fallback)}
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
