import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Language, Translated } from "../language/language.js";
import type { MadeFile } from "../storage/files.js";
import { base64Of } from "../storage/packing.js";
import { Button } from "./button.js";
import { CopyBox } from "./copy-box.js";
import { reveal } from "./panel.js";

/** Laying out a longer text can stall the page, so that waits until it is asked for. */
const LONGEST_SHOWN = 300_000;

const en = {
  picture: "No download? Press and hold the picture to save it.",
  text: (name: string) => `No download? Copy the text of ${name}.`,
  share: "Share",
};

const zh: typeof en = {
  picture: "没有开始下载？长按图片即可保存。",
  text: (name) => `没有开始下载？可以复制 ${name} 的内容。`,
  share: "分享",
};

const handedText: Translated<typeof en> = { en, zh };

interface HandedProps {
  file: MadeFile;
  language: Language;
  /** Whether the picture is on screen already. */
  isOnShow?: boolean;
}

/** The file that was just downloaded. WeChat and sandboxes refuse downloads without a word, so it is also handed over here. */
export function HandedFile({ file, language, isOnShow }: HandedProps): VNode {
  const { name, type, contents } = file;
  const text = handedText[language];
  // WeChat can save a picture from a data address, but not from a blob's.
  const source = useMemo(
    () => (typeof contents === "string" || isOnShow ? "" : `data:${type};base64,${base64Of(contents)}`),
    [file],
  );
  const files = useMemo(() => [new File([contents as BlobPart], name, { type })], [file]);
  const isPicture = typeof contents !== "string";
  const words = isPicture ? text.picture : text.text(name);
  const isLong = typeof contents === "string" && contents.length > LONGEST_SHOWN;
  const shown =
    typeof contents === "string" ? (
      <CopyBox label={name} value={contents} language={language} />
    ) : (
      source && <img src={source} alt={name} />
    );
  return (
    <div class="handed" key={name} ref={reveal}>
      {isLong ? (
        <details>
          <summary class="say">{words}</summary>
          {shown}
        </details>
      ) : (
        <>
          <p class="say">{words}</p>
          {shown}
        </>
      )}
      {isPicture && navigator.canShare?.({ files }) && (
        <Button action="share-file" onPress={() => navigator.share({ files }).catch(() => {})}>
          {text.share}
        </Button>
      )}
    </div>
  );
}
