import { render, type VNode } from "preact";
import { keyOf } from "../../parts/controls/keys.js";
import { flattened, WithFormulas } from "../../parts/formula/view.js";
import { LANGUAGES, type Language, type Translated } from "../../parts/language/language.js";
import type { Description } from "../../parts/storage/description.js";
import { answerOf } from "../../wasm/problem.js";
import { Still } from "./still.js";

/** Text, and the number for each name in braces. */
export interface Wording {
  text: string;
  numbers: Record<string, string>;
}

export interface Card {
  language: Language;
  number: string;
  title: Wording;
  notes: Wording;
  next?: { title: Wording; scene: Description };
  isFullScreen: boolean;
}

export interface Request {
  kind: "notes";
  isEmpty: boolean;
  key?: KeyboardEventInit;
}

const en = {
  title: "Notes",
  noNotes: "This step has no notes.",
  comingUp: "Next",
  theEnd: "This is the last step.",
  noFullScreen:
    "The browser allows full screen only from the lecture’s own window. Click that window, and press F.",
};

const zh: typeof en = {
  title: "讲稿",
  noNotes: "这一页没有讲稿。",
  comingUp: "下一页",
  theEnd: "这是最后一页。",
  noFullScreen: "浏览器只允许在讲座窗口里进入全屏。请点一下那个窗口，再按 F。",
};

const TEXT: Translated<typeof en> = { en, zh };

const PAGE_STYLE =
  "all:revert;margin:20px;background:#f6f2ea;color:#1d2733;font:1.125rem/1.4 system-ui,sans-serif;white-space:pre-line";
/** A lecture that was reloaded no longer knows of this window, so it is called this often. */
const CALL_MILLISECONDS = 200;

export async function showNotes(): Promise<void> {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const lecture: Window = window.opener;
  const origin = location.protocol === "file:" ? "*" : "/";
  let card: Card | undefined;
  let isRefused = false;
  const draw = (): void => {
    if (!card) return;
    [document.title, document.documentElement.lang] = [
      TEXT[card.language].title,
      LANGUAGES[card.language].tag,
    ];
    isRefused &&= !card.isFullScreen;
    render(notesView(card, isRefused), document.body);
  };
  const call = (key?: KeyboardEventInit, more?: object): void => {
    const request: Request = { kind: "notes", isEmpty: !card, key };
    lecture.postMessage(request, { targetOrigin: origin, ...more });
  };
  // A clicker types into whichever window is in front.
  const passOn = (event: KeyboardEvent): void => {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
    const pressed = { key, code, shiftKey, ctrlKey, metaKey, altKey };
    const isPlain = !ctrlKey && !metaKey && !altKey;
    const asksForScreen = isPlain && ["f", "F5"].includes(keyOf(event)) && !card?.isFullScreen;
    event.stopImmediatePropagation();
    if (isPlain && /^(.|F5|Page.*|Arrow.*|Home|End)$/.test(key)) event.preventDefault();
    // Some browsers let a key's permission for full screen be passed on with it.
    if (!asksForScreen || answerOf(() => call(pressed, { delegate: "fullscreen" })).error) call(pressed);
    setTimeout(() => {
      isRefused = asksForScreen;
      draw();
    }, 3 * CALL_MILLISECONDS);
  };
  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]")) sheet.remove();
  document.body.replaceChildren();
  document.body.style.cssText = PAGE_STYLE;
  addEventListener("keydown", passOn, { capture: true });
  addEventListener("message", ({ source, data }) => {
    if (source !== lecture || !data?.notes) return;
    card = data;
    draw();
  });
  setInterval(() => (lecture.closed ? close() : call()), CALL_MILLISECONDS);
  call();
}

function notesView({ language, number, title, notes, next }: Card, isRefused: boolean): VNode {
  const text = TEXT[language];
  const filler =
    ({ numbers }: Wording) =>
    (words: string): string =>
      words.replace(/[{｛]\w+[}｝]/g, (name) => numbers[name] ?? name);
  return (
    <main>
      {isRefused && (
        <p role="alert" style={{ padding: "0.5em", background: "#fff", borderLeft: "4px solid #dc4226" }}>
          {text.noFullScreen}
        </p>
      )}
      <h1 dir="auto">
        {number}. <WithFormulas text={title.text} fill={filler(title)} />
      </h1>
      <p dir="auto" style={{ minHeight: "5em", fontSize: "1.4em" }}>
        <WithFormulas text={notes.text || text.noNotes} fill={filler(notes)} />
      </p>
      <hr />
      <h2>
        {next ? (
          <WithFormulas text={`${text.comingUp}: ${next.title.text}`} fill={filler(next.title)} />
        ) : (
          text.theEnd
        )}
      </h2>
      {next && (
        <Still
          scene={next.scene}
          language={language}
          label={flattened(next.title.text, filler(next.title))}
          width={480}
        />
      )}
    </main>
  );
}
