import { createRequire } from "node:module";
import { complete } from "./platform.js";
import { runScript } from "./scripts.js";
import { storageOver } from "./storage.js";

const require = createRequire(import.meta.url);
// jsdom walks a whole shadow tree at each insertion, to list what its slots hold. The page never asks.
require("jsdom/lib/jsdom/living/helpers/shadow-dom.js").assignSlotableForTree = () => {};
const { JSDOM, VirtualConsole } = require("jsdom");

const FRAME_MILLISECONDS = 16;

/** One document in a tab, from its loading until it is left. */
export class Visit {
  /** Every shadow root, which would otherwise take a walk to find. */
  shadows = [];
  #isOver = false;
  #frames = new Map();
  #frameCount = 0;
  #nextFrame;
  #loading = new Set();

  constructor(tab, html, url) {
    const virtualConsole = new VirtualConsole();
    virtualConsole.on("jsdomError", (error) => {
      if (!this.#isOver) tab.context().emit("weberror", { error: () => error.cause ?? error });
    });
    this.window = new JSDOM(html, { url, virtualConsole }).window;
    complete(this.window, tab.context());
    this.#keepTime();
    this.#keepRecords(tab);
    this.#watchElements(tab);
  }

  /** What is still under way finds its timers dead and its writes ignored. */
  end() {
    this.#isOver = true;
  }

  /** What a browser does between two of a person's actions: it fetches scripts and draws a frame. */
  async settle() {
    do {
      await Promise.all(this.#loading);
      await new Promise((resolve) => setTimeout(resolve));
      this.#drawFrame();
    } while (this.#loading.size > 0);
  }

  #drawFrame() {
    this.window.clearTimeout(this.#nextFrame);
    this.#nextFrame = undefined;
    for (const [id, callback] of [...this.#frames])
      if (this.#frames.delete(id) && !this.#isOver) callback(this.window.performance.now());
  }

  #keepTime() {
    const { window } = this;
    for (const name of ["setTimeout", "setInterval"]) {
      const start = window[name];
      window[name] = (callback, delay) => {
        const id = start(() => (this.#isOver ? window.clearTimeout(id) : callback()), delay);
        return id;
      };
    }
    window.requestAnimationFrame = (callback) => {
      this.#nextFrame ??= window.setTimeout(() => this.#drawFrame(), FRAME_MILLISECONDS);
      this.#frames.set(++this.#frameCount, callback);
      return this.#frameCount;
    };
    window.cancelAnimationFrame = (id) => this.#frames.delete(id);
  }

  #keepRecords(tab) {
    const { origin } = this.window.location;
    for (const [name, owner] of Object.entries({ localStorage: tab.context(), sessionStorage: tab })) {
      owner.records[origin] ??= new Map();
      const value = storageOver(owner.records[origin], (write) => {
        if (this.#isOver) return;
        write();
        for (const { visit } of owner.tabs ?? []) if (visit !== this) visit?.#hearOfChange(origin);
      });
      Object.defineProperty(this.window, name, { value, configurable: true });
    }
  }

  #hearOfChange(origin) {
    const { window } = this;
    if (origin === window.location.origin)
      window.setTimeout(() => window.dispatchEvent(new window.StorageEvent("storage")));
  }

  #watchElements(tab) {
    const { window, shadows } = this;
    const { attachShadow } = window.Element.prototype;
    window.Element.prototype.attachShadow = function (options) {
      const shadow = attachShadow.call(this, options);
      if (shadow.mode === "open") shadows.push(shadow);
      return shadow;
    };
    new window.MutationObserver((changes) => {
      for (const script of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (script.localName !== "script" || this.#isOver) continue;
        const running = runScript(window, script).finally(() => this.#loading.delete(running));
        this.#loading.add(running);
      }
    }).observe(window.document.head, { childList: true });

    const { click } = window.HTMLElement.prototype;
    window.HTMLElement.prototype.click = function () {
      if (this.download) tab.download(this);
      else if (this.type === "file") tab.chooseFiles(this);
      else click.call(this);
    };
  }
}
