const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** For an element that holds an author's text. On a right-to-left page, Arabic that opens with a Latin word stays right to left. */
export function directionOf(text: string): { dir: "auto"; "data-rtl"?: "" } {
  return { dir: "auto", "data-rtl": RIGHT_TO_LEFT.test(text) ? "" : undefined };
}
