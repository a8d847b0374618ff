import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { flattened, WithFormulas } from "../../parts/formula/view.js";
import { LANGUAGES } from "../../parts/language/language.js";
import { factsOf } from "./facts.js";
import { inLanguage } from "./format.js";
import type { LessonScene } from "./state.js";
import { Still } from "./still.js";
import { lessonText, refuse } from "./strings.js";

const PAGE_STYLE =
  "margin:20px;background:#f6f2ea;color:#1d2733;font:1.125rem/1.4 system-ui,sans-serif;white-space:pre-line";

/** Opens the presenter's window, and keeps it in step. The page draws into it, so it works from a file too. */
export function NotesButton({ lesson }: { lesson: LessonScene }): VNode {
  const { host, course, script } = lesson;
  const text = lessonText[host.language];
  const second = useRef<Window | null>(null);
  const draw = (): void => {
    if (!second.current || second.current.closed) return;
    const { document } = second.current;
    [document.title, document.documentElement.lang] = [text.notes, LANGUAGES[host.language].tag];
    render(notesView(lesson), document.body);
  };
  const latest = useRef(draw);
  latest.current = draw;
  useLayoutEffect(draw, [lesson.index, lesson.visit, host.language]);
  useLayoutEffect(() => {
    const close = (): void => second.current?.close();
    addEventListener("pagehide", close);
    return () => {
      removeEventListener("pagehide", close);
      close();
    };
  }, []);
  const open = (): void => {
    if (second.current && !second.current.closed) {
      second.current.focus();
      return;
    }
    second.current = window.open("", "", "popup,width=560,height=720");
    if (!second.current) {
      host.notify(refuse("NoWindow"));
      return;
    }
    second.current.document.body.style.cssText = PAGE_STYLE;
    // A clicker types into whichever window is in front.
    second.current.addEventListener("keydown", (event) => {
      const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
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
    });
    draw();
    if (script.isBuiltIn)
      course.load().then(
        () => latest.current(),
        () => {},
      );
  };
  return (
    <Button action="notes" look="quiet" label={text.notesWindow} onPress={open}>
      <Icon name="notes" />
    </Button>
  );
}

function notesView(lesson: LessonScene): VNode {
  const { host, step, steps, index, script, course } = lesson;
  const { language } = host;
  const text = lessonText[language];
  const notes = inLanguage(script.isBuiltIn ? course.loaded?.NOTES[step.key] : step.notes, language);
  const next = steps[index + 1];
  const title = inLanguage(next?.title, language);
  const fill = (words: string): string => (next ? factsOf(next, host).fill(words) : words);
  return (
    <main>
      <h1 dir="auto">
        {index + 1}.{" "}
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
