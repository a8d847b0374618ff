import type { Depiction, FigureType, Form, Omission, SceneKind } from "../parts/scene/kind.js";
import { type Description, described } from "../parts/storage/description.js";
import { kindOf, SCENES } from "../scenes/loader.js";
import { engine, using } from "../wasm/engine.js";
import { answerOf } from "../wasm/problem.js";
import { depictionOf, type ShareRequest } from "./request.js";

export const TABS = ["tag", "iframe", "picture"] as const;

export type Tab = (typeof TABS)[number];

/** What the visitor has chosen in the builder. Empty strings leave a matter to the host page. */
export interface Choices {
  /** One of `formsOf`. */
  form: string;
  figure: FigureType;
  theme: string;
  lang: string;
  autoplay: boolean;
  /** Undefined keeps the mode's usual controls. */
  controls?: string[];
  /** Where their copies of the script and of the site will lie. */
  script: string;
  site: string;
}

/** What each part of the form is given. */
export interface FormProps {
  request: ShareRequest;
  choices: Choices;
  onChoose: (change: Partial<Choices>) => void;
}

/** The scene that shows what the pictures do. */
export const STILL: SceneKind = SCENES.find(({ room }) => room.stage === "still") ?? SCENES[0];

export function isPaused({ turn = "end" }: Description): boolean {
  return turn !== "end";
}

/** The ways to show a scene, itself first. */
export function formsOf(request: ShareRequest, figure: FigureType): Record<string, Form> {
  const { mode, forms } = kindOf(request.scene.mode);
  const depiction = depictionOf(request);
  const still = depiction && {
    [STILL.mode]: { of: () => ({ mode: STILL.mode, ...figureOf(depiction, figure) }) },
  };
  return { [mode]: { of: (description) => description }, ...forms, ...still };
}

export function sceneFor(request: ShareRequest, { form, figure }: Choices): Description {
  return formsOf(request, figure)[form]?.of(request.scene) ?? request.scene;
}

/** The element's attributes for all that has been chosen. */
export function attributesFor(request: ShareRequest, choices: Choices): Description {
  const { mode = "", ...scene } = sceneFor(request, choices);
  const { theme, lang, autoplay, controls } = choices;
  const plays = autoplay && kindOf(mode).autoplays;
  // A scene that is paused at a turn does not play by itself.
  const turn = !plays && scene.turn;
  return {
    mode,
    ...described({ ...scene, turn, theme, lang, controls: controls && (controls.join(" ") || "none") }),
    ...(plays && { autoplay: "" }),
  };
}

/** What the chosen form cannot hold. */
export function omissionsOf(request: ShareRequest, { form, figure }: Choices): Omission[] {
  if (form === STILL.mode) return depictionOf(request)?.omits ?? [];
  const omits = formsOf(request, figure)[form]?.omits;
  return omits ? [omits] : [];
}

/** The attributes of a still figure, which are also the options of the engine's pictures. */
export function figureOf(depiction: Depiction, figure: FigureType): Description {
  const { size, start, clicks = "", from, demonstrated, identity, table } = depiction;
  // An inverse or an identity belongs to the clicks before its demonstration, not to those that it added.
  const isOfEarlierClicks = demonstrated && (figure === "inverse" || figure === "identity");
  const shown = isOfEarlierClicks
    ? using(new engine.full.Game({ size, start }), (game) => {
        game.play(clicks);
        game.rewind(Number(from));
        return game.clicksText();
      })
    : clicks;
  const board = { size, start, clicks: shown };
  if (figure !== "identity") return described({ ...board, show: figure });
  if (table === undefined) return described({ ...board, show: figure, identity });
  // A table of another size is pictured by itself, since it cannot be played on this board.
  const read = answerOf(() => using(new engine.full.Group({ size }), (group) => group.readTable(table)));
  return described({ ...(read.value?.size === size && board), show: "table", counts: table });
}
