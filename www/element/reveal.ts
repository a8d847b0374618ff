/** A longer paragraph would leave the figure too little of the screen. */
const PARAGRAPH_SHARE = 1 / 3;

/** Scrolls towards a figure, but no further than keeps in sight the phrase that plays it. */
export function reveal(figure: Element, phrase: Element, behavior: ScrollBehavior): void {
  const [left, top] = [scrollX, scrollY];
  const paragraph = phrase.closest("p, li");
  const isShort = paragraph && paragraph.clientHeight < innerHeight * PARAGRAPH_SHARE;
  // The browser knows the page's scrolling boxes and padding, so it finds the place, unseen.
  for (const each of [figure, isShort ? paragraph : phrase])
    each.scrollIntoView({ block: "nearest", behavior: "instant" });
  const place = figure.getBoundingClientRect();
  const goal = place.bottom > 0 && place.top < innerHeight ? scrollY : top;
  scrollTo({ left, top, behavior: "instant" });
  scrollTo({ top: goal, behavior });
}
