import { expect } from "@playwright/test";

const patiently = expect.configure({ timeout: 30_000 });

/** Runs in the page: every match, through shadow roots. */
function findAll(selector, root = document) {
  const inner = [...root.querySelectorAll("*")].filter((element) => element.shadowRoot);
  return [...root.querySelectorAll(selector), ...inner.flatMap((host) => findAll(selector, host.shadowRoot))];
}

/** Runs in the page: the middle of a control, if a finger would land on it there. */
function reachablePoint(control) {
  if (!control || control.disabled) return null;
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(control.getRootNode().elementFromPoint(...point)) ? point : null;
}

/**
 * Someone at a page, in any browser. A driver has `open(address, size)`, `run(script)`, `click(x, y)`,
 * `pageDown()`, `screenshot()` and `close()`.
 */
export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  /** Calls a function in the page, where it may use `findAll` and `reachablePoint`. */
  run(action, ...inputs) {
    return this.driver.run(
      `(() => { ${findAll} ${reachablePoint} return (${action})(...${JSON.stringify(inputs)}) })()`,
    );
  }

  async open(address, size) {
    await this.driver.open(address, size);
    await this.run(async () => {
      window.uncaught = [];
      addEventListener("error", ({ message }) => uncaught.push(message));
      addEventListener("unhandledrejection", ({ reason }) => uncaught.push(String(reason)));
      await Promise.all(findAll("ten-steps").map((element) => element.ready));
    });
  }

  /** Clicks dials such as `2,2`, controls such as `undo` and ids such as `#share`, with the real pointer. */
  async tap(names) {
    for (const name of names.split(" ")) {
      const selector = name.startsWith("#")
        ? name
        : `[data-${name.includes(",") ? "dial" : "action"}="${name}"]`;
      let point;
      const locate = async () => {
        point = await this.run(async (selector) => {
          const [control] = findAll(selector);
          if (!reachablePoint(control)) control?.scrollIntoView({ block: "center" });
          const before = reachablePoint(control);
          await new Promise(requestAnimationFrame);
          return String(before) === String(reachablePoint(control)) ? before : null;
        }, selector);
        return point;
      };
      await patiently.poll(locate, { message: `${name} can be tapped`, intervals: [50] }).toBeTruthy();
      await this.driver.click(...point);
    }
  }

  /** An expectation that asks the page until it is met. */
  expect(action, ...inputs) {
    return patiently.poll(() => this.run(action, ...inputs), { intervals: [100] });
  }

  expectText(selector) {
    return this.expect((selector) => findAll(selector)[0]?.textContent ?? "", selector);
  }

  expectState() {
    return this.expect(() => document.querySelector("ten-steps").state);
  }

  /** Each of these controls is whole on the screen, and not clipped by a panel that scrolls. */
  async expectInView(selector) {
    const clipped = (selector) =>
      new Promise((resolve) => {
        const controls = findAll(selector).filter((it) => getComputedStyle(it).display !== "none");
        if (controls.length === 0) resolve([selector]);
        const observer = new IntersectionObserver((entries) => {
          observer.disconnect();
          resolve(entries.filter((it) => it.intersectionRatio < 0.99).map((it) => it.target.outerHTML));
        });
        for (const control of controls) observer.observe(control);
      });
    await this.expect(clipped, selector).toEqual([]);
  }
}
