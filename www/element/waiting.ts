// Tags before their code has come: they hold their room, and wake when they come near the screen or are printed.
import { adoptStyles } from "../parts/controls/styles.js";
import type { Driver, Drivers } from "./driver.js";
import { roomOf } from "./room.js";
import { type Shell, shells, supply } from "./shell.js";
import proseStyles from "./styles/prose.css";
import styles from "./styles/waiting.css";
import { METHODS, SLOW_METHODS } from "./tags.js";

const NEAR = "50%";
/** How long Ctrl+P waits for the figures. */
const PATIENCE_MILLISECONDS = 8000;

const FAILED = { en: "This could not be loaded. Tap to try again.", zh: "没能加载。点一下重试。" };
const UNPRINTED = { en: "This figure was still loading. Print again.", zh: "此图尚在加载，请重新打印。" };

let hasFailed = false;
/** Those that were near when the code failed to come. */
const wanted = new Set<Shell>();

function part(tag: string, name: string, ...inside: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = name;
  made.append(...inside);
  return made;
}

function drawRoom({ element, shadow }: Shell, isNear: boolean): void {
  const language = /^zh/i.test(element.closest("[lang]")?.getAttribute("lang") || navigator.language)
    ? "zh"
    : "en";
  const { classes, style } = roomOf(element);
  // A picture that is not shown is not fetched.
  const fallback = part("slot", isNear ? "fallback" : "fallback far", part("p", "far", UNPRINTED[language]));
  const scene = part("div", classes, fallback);
  for (const [name, value] of Object.entries(style)) scene.style.setProperty(name, String(value));
  const root = part("div", "root", scene);
  root.dataset.theme = "light";
  if (isNear && hasFailed) {
    scene.append(part("button", "retry", FAILED[language]));
    scene.lastElementChild?.setAttribute("part", "error");
  }
  const caption = element.getAttribute("caption");
  if (caption) root.append(part("p", "legend-line", caption));
  shadow.replaceChildren(part("div", "mount", root));
}

function wait(shell: Shell): Driver {
  const { element, shadow } = shell;
  const isFigure = element.localName === "ten-steps";
  const draw = (): void => {
    if (!shells.has(shell)) return;
    adoptStyles(shadow, [isFigure ? styles : proseStyles]);
    if (isFigure) drawRoom(shell, wanted.has(shell));
    else shadow.replaceChildren(document.createElement("slot"));
  };
  const wake = (): Promise<void> => {
    wanted.add(shell);
    draw();
    return shell.woken();
  };
  const sight = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && wake(), {
    rootMargin: NEAR,
  });
  // A cue that is pressed early is pressed again once it can answer.
  const press = (): unknown =>
    wake().then(() => (isFigure ? wakeWanted() : shell.isAwake && element.click()));
  const refuse = (): never => {
    throw new Error(hasFailed ? FAILED.en : "<ten-steps> is not ready yet: await its `ready` promise");
  };
  return Object.assign(
    {
      state: null,
      ready: Promise.resolve(),
      get error() {
        return hasFailed ? FAILED : null;
      },
      connected() {
        draw();
        sight.observe(element);
        element.addEventListener("click", press);
        if (isPrinting) void wake();
      },
      disconnected() {
        sight.disconnect();
        wanted.delete(shell);
        element.removeEventListener("click", press);
      },
      attributeChanged: draw,
    },
    ...[...METHODS, ...SLOW_METHODS].map((name) => ({ [name]: name === "focus" ? wake : refuse })),
  );
}

function wakeWanted(): void {
  for (const shell of wanted) void shell.woken();
}

let isPrinting = false;

function wakeAll(): Promise<unknown> {
  return Promise.all(
    [...shells].map((shell) => shell.woken().then(() => Reflect.get(shell.element, "ready"))),
  );
}

/** A browser will not wait for code once it has begun to print, so the key that begins it waits. */
function printWhenReady(event: KeyboardEvent): void {
  const isPrintKey =
    (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.keyCode === 80;
  if (!isPrintKey || event.defaultPrevented || [...shells].every(({ isAwake }) => isAwake)) return;
  event.preventDefault();
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  void Promise.race([wakeAll().catch(() => {}), impatience]).then(() => print());
}

/** Has every tag wait until it is needed, and `load` called then. */
export function waitUntilNeeded(load: () => Promise<Drivers>): void {
  supply.wait = wait;
  supply.fetch = () =>
    load().then(
      (drivers) => {
        supply.drivers ??= drivers;
      },
      () => {
        hasFailed = true;
      },
    );
  const follow = (prints: boolean): void => {
    isPrinting = prints;
    if (prints) wakeAll().catch(() => {});
  };
  addEventListener("beforeprint", () => follow(true));
  addEventListener("afterprint", () => follow(false));
  const medium = matchMedia("print");
  medium.onchange = () => follow(medium.matches);
  isPrinting = medium.matches;
  addEventListener("keydown", printWhenReady);
  addEventListener("online", wakeWanted);
}
