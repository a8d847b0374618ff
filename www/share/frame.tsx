import type { VNode } from "preact";
import { Button } from "../parts/controls/button.js";
import { commonText } from "../parts/language/common.js";
import type { Language } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Shown } from "./use-picture.js";
import type { Work } from "./use-work.js";

const en = { drawing: "Drawing the picture", cancel: "Cancel", resume: "Draw the picture" };

const zh: typeof en = { drawing: "正在生成图片", cancel: "取消", resume: "生成图片" };

interface FrameProps {
  picture: Work<Shown>;
  language: Language;
  /** The theme of a transparent picture, whose ink the chequers behind it must set off. */
  chequered?: string;
}

/** A place of fixed size, for a picture or for news of it. */
export function Frame({ picture, language, chequered }: FrameProps): VNode {
  const { value, error, progress, isCancelled } = picture;
  const text = { en, zh }[language];
  return (
    <div class="frame">
      {value ? (
        <img src={value.source} alt={value.alt} data-chequered={chequered} />
      ) : error || isCancelled ? (
        <div>
          {error && <p role="alert">{explain(error, language)}</p>}
          {(isCancelled || error?.code === "NotFetched") && (
            <Button action="retry" onPress={picture.retry}>
              {error ? commonText[language].retry : text.resume}
            </Button>
          )}
        </div>
      ) : (
        <div class="waiting">
          <progress aria-label={text.drawing} {...(progress !== undefined && { value: progress })} />
          <Button action="cancel" onPress={picture.cancel}>
            {text.cancel}
          </Button>
        </div>
      )}
    </div>
  );
}
