// The picture of a lab or a demonstration: its board, and what the tool makes of that.

import type { Appearance } from "../board/appearance.js";
import { dialAt } from "../board/geometry.js";
import { filmOfTurns, type Painter } from "../picture/painter.js";
import { board, type Picture, scored } from "../picture/parts.js";
import { pictureText } from "../picture/strings.js";
import { fits } from "./clicks.js";
import { comebackOf } from "./comeback.js";
import type { WorkbenchScene } from "./state.js";
import type { Tool, ToolPainter } from "./tool.js";

const toolPainters = new WeakMap<WorkbenchScene, ToolPainter | undefined>();

function appearanceOf({ session, demonstration, holder }: WorkbenchScene): Appearance {
  const { setup, player } = session;
  return {
    ...session.appearance(demonstration?.turn),
    badges: demonstration && player.frame.pending,
    goal: demonstration?.marks,
    cycle: player.position === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined,
    ...holder.tool?.decorate?.(),
  };
}

/** The board, with the one to come back to while an identity or an inverse is played. */
function stageOf(scene: WorkbenchScene, laid: number): Picture {
  const { demonstration } = scene;
  const appearance = appearanceOf(scene);
  if (!demonstration?.marks) return board(appearance);
  return comebackOf(scene, demonstration, appearance, laid);
}

/** The tool's own painter, unless it has nothing to say of this board. */
function toolPainterOf(scene: WorkbenchScene): ToolPainter | undefined {
  const { needsGroup, limit } = scene.holder.code ?? {};
  const objects = (needsGroup && !scene.acyclic) || (limit && !fits(scene, limit.dials));
  return objects ? undefined : toolPainters.get(scene);
}

export const workbenchPainter: Painter<WorkbenchScene> = {
  async prepare(scene) {
    toolPainters.set(scene, (await scene.holder.code?.picture?.())?.painter);
  },

  still(scene, laid) {
    const { session, demonstration, holder } = scene;
    const stage = stageOf(scene, laid);
    const own = toolPainterOf(scene)?.still(holder.tool as Tool, stage);
    return own ?? (demonstration?.marks ? stage : scored(stage, session));
  },

  alt({ session: { setup, player }, holder, host: { language } }) {
    const text = pictureText[language];
    return text.named(
      holder.kind.name[language],
      text.board(setup.size, player.frame.begun, player.frame.degrees),
    );
  },

  film(scene) {
    const painter = toolPainterOf(scene);
    if (painter?.film) return painter.film(scene.holder.tool as Tool);
    const film = filmOfTurns(scene.session.player, scene.screen.from);
    const comesBack = scene.demonstration?.marks !== undefined;
    return film && { ...film, comesBack, inStrip: () => board(appearanceOf(scene)) };
  },
};
