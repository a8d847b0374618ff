// The presenter's window. The page draws into it, so it works from a file too.
import { render, type VNode } from "preact";
import { keyOf } from "../../parts/controls/keys.js";
import { flattened, WithFormulas } from "../../parts/formula/view.js";
import { LANGUAGES, type Translated } from "../../parts/language/language.js";
import { answerOf } from "../../wasm/problem.js";
import { factsOf } from "./facts.js";
import { inLanguage } from "./format.js";
import { numberOf } from "./script.js";
import type { LessonScene } from "./state.js";
import { Still } from "./still.js";
import { lessonText } from "./strings.js";

const en = {
  noNotes: "This step has no notes.",
  comingUp: "Next",
  theEnd: "This is the last step.",
  noFullScreen:
    "The browser allows full screen only from the lecture’s own window. Click that window, and press F.",
};

const zh: typeof en = {
  noNotes: "这一页没有讲稿。",
  comingUp: "下一页",
  theEnd: "这是最后一页。",
  noFullScreen: "浏览器只允许在讲座窗口里进入全屏。请点一下那个窗口，再按 F。",
};

const TEXT: Translated<typeof en> = { en, zh };

const PAGE_STYLE =
  "margin:20px;background:#f6f2ea;color:#1d2733;font:1.125rem/1.4 system-ui,sans-serif;white-space:pre-line";
/** A window says nothing when it is reloaded or closed, so it is looked at this often. */
const LOOK_MILLISECONDS = 250;

/** Keeps a window in step with a lesson, until `stop`. */
export function furnish(
  second: Window,
  first: LessonScene,
  onClosed: () => void,
): { draw(lesson: LessonScene): void; stop(): void } {
  let lesson = first;
  let furnished: Document | undefined;
  let isRefused = false;
  const draw = (latest = lesson): void => {
    lesson = latest;
    if (!furnished?.defaultView) return;
    const { language } = lesson.host;
    [furnished.title, furnished.documentElement.lang] = [lessonText[language].notes, LANGUAGES[language].tag];
    isRefused &&= !document.fullscreenElement;
    render(notesView(lesson, isRefused), furnished.body);
  };
  // A clicker types into whichever window is in front.
  const passOn = (event: KeyboardEvent): void => {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
    const asksForScreen =
      ["f", "F5"].includes(keyOf(event)) && !ctrlKey && !metaKey && !document.fullscreenElement;
    const copy = new KeyboardEvent("keydown", {
      key,
      code,
      shiftKey,
      ctrlKey,
      metaKey,
      altKey,
      cancelable: true,
    });
    if (!dispatchEvent(copy)) event.preventDefault();
    setTimeout(() => {
      isRefused = asksForScreen;
      draw();
    }, LOOK_MILLISECONDS);
  };
  const look = (): void => {
    if (second.closed) {
      clearInterval(timer);
      onClosed();
      return;
    }
    // Until it has reached its blank page, it may be out of our reach.
    const page = answerOf(() => second.document.body && second.document).value;
    if (!page || page === furnished) return;
    furnished = page;
    page.body.replaceChildren();
    page.body.style.cssText = PAGE_STYLE;
    page.onkeydown = passOn;
    draw();
  };
  const timer = setInterval(look, LOOK_MILLISECONDS);
  look();
  if (lesson.script.isBuiltIn)
    lesson.course.load().then(
      () => draw(),
      () => {},
    );
  return { draw, stop: () => clearInterval(timer) };
}

function notesView(lesson: LessonScene, isRefused: boolean): VNode {
  const { host, step, steps, index, script, course } = lesson;
  const { language } = host;
  const text = TEXT[language];
  const notes = inLanguage(script.isBuiltIn ? course.loaded?.NOTES[step.key] : step.notes, language);
  const next = steps[index + 1];
  const title = inLanguage(next?.title, language);
  const fill = (words: string): string => (next ? factsOf(next, host).fill(words) : words);
  return (
    <main>
      {isRefused && (
        <p role="alert" style={{ padding: "0.5em", background: "#fff", borderLeft: "4px solid #dc4226" }}>
          {text.noFullScreen}
        </p>
      )}
      <h1 dir="auto">
        {numberOf(script, index)}.{" "}
        <WithFormulas text={inLanguage(step.title, language)} fill={(words) => lesson.read(words)} />
      </h1>
      <p dir="auto" style={{ minHeight: "5em", fontSize: "1.4em" }}>
        <WithFormulas text={notes || text.noNotes} fill={(words) => lesson.read(words)} />
      </p>
      <hr />
      <h2>
        <WithFormulas text={next ? `${text.comingUp}: ${title}` : text.theEnd} fill={fill} />
      </h2>
      {next && <Still scene={next.scene} language={language} label={flattened(title, fill)} width={480} />}
    </main>
  );
}
