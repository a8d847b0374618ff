import { h, render, type VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { Icon } from "../parts/controls/icon.js";
import { adoptStyles } from "../parts/controls/styles.js";
import { LANGUAGES } from "../parts/language/language.js";
import { areAlike } from "../parts/storage/description.js";
import { GALLERY } from "../scenes/gallery.js";
import { IframeTab, LinkTab } from "./addresses.js";
import styles from "./builder.css";
import {
  attributesFor,
  type Choices,
  depictionOf,
  type FormProps,
  omissionsOf,
  type ShareRequest,
  STILL,
  TABS,
  type Tab,
} from "./choices.js";
import { Gallery } from "./gallery.js";
import { Options } from "./options.js";
import { PictureTab } from "./pictures.js";
import { Preview } from "./preview.js";
import { shareText } from "./strings.js";
import { TagTab } from "./tag.js";

/** A ready figure that has been played in is none of the gallery's any more. */
const CHANGED = "changed";
const CONTENTS = { link: LinkTab, tag: TagTab, iframe: IframeTab, picture: PictureTab };

/** Opens "Share or embed" over the page. Closing it leaves nothing behind. */
export function openBuilder(request: ShareRequest): void {
  const holder = document.createElement("div");
  const shadow = holder.attachShadow({ mode: "open" });
  const close = (): void => {
    removeEventListener("popstate", close);
    render(null, shadow);
    holder.remove();
  };
  // Keys pressed in the dialog are for neither the board nor the page behind it.
  holder.addEventListener("keydown", (event) => event.stopPropagation());
  // It is of the place that it was opened on. A change of hash is one of these too.
  addEventListener("popstate", close);
  document.body.append(holder);
  adoptStyles(shadow, [styles]);
  render(h(Builder, { request, onClose: close }), shadow);
  shadow.querySelector("dialog")?.showModal();
}

function Builder({ request: given, onClose }: { request: ShareRequest; onClose: () => void }): VNode {
  const [request, setRequest] = useState(given);
  const [ready, setReady] = useState<string>();
  const { scene, language, site } = request;
  const text = shareText[language];
  const dialog = useRef<HTMLDialogElement>(null);
  const [tab, setTab] = useState<Tab>(site ? "link" : "tag");
  const depiction = depictionOf(request);
  const [chosen, setChosen] = useState<Choices>({
    form: scene.mode ?? "",
    figure: depiction?.usual ?? "board",
    theme: "",
    lang: "",
    autoplay: true,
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
  const start = (next: ShareRequest, figure = depictionOf(next)?.usual ?? "board"): void => {
    setRequest(next);
    setChosen({
      ...chosen,
      form: next.scene.mode ?? "",
      figure,
      controls: next.scene.mode === chosen.form ? chosen.controls : undefined,
    });
  };
  const pick = (name?: string): void => {
    const scene = GALLERY[name ?? ""]?.scene;
    setReady(name);
    start(scene ? { ...given, scene, shown: scene } : given);
    if (scene && tab === "link") setTab("tag");
  };
  const followPreview = (element: HTMLElement): void => {
    const now = given.inspect(element);
    // A still picture changes nothing, and a form with no date must not gain one.
    const isFixed = now?.scene.mode === STILL.mode || omissionsOf(request, chosen).includes("date");
    if (now && !isFixed && !areAlike(now.scene, scene)) {
      if (ready) setReady(CHANGED);
      start({ ...given, ...now });
    } else setChosen({ ...chosen });
  };
  const Contents = CONTENTS[tab];
  const omissions = tab === "link" ? [] : omissionsOf(request, form.choices);
  return (
    <dialog
      ref={dialog}
      aria-label={text.title}
      lang={LANGUAGES[language].tag}
      data-theme={request.theme}
      onClose={onClose}
    >
      <div class="top">
        <h2>{text.title}</h2>
        <Button action="close" look="quiet" label={text.close} onPress={() => dialog.current?.close()}>
          <Icon name="close" />
        </Button>
      </div>
      <Gallery language={language} chosen={ready} onPick={pick} />
      <div class="form">
        <div class="row tabs">
          {TABS.filter((name) => (name === "link" ? site : name !== "picture" || depiction)).map((name) => (
            <Button key={name} action={`tab-${name}`} pressed={name === tab} onPress={() => setTab(name)}>
              {text.tabs[name]}
            </Button>
          ))}
        </div>
        {tab !== "link" && <Options {...form} tab={tab} />}
        {omissions.map((omission) => (
          <p key={omission} class="say">
            {text.leftOut[omission]}
          </p>
        ))}
        <Contents {...form} />
      </div>
      <Preview
        attributes={tab === "link" ? scene : attributesFor(request, form.choices)}
        label={text.preview}
        onUse={followPreview}
      />
    </dialog>
  );
}
