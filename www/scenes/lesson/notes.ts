// What a lesson tells the presenter's window, and what it does when that window asks.
import type { Facts } from "../../parts/scene/facts.js";
import { answerOf } from "../../wasm/problem.js";
import { factsOf } from "./facts.js";
import { asShown, inLanguage, type Text } from "./format.js";
import type { Card, Request, Wording } from "./notes-window.js";
import { numberOf } from "./script.js";
import type { LessonScene } from "./state.js";
import { loadNotes, notesOf } from "./taught.js";

/** A lesson is drawn on every frame, and its card changes far less often. */
const told = new WeakMap<Window, unknown[]>();

function cardOf(lesson: LessonScene): Card {
  const { host, step, steps, index, script, visit } = lesson;
  const { language } = host;
  const worded = (given: Text | undefined, facts?: Facts): Wording => {
    const text = inLanguage(given, language);
    const names = new Set(text.match(/[{｛]\w+[}｝]/g));
    return { text, numbers: Object.fromEntries([...names].map((name) => [name, facts?.fill(name) ?? name])) };
  };
  const next = steps[index + 1];
  return {
    language,
    number: numberOf(script, index),
    title: worded(step.title, visit?.facts),
    notes: worded(notesOf(lesson, step), visit?.facts),
    next: next && { title: worded(next.title, factsOf(next, host)), scene: next.scene },
    isFullScreen: Boolean(document.fullscreenElement),
  };
}

export function tell(second: Window | null, lesson: LessonScene): void {
  if (!second || second.closed) return;
  const { index, visit, host, course } = lesson;
  const next = asShown(lesson.steps[index + 1]?.scene ?? {});
  const hasNext = answerOf(() => host.scenes.has(next)).value ?? true;
  const state = [lesson, index, visit, visit?.facts.isWaiting, host.language, course.loaded, hasNext];
  const all = [...state, document.fullscreenElement];
  if (told.get(second)?.every((part, at) => part === all[at])) return;
  told.set(second, all);
  // A file has no origin that could be named.
  second.postMessage(cardOf(lesson), location.protocol === "file:" ? "*" : "/");
  // The notes and the next step's numbers may be still to come. The window's next call gets them.
  void Promise.allSettled([loadNotes(lesson), hasNext || host.scenes.load(next)]);
}

export function answer(second: Window, { key, isEmpty }: Request, lesson: { current: LessonScene }): void {
  if (isEmpty) told.delete(second);
  if (key)
    document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));
  tell(second, lesson.current);
}
