type Point = [x: number, y: number];

/** Where a corner of a positioned box is on screen. A bounding rectangle cannot tell once the box is turned. */
function cornerOf(box: Element, left: number, top: number): Point {
  const probe = box.appendChild(document.createElement("div"));
  probe.style.cssText = `position:absolute;left:${left}%;top:${top}%`;
  const { x, y } = probe.getBoundingClientRect();
  probe.remove();
  return [x, y];
}

/** Turns places on screen into shares of a positioned box, however the page has zoomed, turned or tilted it. */
export function sharesOf(box: Element): (x: number, y: number) => Point {
  const [x0, y0] = cornerOf(box, 0, 0);
  const [x1, y1] = cornerOf(box, 100, 0);
  const [x2, y2] = cornerOf(box, 100, 100);
  const [x3, y3] = cornerOf(box, 0, 100);
  // The projection that takes the unit square to those corners. Without perspective both weights are 1.
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const across = ((x0 - x2) * (y3 - y2) - (x3 - x2) * (y0 - y2)) / area;
  const down = ((x1 - x2) * (y0 - y2) - (x0 - x2) * (y1 - y2)) / area;
  const fromScreen = new DOMMatrix([
    ...[across * x1 - x0, across * y1 - y0, 0, across - 1],
    ...[down * x3 - x0, down * y3 - y0, 0, down - 1],
    ...[0, 0, 1, 0],
    ...[x0, y0, 0, 1],
  ]).inverse();
  return (x, y) => {
    const share = fromScreen.transformPoint({ x, y });
    return [share.x / share.w, share.y / share.w];
  };
}
