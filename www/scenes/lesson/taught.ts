// What the notes window and the slides read of a lesson, whether it is on screen or in the editor.
import type { Text } from "./format.js";
import type { Page } from "./script.js";
import type { LessonScene } from "./state.js";

/** As much of a lesson as its notes and slides need. */
export type Taught = Pick<LessonScene, "host" | "script" | "course">;

/** The built-in lecture's notes are fetched apart from its steps. */
export async function loadNotes({ script, course }: Taught): Promise<void> {
  if (script.isBuiltIn) await course.load();
}

/** Known once `loadNotes` has resolved. */
export function notesOf({ script, course }: Taught, step: Page): Text | undefined {
  return script.isBuiltIn ? course.loaded?.NOTES[step.key] : step.notes;
}
