import type { ComponentChildren, VNode } from "preact";
import { Long, Stat } from "../../../../parts/controls/figures.js";
import { Failure } from "../../../../parts/controls/panel.js";
import { fits } from "../../../../parts/workbench/clicks.js";
import { Factors, Integer, TableCard } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode, Workbench } from "../../../../parts/workbench/tool.js";
import type { Count, Counts } from "../../../../wasm/engine.js";
import { LARGEST_LAPLACIAN, SIMULATION_BUDGET, Structure, TOPICS, type Topic } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

const CONTENTS = { laplacian, inverse: inverseWorking, order: orderWorking };

function panel(bench: Workbench, topics: ComponentChildren): VNode {
  const { value, error } = bench.answers.ask("summary");
  return (
    <>
      <Failure error={error} language={bench.host.language} />
      {value && (
        <>
          <Stat label={benchText(bench).groupOrder}>
            <Long value={value.order} />
          </Stat>
          <Factors of={value.invariantFactors} />
        </>
      )}
      {topics}
    </>
  );
}

export const code: ToolCode<Structure> = {
  make: Structure,
  picture: () => import("./picture.js"),
  styles,
  presented: ({ bench, opened }) =>
    panel(
      bench,
      TOPICS.filter((topic) => opened.has(topic)).map((topic) => (
        <section key={topic} data-topic={topic}>
          <h3>{textOf(bench).topics[topic]}</h3>
          {CONTENTS[topic](bench)}
        </section>
      )),
    ),
  panel(tool) {
    const { bench, opened } = tool;
    const fold = (topic: Topic): VNode => (
      <details
        key={topic}
        data-topic={topic}
        open={opened.has(topic)}
        onToggle={({ currentTarget }) => currentTarget.open !== opened.has(topic) && tool.toggle(topic)}
      >
        <summary>{textOf(bench).topics[topic]}</summary>
        {opened.has(topic) && CONTENTS[topic](bench)}
      </details>
    );
    return panel(bench, TOPICS.map(fold));
  },
};

/** Numbers too wide for a table of squares, in aligned columns that scroll. */
function matrix(rows: readonly (readonly Count[])[]): VNode {
  const width = Math.max(...rows.map((row) => Math.max(...row.map((entry) => String(entry).length))));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so keyboards must reach it
    <pre tabIndex={0}>
      {rows.map((row) => row.map((entry) => String(entry).padStart(width)).join(" ")).join("\n")}
    </pre>
  );
}

function table(caption: string, counts: Counts<Count>): ComponentChildren {
  return Array.isArray(counts) && <TableCard counts={counts} label={caption} />;
}

function tuple(values: readonly string[]): ComponentChildren {
  return ["(", values.map((value, index) => [index > 0 && ", ", <Integer key={index} value={value} />]), ")"];
}

function laplacian(bench: Workbench): ComponentChildren {
  const text = textOf(bench);
  const isShown = fits(bench, LARGEST_LAPLACIAN);
  const matrices = isShown ? bench.answers.ask("matrices").value : undefined;
  return (
    <>
      <p class="say">
        {text.laplacianNote} {!isShown && text.laplacianTooLarge}
      </p>
      {matrices && matrix(matrices.reducedLaplacian)}
    </>
  );
}

function inverseWorking(bench: Workbench): ComponentChildren {
  const { answers, session } = bench;
  const text = textOf(bench);
  const working = answers.ask("inverseWorking", { counts: session.game.counts() }).value;
  if (!working) return null;
  const { lifting, piles, coordinates } = working;
  return (
    <>
      <h3>1. {text.lifting}</h3>
      <div class="cards">
        {table(text.lift, lifting.lift)}
        {table("yΔ′ − σ", lifting.inverse)}
      </div>
      <h3>2. {text.pileFormula}</h3>
      <div class="cards">
        {table("3m − (3m)°", piles.zero)}
        {table(text.stabilised, piles.inverse)}
      </div>
      <h3>3. {text.coordinates}</h3>
      <p class="say">
        σ = {tuple(coordinates.element)} mod {tuple(coordinates.moduli)}
      </p>
      <p class="say">
        {text.negated}: {tuple(coordinates.negated)}
      </p>
      <div class="cards">{table(benchText(bench).inverse, coordinates.inverse)}</div>
    </>
  );
}

function orderWorking(bench: Workbench): ComponentChildren {
  const { answers, session } = bench;
  const text = textOf(bench);
  const working = answers.ask("orderWorking", { counts: session.game.counts() }, SIMULATION_BUDGET).value;
  if (!working) return null;
  const multiple = (order: string): VNode => (
    <p class="say">
      {text.multiple}:{" "}
      <b>
        <Long value={order} />
      </b>
    </p>
  );
  return (
    <>
      <h3>1. {text.denominators}</h3>
      {Array.isArray(working.fractions) && matrix(working.fractions)}
      {multiple(working.byDenominators)}
      <h3>2. {text.coordinates}</h3>
      <p class="say">
        σ = {tuple(working.coordinates)} mod {tuple(working.moduli)}
      </p>
      <p class="say">
        {text.theirOrders}: {tuple(working.coordinateOrders)}
      </p>
      {multiple(working.byCoordinates)}
      <h3>3. {text.simulation}</h3>
      <p class="say">{working.simulation ? text.simulated(working.simulation.order) : text.tooLong}</p>
    </>
  );
}
