import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { openDialog } from "../parts/controls/dialog.js";
import { commonText } from "../parts/language/common.js";
import { plays } from "../parts/picture/take.js";
import { type Description, described } from "../parts/storage/description.js";
import { GALLERY } from "../scenes/gallery.js";
import { catalogue } from "../scenes/loader.js";
import styles from "./builder.css";
import {
  attributesFor,
  type Choices,
  type FormProps,
  formatsFor,
  isPaused,
  lookOf,
  omissionOf,
  picturedIn,
  TABS,
  type Tab,
} from "./choices.js";
import { Gallery } from "./gallery.js";
import { IframeTab } from "./iframe.js";
import { Options } from "./options.js";
import { PictureOptions } from "./picture-options.js";
import { PictureExport } from "./pictures.js";
import { Preview } from "./preview.js";
import type { ShareRequest } from "./request.js";
import { scriptFor } from "./script.js";
import { STILL } from "./still.js";
import { shareText } from "./strings.js";
import { TagTab } from "./tag.js";
import { useWork } from "./use-work.js";

/** A ready figure that has been played in is none of the gallery's any more. */
const CHANGED = "changed";

/** Where the preview happens to be paused is no part of what is copied. */
function unpaused(scene: Description): Description {
  return described({ ...scene, turn: !isPaused(scene) && scene.turn });
}

/** The authors' part of sharing: a tag, an iframe or a file. */
export function openBuilder(request: ShareRequest): void {
  openDialog(request, commonText[request.language].share, () => <Builder given={request} />, styles);
}

/** Whether what the Picture tab is of plays. The last answer stands until the next, so that buttons stay put. */
function usePlays(request: ShareRequest, choices: Choices, isAsked: boolean): boolean {
  const scene = isAsked && picturedIn(request, choices);
  const { value, error } = useWork(scene, ({ signal }) =>
    scene ? plays(catalogue, scene, { ...lookOf(request, choices), signal }) : undefined,
  );
  const known = useRef(false);
  known.current = value ?? (known.current && !error);
  return known.current;
}

function Builder({ given }: { given: ShareRequest }): VNode {
  const [request, setRequest] = useState(given);
  const [ready, setReady] = useState<string>();
  const { scene, language, site } = request;
  const text = shareText[language];
  const [tab, setTab] = useState<Tab>("tag");
  const [chosen, setChosen] = useState<Choices>({
    form: scene.mode ?? "",
    theme: "",
    lang: "",
    autoplay: !isPaused(scene),
    script: scriptFor(request).source,
    site: site?.startsWith("http") ? new URL(".", site).href : "",
    format: "png",
    width: "",
    transparent: false,
    strip: false,
  });
  const isPlayed = usePlays(request, chosen, tab === "picture");
  const form: FormProps = {
    request,
    choices: formatsFor(request, isPlayed).includes(chosen.format) ? chosen : { ...chosen, format: "png" },
    onChoose: (change) => setChosen({ ...chosen, ...change }),
  };
  const start = (next: ShareRequest, autoplay = chosen.autoplay): void => {
    setRequest(next);
    setChosen({
      ...chosen,
      form: next.scene.mode ?? "",
      figure: undefined,
      autoplay,
      controls: next.scene.mode === chosen.form ? chosen.controls : undefined,
    });
  };
  const pick = (name?: string): void => {
    const { scene = given.scene } = GALLERY[name ?? ""] ?? {};
    setReady(name);
    start(name ? { ...given, scene, shown: scene, isReady: true } : given, !isPaused(scene));
  };
  const followPreview = (now: Pick<ShareRequest, "scene" | "shown">): void => {
    // A still picture changes nothing, and a form with no date must not gain one.
    if (now.scene.mode === STILL.mode || omissionOf(request, chosen) === "date") setChosen({ ...chosen });
    else {
      if (ready) setReady(CHANGED);
      start({ ...given, scene: unpaused(now.scene), shown: unpaused(now.shown) });
    }
  };
  const omission = omissionOf(request, chosen);
  return (
    <>
      <Gallery language={language} chosen={ready} onPick={pick} />
      <div class="form">
        <div class="row tabs">
          {TABS.map((name) => (
            <Button key={name} action={`tab-${name}`} pressed={name === tab} onPress={() => setTab(name)}>
              {text.tabs[name]}
            </Button>
          ))}
        </div>
        {tab === "picture" ? (
          <PictureOptions {...form} plays={isPlayed} />
        ) : (
          <>
            <Options {...form} tab={tab} />
            {omission && <p class="say">{text.leftOut[omission]}</p>}
            {tab === "tag" ? <TagTab {...form} /> : <IframeTab {...form} />}
          </>
        )}
      </div>
      {tab === "picture" ? (
        <PictureExport {...form} plays={isPlayed} />
      ) : (
        <Preview
          attributes={attributesFor(request, chosen)}
          label={text.preview}
          inspect={given.inspect}
          onWork={followPreview}
        />
      )}
    </>
  );
}
