import { dial } from "./page.js";

export async function centreOf(page, name) {
  const { x, y, width, height } = await dial(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const pointOf = (page, place) => (typeof place === "string" ? centreOf(page, place) : place);
const between = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/**
 * A finger whose places are dials' names or points. `drag` sends its press and its first move together,
 * since on a busy machine a wait between them would make it a hold.
 */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let at;
  const slide = async (place) => {
    const to = await pointOf(page, place);
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", between(at, to, share));
    at = to;
    // A page hears of a finger once in each frame.
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  };
  return {
    async down(place) {
      at = await pointOf(page, place);
      await send("touchStart", at);
    },
    async drag(...places) {
      const [from, to] = await Promise.all(places.map((place) => pointOf(page, place)));
      at = between(from, to, 0.4);
      await Promise.all([send("touchStart", from), send("touchMove", at)]);
      await slide(to);
    },
    slide,
    up: () => send("touchEnd"),
  };
}

/** The mouse, which drags, slides and lets go in the same way. */
export function mouse(page) {
  const moveTo = ({ x, y }, steps) => page.mouse.move(x, y, { steps });
  return {
    async drag(...places) {
      const [from, to] = await Promise.all(places.map((place) => pointOf(page, place)));
      await moveTo(from, 3);
      await Promise.all([page.mouse.down(), moveTo(between(from, to, 0.4), 1)]);
      await moveTo(to, 2);
    },
    slide: async (place) => moveTo(await pointOf(page, place), 3),
    up: () => page.mouse.up(),
  };
}
