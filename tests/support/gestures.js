import { dial } from "./page.js";

export async function centreOf(page, name) {
  const { x, y, width, height } = await dial(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A finger whose places are dials' names or points. */
export async function finger(page) {
  const session = await page.context().newCDPSession(page);
  const pointOf = (place) => (typeof place === "string" ? centreOf(page, place) : place);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  let at;
  return {
    async down(place) {
      at = await pointOf(place);
      await send("touchStart", at);
    },
    async slide(place) {
      const to = await pointOf(place);
      for (const share of [0.25, 0.5, 0.75, 1])
        await send("touchMove", { x: at.x + (to.x - at.x) * share, y: at.y + (to.y - at.y) * share });
      at = to;
      // A page hears of a finger once in each frame.
      await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    },
    up: () => send("touchEnd"),
  };
}

/** The mouse, with the same three methods. */
export function mouse(page) {
  const slide = async (place) => {
    const { x, y } = typeof place === "string" ? await centreOf(page, place) : place;
    await page.mouse.move(x, y, { steps: 3 });
  };
  return { down: (place) => slide(place).then(() => page.mouse.down()), slide, up: () => page.mouse.up() };
}
