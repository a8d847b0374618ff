import type { VNode } from "preact";
import { Button } from "../controls/button.js";
import { Long, Stat } from "../controls/figures.js";
import { degrees, grouped } from "../language/language.js";
import { total } from "./clicks.js";
import { benchText } from "./strings.js";
import type { Workbench } from "./tool.js";

/** How far the playback has come: the clicks to go, then the dials on their mark or else the score. */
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
  const onMark = frame.directions.filter((direction, dial) => direction === marks?.[dial]).length;
  return (
    <div class="stats progress">
      {bench.demonstration && <Stat label={text.toGo(left)}>{grouped(left)}</Stat>}
      {marks ? (
        <Stat label={text.onMark} good={onMark === marks.length && caughtUp}>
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

/** Says that a tool cannot draw this board, and offers some that it can. */
export function TooLarge({
  bench,
  limit,
  sizes,
}: {
  bench: Workbench;
  limit: string;
  sizes: string[];
}): VNode {
  return (
    <>
      <p class="say">{benchText(bench).tooLarge(limit)}</p>
      <Sizes bench={bench} sizes={sizes} />
    </>
  );
}

export function Sizes({ bench, sizes }: { bench: Workbench; sizes: string[] }): VNode {
  return (
    <div class="row">
      {sizes.map((size) => (
        <Button
          key={size}
          action={`size-${size}`}
          pressed={size === bench.session.setup.size}
          onPress={() => bench.open({ size })}
        >
          {size.replace("x", "×")}
        </Button>
      ))}
    </div>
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
