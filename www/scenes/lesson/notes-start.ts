export const NOTES_WINDOW = "ten-steps-notes";

/** The presenter's window is the lesson's page opened again, which gives way to the notes. */
export function showNotesIfAsked(): void {
  if (globalThis.opener && window.name === NOTES_WINDOW)
    void import("./notes-window.js").then((code) => code.showNotes());
}
