// As much of Playwright's `Page` and `BrowserContext` as tests of state use, over jsdom.
import { resolveObjectURL } from "node:buffer";
import { EventEmitter, once } from "node:events";
import { writeFile } from "node:fs/promises";
import { giveFiles, press } from "./input.js";
import { Finder } from "./locator.js";
import { fetched, run, runScript } from "./scripts.js";
import { Visit } from "./visit.js";

/** Tabs that share their storage, clock and settings. */
export class Profile extends EventEmitter {
  tabs = [];
  records = {};
  now = () => this.fixedTime ?? Date.now();

  constructor({ locale, reducedMotion, outputPath }) {
    super();
    Object.assign(this, { locale, reducedMotion, outputPath });
  }

  async newPage() {
    this.tabs.push(new Tab(this));
    return this.tabs.at(-1);
  }

  close() {
    for (const { visit } of this.tabs) visit?.end();
  }
}

export class Tab extends Finder {
  records = {};
  keyboard = {
    press: async (keys) => {
      await this.visit.settle();
      press(this.visit.window, keys);
      await this.visit.settle();
    },
  };
  clock = { setFixedTime: async (time) => Object.assign(this.#profile, { fixedTime: Number(time) }) };
  #profile;
  #events = new EventEmitter();
  #first = [];

  constructor(profile) {
    super();
    this.tab = this;
    this.#profile = profile;
  }

  waitForEvent = async (name) => (await once(this.#events, name))[0];
  context = () => this.#profile;
  url = () => this.visit.window.location.href;
  elements = () => [this.visit.window.document];

  async goto(address) {
    const [document, fragment] = address.split("#");
    if (fragment === undefined || document !== this.visit?.window.location.href.split("#")[0])
      return this.#load(address);
    this.visit.window.location.assign(address);
    await this.visit.settle();
  }

  reload() {
    return this.#load(this.url());
  }

  async evaluate(action, input) {
    return run(this.visit.window, `return ${action}`)(input);
  }

  async addInitScript(action, input) {
    this.#first.push([action, input]);
  }

  download({ href, download: name }) {
    const [blob, path] = [resolveObjectURL(href), this.#profile.outputPath(name)];
    this.#events.emit("download", { path: () => writeFile(path, blob.stream()).then(() => path) });
  }

  chooseFiles(input) {
    this.#events.emit("filechooser", { setFiles: async (files) => giveFiles(input, files) });
  }

  async #load(address) {
    this.visit?.end();
    const html = await fetched(address.replace(/[?#].*/s, ""));
    this.visit = new Visit(this, html, address);
    const { window } = this.visit;
    for (const [action, input] of this.#first) await this.evaluate(action, input);
    for (const script of [...window.document.scripts]) await runScript(window, script);
    await this.visit.settle();
  }
}
