// What a player sees of sharing. The link is there at once, and the picture follows.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { CopyBox } from "../parts/controls/copy-box.js";
import { type Opener, openDialog } from "../parts/controls/dialog.js";
import { LocalNote } from "../parts/controls/local-note.js";
import { useLink } from "../parts/controls/use-link.js";
import { commonText } from "../parts/language/common.js";
import { explain } from "../parts/language/problems.js";
import { siteToShare } from "../parts/qr/site.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Description } from "../parts/storage/description.js";
import { type Answer, problemOf } from "../wasm/problem.js";
import frame from "./frame.css";
import { Frame } from "./frame.js";
import type { ShareRequest } from "./request.js";
import { usePicture } from "./use-picture.js";

/** The picture's longer side, in pixels. */
const SIDE = 1080;

const en = {
  send: "Send…",
  save: "Save the picture",
  further: "Embed or export",
};

const zh: typeof en = {
  send: "发送…",
  save: "保存图片",
  further: "嵌入或导出",
};

/** Shares an element as it is now. With no site to link to, the builder is all that there is. */
export async function openShare(
  element: Element,
  { language, theme, ownsPage, site }: Pick<ShareRequest, keyof Opener | "site">,
  sceneIn: (element: Element) => Scene | undefined,
): Promise<void> {
  const inspect: ShareRequest["inspect"] = (each) => {
    const inside = sceneIn(each);
    const shared = inside?.shared?.();
    if (shared) return { scene: shared, shown: shared };
    const scene = inside && (each as Element & { describe(): Description }).describe();
    return scene && { scene, shown: inside.shown() ?? scene };
  };
  const now = inspect(element);
  if (!now) return;
  const request = { ...now, inspect, language, theme, ownsPage, site };
  if (!site) (await loadBuilder())(request);
  else
    openDialog(
      request,
      commonText[language].share,
      (close) => <Sheet {...{ request, close }} site={siteToShare(request) ?? site} />,
      frame,
    );
}

async function loadBuilder(): Promise<(request: ShareRequest) => void> {
  return (await import("./builder.js")).openBuilder;
}

function Sheet({ request, site, close }: { request: ShareRequest; site: string; close(): void }): VNode {
  const { language, theme } = request;
  const text = { en, zh }[language];
  const url = useLink(request.scene, site);
  const row = useRef<HTMLDivElement>(null);
  const picture = usePicture(request.scene, "png", { language, theme, longer: SIDE });
  const card = picture.value;
  const [builder, setBuilder] = useState<Answer<never>>();
  const sent = [{ url, files: card && [card.file] }, { url }].find((data) => navigator.canShare?.(data));
  const goFurther = (): void => {
    setBuilder({});
    loadBuilder().then(
      (openBuilder) => {
        if (!row.current) return;
        close();
        openBuilder(request);
      },
      (error) => setBuilder({ error: problemOf(error) }),
    );
  };
  return (
    <>
      <Frame picture={picture} language={language} />
      {url && <CopyBox label={commonText[language].link} value={url} language={language} />}
      <LocalNote address={site} language={language} />
      <div class="row" ref={row}>
        {url && sent && (
          <Button action="send" look="primary" onPress={() => navigator.share(sent).catch(() => {})}>
            {text.send}
          </Button>
        )}
        {card ? (
          <a class="button" data-action="save-picture" href={card.source} download={card.file.name}>
            {text.save}
          </a>
        ) : (
          <Button action="save-picture" disabled onPress={() => {}}>
            {text.save}
          </Button>
        )}
      </div>
      <Button action="tab-tag" look="quiet" disabled={builder && !builder.error} onPress={goFurther}>
        {builder && !builder.error ? commonText[language].loading : `${text.further} ›`}
      </Button>
      {builder?.error && <p role="alert">{explain(builder.error, language)}</p>}
    </>
  );
}
