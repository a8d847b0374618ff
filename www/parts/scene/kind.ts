import type { VNode } from "preact";
import type { Part } from "../../wasm/engine.js";
import type { Outcome } from "../backup/outcome.js";
import type { Translated } from "../language/language.js";
import type { Painter } from "../picture/painter.js";
import type { Description } from "../storage/description.js";
import type { Shelf } from "../storage/shelf.js";
import type { Stored } from "../storage/slot.js";
import type { Control } from "./controls.js";
import type { Host } from "./host.js";
import type { Scene } from "./scene.js";

/** What a scene's index declares. The element, the router and the builder know scenes by this alone. */
export interface SceneKind {
  mode: string;
  /** Its place in lists and in the menu. The lowest is the default, and the front page. */
  rank: number;
  name: Translated;
  /** The names that its description uses. */
  attributes: readonly string[];
  /** Those of them that are on when they are merely present. */
  flags?: readonly string[];
  controls: {
    usual: readonly Control[];
    /** Those that the builder offers a choice of. */
    optional?: readonly Control[];
    never?: readonly Control[];
  };
  room: Room;
  address: Address;
  /** The mode that shows it as a step of a lesson, if any does. */
  inLesson?: string;
  /** Whether what is done in it there is saved as the visitor's own work at its place. */
  isOwnInLesson?: boolean;
  /** Whether the builder offers `autoplay`. */
  autoplays?: boolean;
  /** Whether ten-steps.js needs the folder to show it. */
  needsFolder?: boolean;
  /** The part of the engine that it needs, and the modes that must be ready to open inside it. */
  engine(description: Description): Part;
  holds?: readonly string[];
  /** Any further code that a description needs. */
  further?(description: Description): Later<unknown> | undefined;
  load(): Promise<SceneCode>;
  /** Without it, its picture is that of the scene that it shows. */
  picture?(): Promise<{ painter: Painter<Scene> }>;
  /** The names of stored records that only it can add a back-up's to. */
  keeps?: { records: RegExp; load(): Promise<Keeper> };
}

/** Adds a back-up's record to the one of that name in storage, or throws why not. */
export type Keeper = (
  name: string,
  record: Stored,
  kinds: readonly SceneKind[],
) => Partial<Outcome> | Promise<Partial<Outcome>>;

/** Code that is fetched when it is first needed. */
export interface Later<Code> {
  loaded?: Code;
  /** After a failure, the next call tries again. */
  load(): Promise<void>;
}

export function later<Code>(fetchCode: () => Promise<Code>): Later<Code> {
  const code: Later<Code> = {
    async load() {
      code.loaded = await fetchCode();
    },
  };
  return code;
}

/** The height to reserve before it has loaded. */
export interface Room {
  /** `still` has nothing around it, and stays smaller. */
  stage: "board" | "square" | "still";
  /** The pixels above and below the stage, in a narrow column. */
  around: number;
  /** The further pixels for some values of `show`. */
  taller?: Record<string, number>;
  /** Whether something stands beside the stage whatever the controls. */
  captioned?: boolean;
}

export interface MenuEntry extends Translated<[name: string, about: string]> {
  group: "play" | "learn" | "explore";
}

export interface Address {
  /** The place on the site where its links belong: what follows `#`. */
  place: string;
  /** Its entry in the menu, if the place is its own and has one. Places that share an entry are chosen among inside it. */
  menu?: MenuEntry;
  /** The attributes that the parts after the place stand for, as in `#levels/corridor`. */
  read?(parts: string[]): Description;
  /** Those parts, where the address should follow the scene. */
  write?(description: Description): (string | undefined)[];
  /** The attributes that only say where to go. A link with no others opens the visitor's own work there. */
  names?: readonly string[];
  /** The same for those that choose a tool, which is taken up once that work is open. */
  tools?: readonly string[];
  /** The attributes that a link to someone's work adds. */
  link?: Description;
  /** Whether all its addresses are parts of one piece of work, so that a link stays a link on each. */
  isOneWork?: boolean;
  /** Whether it is presented to a room, so that a link to it is no visit to someone else's game. */
  presented?: boolean;
}

/** Whether a description holds nobody's work, and only says where to go. */
export function namesOnlyAPlace({ menu, names, tools = [] }: Address, description: Description): boolean {
  const known = ["mode", ...(names ?? []), ...tools];
  return (
    Boolean(menu ?? names) &&
    Object.entries(description).every(([name, value]) => !value || known.includes(name))
  );
}

/** What a still figure can show, in the element and in exports. */
export const FIGURE_TYPES = ["board", "tree", "counts", "odometer", "pile", "inverse", "identity"] as const;

export type FigureType = (typeof FIGURE_TYPES)[number];

/** A scene with its view. */
export interface Opened {
  scene: Scene;
  styles: readonly string[];
  view(): VNode;
  /** What it puts in the top bar in place of the title. */
  bar?(): VNode;
}

/** What a kind's loader gives. It throws if an attribute is wrong. */
export type SceneCode = (description: Description, host: OuterHost, shelf: Shelf) => Opened;

export function sceneCode<State extends Scene>(parts: {
  open(description: Description, host: OuterHost, shelf: Shelf): State;
  view(scene: State): VNode;
  bar?(scene: State): VNode;
  styles: readonly string[] | ((scene: State) => readonly string[]);
}): SceneCode {
  const { open, view, bar, styles } = parts;
  return (description, host, shelf) => {
    const scene = open(description, host, shelf);
    return {
      scene,
      get styles() {
        return typeof styles === "function" ? styles(scene) : styles;
      },
      view: () => view(scene),
      bar: bar && (() => bar(scene)),
    };
  };
}

/** The host of a scene that holds others. */
export interface OuterHost extends Host {
  readonly scenes: Catalogue;
}

/** The registered scenes. */
export interface Catalogue {
  kinds: readonly SceneKind[];
  /** Throws if there is no such mode. */
  kindOf(mode: string | undefined): SceneKind;
  load(description: Description): Promise<void>;
  /** Whether `load` has resolved for such a description. */
  has(description: Description): boolean;
  /** Undefined until `load` has. */
  open(description: Description, host: OuterHost, shelf: Shelf): Opened | undefined;
}
