import { inField } from "../../parts/language/problems.js";
import { readChoice, readFlag } from "../../parts/scene/attributes.js";
import { Facts } from "../../parts/scene/facts.js";
import { namesOnlyAPlace, type Opened, type OuterHost, type SceneKind } from "../../parts/scene/kind.js";
import { Scene } from "../../parts/scene/scene.js";
import {
  areAlike,
  type Declared,
  type Description,
  described,
  isDescription,
} from "../../parts/storage/description.js";
import { readJson } from "../../parts/storage/json.js";
import { LONGEST_WRITTEN } from "../../parts/storage/limit.js";
import { Shelf } from "../../parts/storage/shelf.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { inLanguage, type Text } from "./format.js";
import type reference from "./reference.json";
import { type Course, indexOfStep, type Page, type Script, scriptOf } from "./script.js";
import { refuse } from "./strings.js";

type Attributes = Declared<typeof reference>;

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp"];

/** A step's scene, while it is on screen or holds the room's moves. */
interface Visit {
  mode: string;
  opened: Opened;
  facts: Facts;
  /** The scene, and the number of its moves, before anyone touched it. */
  script: Description;
  scriptMoves: number;
  /** Whether it is the visitor's own work, which is saved at its own place and is no change to the lesson. */
  isOwn: boolean;
}

/** Whether a scene is as its script has it, wherever its playback stands. */
function isAsScripted({ opened, script }: Visit): boolean {
  return areAlike({ ...opened.scene.describe(), turn: "" }, { ...script, turn: "" });
}

function readChanges(changes = "{}"): Map<string, Description> {
  return inField("changes", () => {
    const entries = Object.entries(Object(readJson(changes, { longest: LONGEST_WRITTEN })));
    if (!entries.every((entry): entry is [string, Description] => isDescription(entry[1])))
      throw refuse("Expected", "{…}");
    return new Map(entries);
  });
}

/** Steps with captions, each around a scene that stays live. What the room does on a step is there on return. */
export class LessonScene extends Scene {
  readonly script: Script;
  readonly steps: Page[];
  index = 0;
  visit?: Visit;
  /** Why this step's scene cannot be shown. */
  problem?: Problem;
  private readonly source: Attributes;
  private readonly kept = new Map<string, Visit>();
  /** Changes that came with the description, to steps that have not been opened since. */
  private changes = new Map<string, Description>();
  private awaited?: Page;
  private hasFallenBack = false;
  private readonly saves: boolean;

  constructor(
    description: Attributes,
    override readonly host: OuterHost,
    shelf: Shelf,
    readonly course: Course,
  ) {
    // The room's moves belong to one talk, so they go when its tab does.
    const keepsChanges = !description.changes && shelf.name !== "answers-only";
    super(host, keepsChanges ? shelf.work("lecture", { forTab: true }) : undefined);
    this.saves = shelf.name !== undefined;
    this.script = scriptOf(description, host.scenes.kinds, course);
    this.steps = this.script.steps;
    this.source = described({ lesson: description.lesson, path: this.script.path });
    this.index = description.step === undefined ? 0 : indexOfStep(this.script, description.step);
    this.begin(description);
  }

  get step(): Page {
    return this.steps[this.index] as Page;
  }

  /** Whether the room has done something to this step's scene. */
  get isChanged(): boolean {
    return this.visit !== undefined && !isAsScripted(this.visit);
  }

  /** Some of the step's text, with its numbers filled in. */
  read(text?: Text): string {
    return (this.visit?.facts ?? Facts.NONE).fill(inLanguage(text, this.host.language));
  }

  /** Goes to a step, and says whether there is one. */
  goTo(index: number): boolean {
    if (!this.steps[index]) return false;
    this.leave();
    this.index = index;
    this.open();
    this.chose(`${this.read(this.step.title)} ${this.read(this.step.caption)}`);
    return true;
  }

  /** While it is on, a tap marks a dial and turns nothing. The marks go with it, or with the step. */
  toggleMarking(): void {
    const { host } = this;
    const mark = (dial: string): true => {
      const others = host.highlighted.filter((each) => each !== dial);
      host.highlighted = others.length < host.highlighted.length ? others : [...others, dial];
      host.redraw();
      return true;
    };
    [host.marker, host.highlighted] = [host.marker ? undefined : mark, []];
    host.redraw();
  }

  /** A clicker's keys. Those that the focused control needs are left to it. */
  override key({ key, shiftKey }: KeyboardEvent, controlHasKeys: boolean): boolean {
    // A clicker's "start the show" must not reload the page.
    if (key === "F5" && this.host.ownsPage && !document.fullscreenElement) this.host.toggleFullScreen();
    if (key === "F5") return this.host.ownsPage;
    if (controlHasKeys && !key.startsWith("Page")) return false;
    if (BACKWARD.includes(key) || (key === " " && shiftKey)) return this.goTo(this.index - 1);
    if (FORWARD.includes(key)) return this.goTo(this.index + 1);
    return (key === "Home" && this.goTo(0)) || (key === "End" && this.goTo(this.script.length - 1));
  }

