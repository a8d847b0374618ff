import type { VNode } from "preact";
import { Stat } from "../../../parts/controls/figures.js";
import { degrees, grouped } from "../../../parts/language/language.js";
import { Loading } from "../../../parts/scene/loading.js";
import type { Lab } from "../state.js";
import type { Awaited } from "../tools/awaited.js";

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** How far the playback has come: the clicks to go, then the dials on their mark or else the score. */
export function Progress({
  lab,
  marks = lab.run?.marks,
  large,
}: {
  lab: Lab;
  marks?: readonly number[];
  large?: boolean;
}): VNode {
  const { text, session } = lab;
  const { pending, directions } = session.player.frame;
  const onMark = directions.filter((direction, dial) => direction === marks?.[dial]).length;
  return (
    <div class={large ? "stats large" : "stats"}>
      {lab.run && <Stat label={text.toGo(total(pending))}>{grouped(total(pending))}</Stat>}
      {marks ? (
        <Stat label={text.onMark} good={onMark === marks.length && session.player.caughtUp}>
          {onMark} / {marks.length}
        </Stat>
      ) : (
        <Stat label={text.scored}>{degrees(session.player.frame.degrees)}</Stat>
      )}
    </div>
  );
}

/** Why the group's tools have nothing to say about this start. */
export function CycleNote({ lab }: { lab: Lab }): VNode {
  const [cycle = []] = lab.session.setup.cycles;
  const names = cycle.slice(0, 6).map((place) => place.join(","));
  return <p class="say">{lab.text.cycle(names.join(" → ") + (cycle.length > 6 ? " …" : ""))}</p>;
}

/** The group as a sum of cyclic groups. */
export function Factors({ of }: { of: readonly string[] }): VNode {
  return (
    <p class="formula">
      {of.map((factor, index) => [index > 0 && " ⊕ ", "ℤ", <sub key={index}>{factor}</sub>])}
    </p>
  );
}

export function awaitedPanel(tool: Awaited): VNode {
  const retry = (): void => {
    tool.fetch();
    tool.lab.host.redraw();
  };
  return <Loading host={tool.lab.host} failure={tool.failure} onRetry={retry} />;
}
