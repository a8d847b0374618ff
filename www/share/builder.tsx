import { type ComponentChildren, h, render, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Description } from "../element/scene.js";
import { isExhibit } from "../extras/kit.js";
import { SUBJECTS, type Subject } from "../figure/subjects.js";
import builderStyles from "../generated/builder.css.txt";
import { writeLink } from "../store/link.js";
import { LANGUAGE_TAGS } from "../text/language.js";
import { shareText } from "../text/share.js";
import { Button } from "../ui/button.js";
import { CopyBox } from "../ui/copy-box.js";
import { download } from "../ui/files.js";
import { Icon } from "../ui/icon.js";
import { adoptStyles } from "../ui/styles.js";
import { attributesFor, type Choices, figureFor, modesFor } from "./choices.js";
import { Pictures, withFigure } from "./pictures.js";
import type { ShareRequest } from "./request.js";
import { iframeSnippet, tagSnippet } from "./snippets.js";

const TABS = ["link", "tag", "iframe", "picture"] as const;

/** The controls that are worth a choice in each mode. */
const OPTIONAL_CONTROLS: Record<string, (keyof typeof shareText.en.controlNames)[]> = {
  play: ["score", "note", "clicks", "undo", "redo", "restart", "hint", "speed", "sound"],
  lab: ["score", "tools", "panel", "playback", "undo", "redo", "restart", "speed", "sound"],
  demo: ["panel", "playback", "speed", "sound"],
  lesson: ["panel", "playback", "speed", "sound"],
};

/** Opens "Share or embed" over the page. Closing it leaves nothing behind. */
export function openBuilder(request: ShareRequest): void {
  const holder = document.createElement("div");
  const shadow = holder.attachShadow({ mode: "open" });
  const close = (): void => {
    render(null, shadow);
    holder.remove();
  };
  // Keys pressed in the dialog are for neither the board nor the page behind it.
  holder.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(holder);
  adoptStyles(shadow, builderStyles);
  render(h(Builder, { request, onClose: close }), shadow);
  shadow.querySelector("dialog")?.showModal();
}

