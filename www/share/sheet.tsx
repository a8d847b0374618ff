// What a player sees of sharing. It needs no more of the engine than the game does.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { CopyBox } from "../parts/controls/copy-box.js";
import { type Opener, openDialog } from "../parts/controls/dialog.js";
import { useLink } from "../parts/controls/use-link.js";
import { commonText } from "../parts/language/common.js";
import { explain } from "../parts/language/problems.js";
import type { Scene } from "../parts/scene/scene.js";
import type { Description } from "../parts/storage/description.js";
import { loadPart } from "../wasm/engine.js";
import { type Answer, answerOf, problemOf } from "../wasm/problem.js";
import { cardOf } from "./card.js";
import { LocalNote } from "./local-note.js";
import { depictionOf, type ShareRequest } from "./request.js";

const en = {
  picture: "The board and its score",
  send: "Send…",
  save: "Save the picture",
  further: "Embed or export",
};

const zh: typeof en = {
  picture: "局面和得分",
  send: "发送…",
  save: "保存图片",
  further: "嵌入或导出",
};

/** Shares an element as it is now. With no site to link to, the builder is all that there is. */
export async function openShare(
  element: Element,
  { language, theme, ownsPage, site }: Opener & { site?: string },
  sceneIn: (element: Element) => Scene | undefined,
): Promise<void> {
  const inspect: ShareRequest["inspect"] = (each) => {
    const inside = sceneIn(each);
    const scene = inside && (each as Element & { describe(): Description }).describe();
    return scene && { scene, shown: inside.shown() ?? scene };
  };
  const now = inspect(element);
  if (!now) return;
  const request = { ...now, inspect, language, theme, ownsPage, site };
  if (!site) (await loadBuilder())(request);
  else openDialog(request, commonText[language].share, (close) => <Sheet {...{ request, site, close }} />);
}

async function loadBuilder(): Promise<(request: ShareRequest) => void> {
  return (await Promise.all([import("./builder.js"), loadPart("full")]))[0].openBuilder;
}

function Sheet({ request, site, close }: { request: ShareRequest; site: string; close(): void }): VNode {
  const { language } = request;
  const text = { en, zh }[language];
  const url = useLink(request.scene, site);
  const row = useRef<HTMLDivElement>(null);
  const [card, setCard] = useState<{ source: string; file: File }>();
  const [builder, setBuilder] = useState<Answer<never>>();
  useLayoutEffect(() => {
    const [depiction, themed] = [depictionOf(request), row.current];
    // A still figure need not be of a board that can be played.
    if (depiction && themed) setCard(answerOf(() => cardOf(depiction, themed)).value);
  }, []);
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
      {card && <img class="card" src={card.source} alt={text.picture} />}
      {url && <CopyBox label={commonText[language].link} value={url} language={language} />}
      <LocalNote address={site} language={language} />
      <div class="row" ref={row}>
        {url && sent && (
          <Button action="send" look="primary" onPress={() => navigator.share(sent).catch(() => {})}>
            {text.send}
          </Button>
        )}
        {card && (
          <a class="button" data-action="save-picture" href={card.source} download={card.file.name}>
            {text.save}
          </a>
        )}
      </div>
      <Button action="tab-tag" look="quiet" disabled={builder && !builder.error} onPress={goFurther}>
        {builder && !builder.error ? commonText[language].loading : `${text.further} ›`}
      </Button>
      {builder?.error && <p role="alert">{explain(builder.error, language)}</p>}
    </>
  );
}