  /** Back to the step's script, as a move that can be undone. */
  override restart(): void {
    const { visit } = this;
    if (!visit) return;
    if (visit.isOwn || visit.opened.scene.inner) visit.opened.scene.restart();
    else visit.opened.scene.replace(visit.script);
    this.play(visit.opened.scene);
  }

  /** Each step decides for itself. */
  override autoplay(): void {}

  override followOtherTab(): void {
    this.inner?.followOtherTab();
  }

  /** The handout is printed in its place. */
  override prepareToPrint(): void {}

  describe(): Attributes {
    const changes = new Map(this.changes);
    for (const [key, { opened, script, isOwn }] of this.visits()) {
      const now = opened.scene.bookmark();
      if (!isOwn && !areAlike(now, script)) changes.set(key, now);
    }
    const sorted = [...changes].sort(([one], [other]) => (one < other ? -1 : 1));
    return described({
      ...this.source,
      step: this.step.id ?? this.index + 1,
      changes: sorted.length > 0 && JSON.stringify(Object.fromEntries(sorted)),
    });
  }

  override shown(): Description | undefined {
    const { visit } = this;
    return visit && { mode: visit.mode, ...visit.opened.scene.describe() };
  }

  override rest(): void {
    this.visit?.facts.stop();
    super.rest();
  }

  override dispose(): void {
    this.rest();
    for (const { opened } of this.visits().values()) opened.scene.dispose();
    this.kept.clear();
    this.host.marker = undefined;
    this.visit = this.inner = this.awaited = undefined;
  }

  protected restore({ lesson, changes }: Attributes): void {
    this.changes = readChanges(lesson === this.source.lesson ? changes : undefined);
    this.open();
  }

  private visits(): Map<string, Visit> {
    const visits = new Map(this.kept);
    return this.visit ? visits.set(this.step.key, this.visit) : visits;
  }

  /** A step that was only watched plays again from its start on return. */
  private leave(): void {
    const { visit } = this;
    this.rest();
    [this.host.highlighted, this.hasFallenBack] = [[], false];
    this.visit = this.inner = this.problem = this.awaited = undefined;
    if (!visit) return;
    const { scene } = visit.opened;
    const isMovedIn = Math.max(scene.moves, scene.innermost.moves) > visit.scriptMoves;
    if (!visit.isOwn && (isMovedIn || !isAsScripted(visit))) this.kept.set(this.step.key, visit);
    else scene.dispose();
  }

  private open(scene = this.step.scene): void {
    const { key } = this.step;
    try {
      const kept = this.kept.get(key);
      this.kept.delete(key);
      this.visit = kept ?? this.visitOf(scene);
      if (kept && isAsScripted(kept)) this.play(kept.opened.scene);
    } catch (error) {
      // The other steps may be sound, so the lesson goes on.
      this.problem = problemOf(error);
      const plain = this.visitOf({});
      this.visit = plain && { ...plain, facts: Facts.NONE };
    }
    this.inner = this.visit?.opened.scene;
  }

  /** Undefined while the scene's code is on the way. */
  private visitOf({ autoplay: _autoplay, ...scene }: Description): Visit | undefined {
    const { host, step } = this;
    const kinds = host.scenes.kinds.filter(({ inLesson }) => inLesson);
    const modes = kinds.map(({ mode }) => mode);
    const given = readChoice("mode", scene.mode ?? "demo", modes);
    const { inLesson: mode = given, isOwnInLesson, address } = kinds[modes.indexOf(given)] as SceneKind;
    const isOwn =
      this.saves && isOwnInLesson === true && namesOnlyAPlace(address, scene) && !this.changes.has(step.key);
    const shelf = new Shelf(isOwn ? address.place : undefined, (problem) => host.notify(problem));
    const opened = host.scenes.open({ ...scene, mode }, host, shelf);
    if (!opened) {
      this.fetchCode({ ...scene, mode });
      return undefined;
    }
    const facts = new Facts(opened.scene, () => host.redraw());
    if (!this.problem) this.play(opened.scene);
    const [script, scriptMoves] = [opened.scene.describe(), opened.scene.innermost.moves];
    const changed = this.changes.get(step.key);
    this.changes.delete(step.key);
    if (changed) opened.scene.takeUp(changed);
    return { mode, opened, facts, isOwn, script, scriptMoves };
  }

  private play(scene: Scene): void {
    if (!readFlag("autoplay", this.step.scene.autoplay)) return;
    scene.autoplay();
    // With only a clicker there is no way to press Play, so the result is shown.
    if (this.host.reducedMotion) scene.innermost.finish();
  }

  private fetchCode(scene: Description): void {
    const { step, host } = this;
    this.awaited = step;
    const settle = (failure?: Problem): void => {
      if (this.awaited !== step) return;
      const fallback = failure && !this.hasFallenBack && step.fallback;
      this.hasFallenBack = Boolean(fallback);
      [this.awaited, this.problem] = [undefined, fallback ? undefined : failure];
      if (!this.problem) this.open(fallback || undefined);
      host.redraw();
    };
    this.arrival = host.scenes.load(scene).then(
      () => settle(),
      (error) => settle(problemOf(error)),
    );
  }
}
