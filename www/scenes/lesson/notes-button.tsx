import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { later } from "../../parts/scene/kind.js";
import { problemOf } from "../../wasm/problem.js";
import { NOTES_WINDOW } from "./notes-start.js";
import type { LessonScene } from "./state.js";
import { lessonText, refuse } from "./strings.js";

const notes = later(() => import("./notes.js"));

/**
 * The lesson and the presenter's window exchange messages. So either can be reloaded, even from a file,
 * where a page cannot reach into a window that it opened before.
 */
export function NotesButton({ lesson }: { lesson: LessonScene }): VNode {
  const { host } = lesson;
  const second = useRef<Window | null>(null);
  const latest = useRef(lesson);
  latest.current = lesson;
  const withCode = (act: (code: NonNullable<typeof notes.loaded>) => void): unknown =>
    notes.load().then(
      () => notes.loaded && act(notes.loaded),
      (error) => host.notify(problemOf(error)),
    );
  useLayoutEffect(() => {
    if (second.current) withCode((code) => code.tell(second.current, latest.current));
  });
  useLayoutEffect(() => {
    const hear = ({ source, data }: MessageEvent): void => {
      if ((source as Window | null)?.opener !== window || data?.kind !== "notes") return;
      second.current = source as Window;
      withCode((code) => code.answer(source as Window, data, latest));
    };
    addEventListener("message", hear);
    return () => {
      removeEventListener("message", hear);
      second.current?.close();
    };
  }, []);
  const press = (): void => {
    if (second.current?.closed === false) second.current.focus();
    else second.current = window.open(location.href, NOTES_WINDOW, "popup,width=560,height=720");
    if (!second.current) host.notify(refuse("NoWindow"));
  };
  return (
    <Button action="notes" look="quiet" label={lessonText[host.language].notesWindow} onPress={press}>
      <Icon name="notes" />
    </Button>
  );
}
