import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { openDialog } from "../parts/controls/dialog.js";
import { commonText } from "../parts/language/common.js";
import { type Description, described } from "../parts/storage/description.js";
import { GALLERY } from "../scenes/gallery.js";
import styles from "./builder.css";
import {
  attributesFor,
  type Choices,
  type FormProps,
  isPaused,
  omissionsOf,
  STILL,
  TABS,
  type Tab,
} from "./choices.js";
import { Gallery } from "./gallery.js";
import { IframeTab } from "./iframe.js";
import { Options } from "./options.js";
import { PictureTab } from "./pictures.js";
import { Preview } from "./preview.js";
import { depictionOf, type ShareRequest } from "./request.js";
import { shareText } from "./strings.js";
import { TagTab } from "./tag.js";

/** A ready figure that has been played in is none of the gallery's any more. */
const CHANGED = "changed";
const CONTENTS = { tag: TagTab, iframe: IframeTab, picture: PictureTab };

/** Where the preview happens to be paused is no part of what is copied. */
function unpaused(scene: Description): Description {
  return described({ ...scene, turn: !isPaused(scene) && scene.turn });
}

/** The authors' part of sharing: a tag, an iframe or a file. */
export function openBuilder(request: ShareRequest): void {
  openDialog(request, commonText[request.language].share, () => <Builder given={request} />, styles);
}

function Builder({ given }: { given: ShareRequest }): VNode {
  const [request, setRequest] = useState(given);
  const [ready, setReady] = useState<string>();
  const { scene, language, site } = request;
  const text = shareText[language];
  const [tab, setTab] = useState<Tab>("tag");
  const depiction = depictionOf(request);
  const [chosen, setChosen] = useState<Choices>({
    form: scene.mode ?? "",
    figure: depiction?.usual ?? "board",
    theme: "",
    lang: "",
    autoplay: !isPaused(scene),
    script: "ten-steps.js",
    site: site?.startsWith("http") ? new URL(".", site).href : "",
  });
  const form: FormProps = {
    request,
    choices:
      tab === "picture"
        ? { ...chosen, form: STILL.mode, controls: undefined, theme: chosen.theme || "light" }
        : chosen,
    onChoose: (change) => setChosen({ ...chosen, ...change }),
  };
  const start = (next: ShareRequest, autoplay = chosen.autoplay): void => {
    setRequest(next);
    setChosen({
      ...chosen,
      form: next.scene.mode ?? "",
      figure: depictionOf(next)?.usual ?? "board",
      autoplay,
      controls: next.scene.mode === chosen.form ? chosen.controls : undefined,
    });
  };
  const pick = (name?: string): void => {
    const { scene = given.scene } = GALLERY[name ?? ""] ?? {};
    setReady(name);
    start(name ? { ...given, scene, shown: scene } : given, !isPaused(scene));
  };
  const followPreview = (now: Pick<ShareRequest, "scene" | "shown">): void => {
    // A still picture changes nothing, and a form with no date must not gain one.
    if (now.scene.mode === STILL.mode || omissionsOf(request, chosen).includes("date"))
      setChosen({ ...chosen });
    else {
      if (ready) setReady(CHANGED);
      start({ ...given, scene: unpaused(now.scene), shown: unpaused(now.shown) });
    }
  };
  const Contents = CONTENTS[tab];
  return (
    <>
      <Gallery language={language} chosen={ready} onPick={pick} />
      <div class="form">
        <div class="row tabs">
          {TABS.filter((name) => name !== "picture" || depiction).map((name) => (
            <Button key={name} action={`tab-${name}`} pressed={name === tab} onPress={() => setTab(name)}>
              {text.tabs[name]}
            </Button>
          ))}
        </div>
        <Options {...form} tab={tab} />
        {omissionsOf(request, form.choices).map((omission) => (
          <p key={omission} class="say">
            {text.leftOut[omission]}
          </p>
        ))}
        <Contents {...form} />
      </div>
      <Preview
        attributes={attributesFor(request, form.choices)}
        label={text.preview}
        inspect={given.inspect}
        onWork={followPreview}
      />
    </>
  );
}
