import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { answerOf, problemOf } from "../../wasm/problem.js";
import type { LessonScene } from "./state.js";
import { lessonText, refuse } from "./strings.js";

/** The key in the tab's storage under which the window's name waits out a reload. */
const REMEMBERED = "ten-steps-notes";

/** Opens the presenter's window, or after a reload takes up the one that is still open. */
export function NotesButton({ lesson }: { lesson: LessonScene }): VNode {
  const { host } = lesson;
  const held = useRef<{ second: Window; draw?(lesson: LessonScene): void; stop?(): void }>(undefined);
  const latest = useRef(lesson);
  latest.current = lesson;
  const remember = (name: string): unknown => answerOf(() => sessionStorage.setItem(REMEMBERED, name));
  const open = (name: string): boolean => {
    // Sending it to a blank page makes it ours again, even from a file.
    const second = window.open("about:blank", name, "popup,width=560,height=720");
    remember(second ? name : "");
    if (!second) return false;
    held.current?.stop?.();
    const mine = { second };
    held.current = mine;
    import("./notes.js").then(
      (code) =>
        held.current === mine &&
        Object.assign(
          mine,
          code.furnish(second, latest.current, () => remember("")),
        ),
      (error) => host.notify(problemOf(error)),
    );
    return true;
  };
  useLayoutEffect(() => held.current?.draw?.(lesson), [lesson, lesson.index, lesson.visit, host.language]);
  useLayoutEffect(() => {
    const name = answerOf(() => sessionStorage.getItem(REMEMBERED)).value;
    if (name) open(name);
    return () => {
      held.current?.stop?.();
      held.current?.second.close();
      held.current = undefined;
      remember("");
    };
  }, []);
  const press = (): void => {
    if (held.current?.second.closed === false) held.current.second.focus();
    else if (!open(`notes${Date.now()}`)) host.notify(refuse("NoWindow"));
  };
  return (
    <Button action="notes" look="quiet" label={lessonText[host.language].notesWindow} onPress={press}>
      <Icon name="notes" />
    </Button>
  );
}
