const PLAIN_KEYS: Record<string, string> = {
  z: "undo",
  u: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
  s: "skip",
  i: "identity",
  v: "inverse",
};

/** The `data-action` of the control that a key stands for, if any. */
export function actionForKey(event: KeyboardEvent): string | undefined {
  const [target] = event.composedPath();
  const typing =
    target instanceof Element && target.matches("input:not([type=range]), textarea, select, dialog *");
  if (typing || event.altKey || event.defaultPrevented) return undefined;
  const key = event.key.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) return PLAIN_KEYS[key];
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
