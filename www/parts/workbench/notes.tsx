import type { ComponentChildren, VNode } from "preact";
import { Button } from "../controls/button.js";
import { CountTable, type CountTableProps } from "../controls/count-table.js";
import { Captioned, Long, Stat } from "../controls/figures.js";
import { degrees, grouped } from "../language/language.js";
import { total } from "./clicks.js";
import { ringsOf } from "./demonstration.js";
import { benchText } from "./strings.js";
import type { Workbench } from "./tool.js";

/** How far the playback has come: the clicks to go, then the dials on their mark or gone round, or else the score. */
export function Progress({
  bench,
  marks = bench.demonstration?.marks,
}: {
  bench: Workbench;
  marks?: readonly number[];
}): VNode {
  const text = benchText(bench);
  const { frame, caughtUp } = bench.session.player;
  const left = total(frame.pending);
  const rings = bench.demonstration && ringsOf(bench.session, bench.demonstration);
  const onMark = (
    rings?.filter((turns) => turns === 4) ??
    frame.directions.filter((direction, dial) => direction === marks?.[dial])
  ).length;
  return (
    <div class="stats progress">
      {bench.demonstration && <Stat label={text.toGo(left)}>{grouped(left)}</Stat>}
      {marks ? (
        <Stat label={rings ? text.goneRound : text.onMark} good={onMark === marks.length && caughtUp}>
          {onMark} / {marks.length}
        </Stat>
      ) : (
        <Stat label={text.scored}>{degrees(frame.degrees)}</Stat>
      )}
    </div>
  );
}

/** Why the group's tools have nothing to say about this start. */
export function CycleNote({ bench }: { bench: Workbench }): VNode {
  const [cycle = []] = bench.session.setup.cycles;
  const names = cycle.slice(0, 6).map((place) => place.join(","));
  return <p class="say">{benchText(bench).cycle(names.join(" → ") + (cycle.length > 6 ? " …" : ""))}</p>;
}

interface ButtonRowProps<Name extends string> {
  /** Each button's action is this and its name. */
  action: string;
  labels: Record<Name, string>;
  /** The one that is pressed, where they are a choice. */
  chosen?: Name;
  onPress(name: Name): void;
  children?: ComponentChildren;
}

export function ButtonRow<Name extends string>(props: ButtonRowProps<Name>): VNode {
  const { action, labels, chosen, onPress, children } = props;
  return (
    <div class="row">
      {(Object.keys(labels) as Name[]).map((name) => (
        <Button
          key={name}
          action={`${action}-${name}`}
          pressed={chosen && name === chosen}
          onPress={() => onPress(name)}
        >
          {labels[name]}
        </Button>
      ))}
      {children}
    </div>
  );
}

/** Says that a tool cannot draw this board, and offers some that it can. */
export function tooLarge(bench: Workbench, limit: string, sizes: string[]): VNode {
  return (
    <>
      <p class="say">{benchText(bench).tooLarge(limit)}</p>
      {sizeButtons(bench, sizes)}
    </>
  );
}

export function sizeButtons(bench: Workbench, sizes: string[]): VNode {
  const labels = Object.fromEntries(sizes.map((size) => [size, size.replace("x", "×")]));
  const chosen = bench.session.setup.size;
  return <ButtonRow action="size" labels={labels} chosen={chosen} onPress={(size) => bench.open({ size })} />;
}

/** A table over its label. */
export function TableCard(table: CountTableProps): VNode {
  return (
    <Captioned caption={table.label}>
      <CountTable {...table} />
    </Captioned>
  );
}

/** A number in a formula, whose digits are grouped only where it may have to break. */
export function Integer({ value }: { value: string }): VNode | string {
  return value.length > 9 ? <Long value={value} /> : value;
}

/** The group as a sum of cyclic groups. */
export function Factors({ of }: { of: readonly string[] }): VNode {
  return (
    <p class="formula">
      {of.map((factor, index) => [
        index > 0 && " ⊕ ",
        "ℤ",
        <sub key={index}>
          <Integer value={factor} />
        </sub>,
      ])}
    </p>
  );
}
