import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CopyBox } from "../parts/controls/copy-box.js";
import { LineField } from "../parts/controls/fields.js";
import { commonText } from "../parts/language/common.js";
import { download } from "../parts/storage/files.js";
import { kindOf } from "../scenes/loader.js";
import { attributesFor, type FormProps, lookOf, omissionOf, sceneFor } from "./choices.js";
import { scriptFor } from "./script.js";
import { tagSnippet } from "./snippets.js";
import { shareText } from "./strings.js";
import { usePicture } from "./use-picture.js";

/** In pixels. It is written into the tag, so it is small. */
const FALLBACK_WIDTH = 240;
/** How long a tag is held back for its picture. After that it has a sentence until the picture comes. */
const PATIENCE_MILLISECONDS = 3000;

/** What a tag shows without its script. Undefined for the moment that a picture usually takes. */
function useFallback({
  request,
  choices,
}: Omit<FormProps, "onChoose">): { source?: string; alt: string } | undefined {
  // A picture of this board would be wrong for a tag that shows another each day.
  const scene = omissionOf(request, choices) === "date" ? undefined : sceneFor(request, choices);
  const look = lookOf(request, choices);
  const options = { ...look, width: FALLBACK_WIDTH, atEnd: "autoplay" in attributesFor(request, choices) };
  const { value, error } = usePicture(scene, "png", options);
  const key = JSON.stringify([scene, options]);
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setOverdue, PATIENCE_MILLISECONDS, key);
    return () => clearTimeout(timer);
  }, [key]);
  const sentence = { alt: shareText[look.language].needsScript };
  return value ?? (!scene || error || overdue === key ? sentence : undefined);
}

/** The script to download, and the tag to paste with its fallback picture. */
export function TagTab({ request, choices, onChoose }: FormProps): VNode {
  const { language } = request;
  const text = shareText[language];
  const attributes = attributesFor(request, choices);
  const kind = kindOf(attributes.mode);
  const { file, address } = scriptFor(request);
  const fallback = useFallback({ request, choices });
  return (
    <>
      <p class="say">{file === "ten-steps.zip" ? text.folderNote : file && text.tagNote}</p>
      {file && <ScriptDownload {...{ file, address }} label={text.download(file)} />}
      {file === "ten-steps.js" && (kind.needsFolder || kind.engine(attributes) === "algebra") && (
        <p class="say">{text.needsFolder}</p>
      )}
      <LineField
        label={text.scriptAddress}
        value={choices.script}
        onEdit={(typed) => onChoose({ script: typed })}
      />
      <div class="tag">
        {fallback ? (
          <CopyBox
            label={text.tabs.tag}
            value={tagSnippet(choices.script, attributes, fallback)}
            language={language}
            rows={4}
          />
        ) : (
          <p class="say waiting">{commonText[language].loading}</p>
        )}
      </div>
    </>
  );
}

/** The offline file carries the script inside it, and a site has it beside the page. */
function ScriptDownload({ file, address, label }: Record<"file" | "address" | "label", string>): VNode {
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
      download={file}
      target="_blank"
      rel="noopener"
      onClick={saveInlined}
    >
      {label}
    </a>
  );
}
