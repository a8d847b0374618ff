import type { Host } from "../../parts/scene/host.js";
import type { FiringOutcome } from "../../wasm/engine.js";
import type { Box } from "./box.js";
import type { Position } from "./position.js";
import { graphText } from "./strings.js";
import type { Tours } from "./tours.js";

interface Standing {
  host: Host;
  tool: string;
  position: Position;
  outcome?: FiringOutcome;
  erasing: boolean;
  selected?: number;
  solving: boolean;
  reel: { caughtUp: boolean };
  tour(): ReturnType<Tours["of"]>;
}

/** With `ahead`, it speaks of the end of what is playing. */
export function statusOf(scene: Standing, ahead = false): string {
  const { tool, outcome, position, host } = scene;
  const text = graphText[host.language];
  if (tool === "edit") return text.editing(scene.erasing, position.graph.names[scene.selected ?? -1]);
  if (tool === "rotors") return text.rotorRule;
  if (!ahead && !scene.reel.caughtUp) return text.firing;
  if (scene.solving) return text.solving;
  if (outcome) return outcome === "undecided" ? text.undecided : text.forever;
  const { ready = [], firings = [] } = position.frames.at(-1) ?? {};
  const names = position.graph.names.filter((_, vertex) => ready[vertex]);
  if (names.length > 0) return text.unstable(names);
  const { value, fresh } = ahead ? { value: undefined, fresh: false } : scene.tour();
  return text.stable(
    fresh ? value?.isRecurrent : undefined,
    String(firings.reduce((sum, count) => sum + BigInt(count), 0n)),
  );
}

/** How the graph's text was read. */
export function readingOf({ box: { reading }, host }: { box: Box; host: Host }): string {
  const text = graphText[host.language];
  return reading ? text.read(text.forms[reading.form], reading) : "";
}