function Builder({ request, onClose }: { request: ShareRequest; onClose: () => void }): VNode {
  const { scene, board, language, site } = request;
  const text = shareText[language];
  const dialog = useRef<HTMLDialogElement>(null);
  const [tab, setTab] = useState<(typeof TABS)[number]>(site ? "link" : "tag");
  const subject = SUBJECTS.find((name) => name === board.show) ?? "board";
  const [chosen, setChosen] = useState<Choices>({
    mode: scene.mode ?? "play",
    subject,
    theme: "",
    lang: "",
    autoplay: true,
  });
  const [script, setScript] = useState("ten-steps.js");
  const [host, setHost] = useState(site?.startsWith("http") ? new URL(".", site).href : "");

  const choose = (change: Partial<Choices>): void => setChosen({ ...chosen, ...change });
  const choices = tab === "picture" ? { ...chosen, mode: "figure", theme: chosen.theme || "light" } : chosen;
  const attributes = tab === "link" ? scene : attributesFor(scene, board, choices);
  const figure = figureFor(board, choices);
  const fallback = useMemo(() => {
    const picture = (show: string): Uint8Array =>
      withFigure({ ...figure, show, width: 240 }, (made) => made.png());
    try {
      return picture(choices.mode === "figure" ? choices.subject : "board");
    } catch {
      // The preview says why this start has no such table.
      return picture("board");
    }
  }, [choices.mode, choices.subject, choices.theme]);

  const select = (
    label: string,
    value: string,
    options: [string, string][],
    onPick: (value: string) => void,
  ): VNode => (
    <label class="field">
      {label}
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  const input = (label: string, value: string, onEdit: (value: string) => void): VNode => (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        spellcheck={false}
        onInput={(event) => onEdit(event.currentTarget.value)}
      />
    </label>
  );
  const tick = (name: string, checked: boolean, onTick: (checked: boolean) => void): VNode => (
    <label key={name} class="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onTick(event.currentTarget.checked)} />{" "}
      {name}
    </label>
  );
  // A frame cannot see the page around it.
  const unset = tab === "iframe" ? text.asBrowser : text.asHost;
  const address = /^\w+:/.test(host.trim()) ? host.trim() : `https://${host.trim()}`;
  const shown = choices.controls ?? request.usualControls[choices.mode] ?? [];
  const optional = OPTIONAL_CONTROLS[choices.mode];
  const modeNames: Record<string, string> = text.modeNames;
  const options = (
    <>
      <div class="row">
        {tab !== "picture" &&
          modesFor(scene).length > 1 &&
          select(
            text.mode,
            choices.mode,
            modesFor(scene).map((mode) => [mode, modeNames[mode] ?? mode]),
            (mode) => choose({ mode, controls: undefined }),
          )}
        {choices.mode === "figure" &&
          select(
            text.subject,
            choices.subject,
            SUBJECTS.map((name) => [name, text.subjectNames[name]]),
            (name) => choose({ subject: name as Subject }),
          )}
        {select(
          text.theme,
          choices.theme,
          [
            ...(tab === "picture" ? [] : [["", unset] as [string, string]]),
            ["light", text.light],
            ["dark", text.dark],
          ],
          (theme) => choose({ theme }),
        )}
        {choices.mode !== "figure" &&
          select(
            text.language,
            choices.lang,
            [
              ["", unset],
              ["en", "English"],
              ["zh", "中文"],
            ],
            (lang) => choose({ lang }),
          )}
      </div>
      {choices.mode === "demo" && tick(text.autoplay, choices.autoplay, (autoplay) => choose({ autoplay }))}
      {optional && (
        <details>
          <summary>{text.controls}</summary>
          <div class="row">
            {optional.map((control) =>
              tick(text.controlNames[control], shown.includes(control), (on) =>
                choose({ controls: on ? [...shown, control] : shown.filter((other) => other !== control) }),
              ),
            )}
          </div>
        </details>
      )}
    </>
  );

  const localNote = (address: string): ComponentChildren =>
    /^file:|^https?:\/\/(localhost|127\.|\[::1\])/.test(address) && <p class="say">{text.onlyHere}</p>;
  const panels: Record<typeof tab, () => ComponentChildren> = {
    link: () =>
      site && [
        <CopyBox
          key="link"
          label={text.tabs.link}
          value={new URL(writeLink(scene), site).href}
          language={language}
          rows={4}
        />,
        localNote(site),
      ],
    tag: () => (
      <>
        <p class="say">{text.tagNote}</p>
        <ScriptDownload address={request.script} label={text.downloadScript} />
        {(isExhibit(choices.mode) || choices.mode === "lesson") && (
          <p class="say">
            {text.needsExtras}{" "}
            <a href={request.script.replace(/\.js$/, "-extras.js")} download>
              ten-steps-extras.js
            </a>
          </p>
        )}
        {request.script.startsWith("file:") && !document.getElementById("embed-script") && (
          <p class="say">{text.scriptOnDisk}</p>
        )}
        {input(text.scriptAddress, script, setScript)}
        <CopyBox
          label={text.tabs.tag}
          value={tagSnippet(script, attributes, {
            png: board.size ? fallback : undefined,
            alt: !board.size
              ? text.frameTitle
              : text.pictureOf(
                  board.size,
                  text.subjectNames[choices.mode === "figure" ? choices.subject : "board"],
                ),
          })}
          language={language}
          rows={4}
        />
      </>
    ),
    iframe: () => (
      <>
        <p class="say">{text.iframeNote}</p>
        {input(text.siteAddress, host, setHost)}
        {isWebAddress(address) && (
          <CopyBox
            label={text.tabs.iframe}
            value={iframeSnippet(address.replace(/(?<!\/|\.html)$/, "/"), attributes, text.frameTitle)}
            language={language}
            rows={4}
          />
        )}
        {localNote(host)}
      </>
    ),
    picture: () => <Pictures options={figure} from={Number(board.from ?? 0)} language={language} />,
  };

  return (
    <dialog
      ref={dialog}
      aria-label={text.title}
      lang={LANGUAGE_TAGS[language]}
      data-theme={request.theme}
      onClose={onClose}
    >
      <div class="top">
        <h2>{text.title}</h2>
        <Button action="close" look="quiet" label={text.close} onPress={() => dialog.current?.close()}>
          <Icon name="close" />
        </Button>
      </div>
      <div class="form">
        <div class="row tabs">
          {TABS.filter((name) => (name === "link" ? site : name !== "picture" || board.size)).map((name) => (
            <Button key={name} action={`tab-${name}`} pressed={name === tab} onPress={() => setTab(name)}>
              {text.tabs[name]}
            </Button>
          ))}
        </div>
        {tab !== "link" && options}
        {panels[tab]()}
      </div>
      <Preview attributes={attributes} label={text.preview} />
    </dialog>
  );
}

function isWebAddress(text: string): boolean {
  try {
    return new URL(text).protocol.startsWith("http");
  } catch {
    return false;
  }
}

/** The real element, with the very attributes that will be copied. */
function Preview({ attributes, label }: { attributes: Description; label: string }): VNode {
  const frame = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = document.createElement("ten-steps");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    frame.current?.replaceChildren(element);
  }, [JSON.stringify(attributes)]);
  return <section class="preview" aria-label={label} ref={frame} />;
}

/** The offline file carries the script inside it, and a site has it beside the page. */
function ScriptDownload({ address, label }: { address: string; label: string }): VNode {
  const saveInlined = (event: Event): void => {
    const inlined = document.getElementById("embed-script")?.textContent;
    if (!inlined) return;
    event.preventDefault();
    download("ten-steps.js", new Blob([inlined], { type: "text/javascript" }));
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
