import { createExhibit, loadExhibits } from "../extras/load.js";
import { commonText } from "../parts/language/common.js";
import { explain, inBoth, type Translated } from "../parts/language/language.js";
import { readAttribute, readChoice, readFlag, SCENE_ATTRIBUTES } from "../parts/scene/attributes.js";
import type { Description, Host } from "../parts/scene/host.js";
import { isExhibit, MODES, type Mode } from "../parts/scene/modes.js";
import type { Scene } from "../parts/scene/scene.js";
import { gameSlot, loadGame, optionsOf, saveGame } from "../parts/storage/saved-game.js";
import type { Slot } from "../parts/storage/slot.js";
import { loadGroups } from "../wasm/answers.js";
import { type GameOptions, runtime } from "../wasm/runtime.js";
import { createScene } from "./create-scene.js";
import { readSettings, SETTINGS, USUAL_SETTINGS } from "./settings.js";
import { explainStartFailure } from "./start-failure.js";

/** How much of the engine has been waited for. Scripted modes need its groups before they can be set. */
const started = { games: false, groups: false };

/** Keeps a scene in step with an element's attributes, without losing the game in it. */
export class SceneHolder {
  scene?: Scene;
  mode: Mode = "play";
  settings = USUAL_SETTINGS;
  /** Why there is no scene. */
  problem?: Translated;
  /** Something to know about this scene that does not stop play. */
  notice?: Translated;
  slot?: Slot;

  private staleSettings = true;
  private staleScene = true;
  private updating?: Promise<void>;
  /** Whether the scene has changed since it was built. */
  private played = false;
  /** The game of an element that has left the page. */
  private parked?: GameOptions;

  constructor(
    private readonly element: HTMLElement,
    private readonly host: Host,
  ) {}

  attributeChanged(name: string): void {
    this.staleSettings = true;
    if (!SETTINGS.some((setting) => setting === name)) {
      this.staleScene = true;
      this.parked = undefined;
    }
    void this.whenReady();
  }

  /** Resolves once the scene follows the attributes. Several are often set together, so it never reads them at once. */
  whenReady(): Promise<void> {
    if (!this.updating) {
      this.updating = this.update();
      // The element shows the reason, so a page that never asks is not troubled with it.
      this.updating.catch(() => {});
    }
    return this.updating;
  }

  /** The scene, brought up to date with the attributes if the engine is there. */
  current(): Scene | undefined {
    if (!this.staleSettings && !this.staleScene) return this.scene;
    this.staleSettings = false;
    try {
      this.mode = readChoice("mode", this.attribute("mode"), MODES);
      this.settings = readSettings((name) => this.attribute(name), this.mode);
      if (this.staleScene || !this.scene) this.rebuild();
    } catch (error) {
      // A slip in a setting must not cost the game.
      const keepsGame = !this.staleScene && (this.mode === "play" || this.mode === "lab");
      if (this.scene?.session && keepsGame) this.parked = optionsOf(this.scene.session.game);
      this.clear();
      this.problem = explain(error);
      this.staleScene = false;
    }
    return this.scene;
  }

  /** The scene has been played on, so its game is saved. */
  changed(): void {
    const game = this.scene?.session?.game;
    this.played = true;
    if (!game || !this.slot) return;
    const warned = this.slot.full;
    saveGame(this.slot, game);
    if (this.slot.full && !warned) this.notice = inBoth(commonText, "fullStorage");
  }

  /** Gives back its wasm memory now where the scene can be built again. The rest waits for garbage collection. */
  park(): void {
    const { scene, mode } = this;
    if (!scene || (this.played && mode !== "play")) return;
    if (this.played && scene.session) this.parked = optionsOf(scene.session.game);
    this.clear();
    this.staleScene = true;
  }

  private async update(): Promise<void> {
    try {
      await runtime.loadGames();
      started.games = true;
      this.current();
      if (isExhibit(this.mode) && !createExhibit) {
        this.host.redraw();
        await loadExhibits().catch((error) => {
          this.problem = explain(error);
        });
        this.current();
      }
      if ((this.mode !== "play" || this.staleScene) && !isExhibit(this.mode) && !started.groups) {
        this.host.redraw();
        // Without them the board still works, and the tools that need them say why not.
        await loadGroups().catch(() => {});
        started.groups = true;
        this.current();
      }
      this.updating = undefined;
    } catch (error) {
      this.problem = explainStartFailure(error);
      throw error;
    } finally {
      this.host.redraw();
    }
  }

  private attribute(name: string): string | undefined {
    return readAttribute(name, this.element.getAttribute(name));
  }

  private clear(): void {
    this.scene?.dispose();
    this.scene = this.notice = undefined;
  }

  private rebuild(): void {
    this.clear();
    const scripted = this.mode !== "play" && this.mode !== "lab";
    const needsGroups = scripted || this.attribute("counts") !== undefined;
    this.staleScene =
      !started.games || (isExhibit(this.mode) ? !createExhibit : needsGroups && !started.groups);
    if (this.staleScene) return;
    this.problem = undefined;

    const description: Description = {};
    for (const name of SCENE_ATTRIBUTES) {
      const value = this.attribute(name);
      if (value !== undefined) description[name] = value;
    }
    const given = this.element.getAttribute("save");
    const name = given?.trim() ? given : `${location.pathname}#${this.element.id}`;
    this.slot = this.host.saves && !scripted ? gameSlot(name) : undefined;
    const autoplay = readFlag(
      "autoplay",
      this.element.hasAttribute("autoplay") ? (this.attribute("autoplay") ?? "") : undefined,
    );
    const saved =
      (this.slot && loadGame(this.slot, runtime.Game)) ?? (this.parked && new runtime.Game(this.parked));
    this.scene = createScene(description, this.host, saved);
    this.played = this.parked !== undefined;
    this.parked = undefined;
    if (autoplay && !this.played) this.scene.autoplay();
    const complaint = this.slot?.problem === "newer" ? "newerSave" : "damagedSave";
    if (this.slot?.problem) this.notice = inBoth(commonText, complaint);
  }
}
