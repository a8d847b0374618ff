import type { ComponentChildren, VNode } from "preact";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned, Long, Stat } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import type { Count, Counts } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";
import { type Structure, TOPICS } from "../tools/structure.js";
import { Factors } from "./parts.js";

const LARGEST_LAPLACIAN = 100;
/** As much simulation as fits in a frame or two. */
const SIMULATION_BUDGET = 3_000_000;

export function structurePanel(tool: Structure): VNode {
  const { lab, opened } = tool;
  const { text } = lab;
  const summary = lab.answers.ask("summary");
  const contents = { laplacian, inverse: inverseWorking, order: orderWorking };
  const titles = { laplacian: text.laplacian, inverse: text.inverseWorking, order: text.orderWorking };
  const topics = TOPICS.filter((topic) => !lab.presenting || opened.has(topic));
  return (
    <>
      <Failure error={summary.error} language={lab.host.language} />
      {summary.value && (
        <>
          <Stat label={text.groupOrder}>
            <Long value={summary.value.order} />
          </Stat>
          <Factors of={summary.value.invariantFactors} />
        </>
      )}
      {topics.map((topic) =>
        lab.presenting ? (
          <section key={topic} data-topic={topic}>
            <h3>{titles[topic]}</h3>
            {contents[topic](lab)}
          </section>
        ) : (
          <details
            key={topic}
            data-topic={topic}
            open={opened.has(topic)}
            onToggle={({ currentTarget }) => currentTarget.open !== opened.has(topic) && tool.toggle(topic)}
          >
            <summary>{titles[topic]}</summary>
            {opened.has(topic) && contents[topic](lab)}
          </details>
        ),
      )}
    </>
  );
}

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

function table(caption: string, counts: Counts<Count>): VNode {
  return (
    <Captioned caption={caption}>
      {Array.isArray(counts) && <CountTable counts={counts} label={caption} />}
    </Captioned>
  );
}

function tuple(values: readonly string[]): string {
  return `(${values.join(", ")})`;
}

function laplacian({ answers, text, session }: Lab): ComponentChildren {
  const fits = session.setup.rows * session.setup.columns <= LARGEST_LAPLACIAN;
  const matrices = fits ? answers.ask("matrices").value : undefined;
  return (
    <>
      <p class="say">
        {text.laplacianNote} {!fits && text.laplacianTooLarge}
      </p>
      {matrices && matrix(matrices.reducedLaplacian)}
    </>
  );
}

function inverseWorking({ answers, text, session }: Lab): ComponentChildren {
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
      <div class="cards">{table(text.inverse, coordinates.inverse)}</div>
    </>
  );
}

function orderWorking({ answers, text, session }: Lab): ComponentChildren {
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
