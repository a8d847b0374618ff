import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { Long } from "../../parts/controls/figures.js";
import { explain } from "../../parts/language/problems.js";
import type { ListedPile, Tour } from "../../wasm/engine.js";
import { MOST_VERTICES, matricesOf, pileNames, shortcutStart, tuple } from "./facts.js";
import { ChipsEntry, type PanelProps } from "./panels.js";
import { PRESETS } from "./presets.js";
import type { ChipFiring } from "./state.js";
import { graphText } from "./strings.js";

interface TableProps {
  caption: string;
  rows: string[];
  cells: (number | string)[][];
}

/** A square table, whose columns are named as its rows are. */
function Table({ caption, rows, cells }: TableProps): VNode {
  return (
    <table class="matrix">
      <caption>{caption}</caption>
      <tbody>
        <tr>
          <td />
          {rows.slice(0, cells.length).map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
        {cells.map((row, index) => (
          <tr key={index}>
            <th scope="row">{rows[index]}</th>
            {row.map((cell, column) => (
              <td key={column} class={cell === 0 ? "zero" : undefined}>
                {String(cell).replace("-", "−")}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Matrices({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const { graph } = scene.position;
  const found = useMemo(() => graph.names.length <= MOST_VERTICES && matricesOf(scene.position), [graph]);
  if (!found) return <p class="say">{text.tooLarge(MOST_VERTICES)}</p>;
  const { vertices, tables } = found;
  return (
    <div class="matrices">
      {tables.map((cells, index) => (
        <Table key={index} caption={text.matrices[index] ?? ""} rows={vertices} cells={cells} />
      ))}
    </div>
  );
}

/** Shows the group's facts once they are there, or why there are none. With `chips`, it waits for that pile's. */
function withTour(scene: ChipFiring, chips: string | undefined, show: (tour: Tour) => VNode): VNode {
  const { value, error, fresh } = chips === undefined ? scene.tour() : scene.shortcutFrom(chips);
  const { language } = scene.host;
  if (value && (fresh || chips === undefined)) return show(value);
  return <p class="say sentence">{error ? explain(error, language) : graphText[language].working}</p>;
}

export function GroupPanel({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const { power } = scene;
  const listed = (pile: ListedPile, index: number): VNode => (
    <Button
      key={index}
      action={`pile-${index}`}
      pressed={index === power?.index}
      onPress={() => scene.raise(pile, index, 1)}
    >
      {tuple(pile.chips)} <small>{index === 0 ? text.identity : text.order(pile.order)}</small>
    </Button>
  );
  return withTour(scene, undefined, ({ order, invariantFactors, piles, sums }) => {
    const raised = piles[power?.index ?? -1];
    const isIdentity = piles[0]?.chips.join() === scene.position.frames.at(-1)?.chips.join();
    const names = pileNames(piles);
    return (
      <>
        <p class="formula">
          {invariantFactors.map((factor, index) => (
            <span key={index}>
              {index > 0 && " × "}ℤ
              <sub>
                <Long value={factor} />
              </sub>
            </span>
          ))}
          <small>
            {" ("}
            <Long value={order} /> {text.elements(order)})
          </small>
        </p>
        <div class="note line">
          <p>
            {power && raised
              ? text.power(tuple(raised.chips), power.exponent, isIdentity)
              : piles.length > 0
                ? text.pickPile
                : text.tooMany}
          </p>
          {power && raised && (
            <Button
              action="next-power"
              look="small"
              onPress={() => scene.raise(raised, power.index, power.exponent + 1)}
            >
              {text.nextPower}
            </Button>
          )}
        </div>
        <div class="row piles">{piles.map(listed)}</div>
        {sums.length > 1 && (
          <div class="matrices">
            <Table
              caption={text.sums}
              rows={names}
              cells={sums.map((row) => row.map((sum) => names[sum] ?? ""))}
            />
          </div>
        )}
      </>
    );
  });
}

export function Shortcut({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const { position } = scene;
  const [start, chips] = useMemo(() => shortcutStart(position), [position.network]);
  const working = ({ classes, recurrent, stable, endsRecurrent, firings }: Tour): VNode => (
    <ol class="working-out">
      <li>
        {text.findClass}
        {classes.map(({ weights, sum, rest, modulus }, index) => (
          <b key={index}>
            {chips.length <= MOST_VERTICES &&
              weights.map((weight, vertex) => [
                vertex > 0 && " + ",
                chips[vertex],
                "×",
                <Long key={vertex} value={weight} />,
              ])}
            {chips.length <= MOST_VERTICES && " = "}
            <Long value={sum} /> ≡ <Long value={rest} /> (mod&nbsp;
            <Long value={modulus} />)
          </b>
        ))}
      </li>
      <li>
        {text.findPile} <b>{tuple(recurrent)}</b>
        {!endsRecurrent && text.stopsShort(tuple(stable))}
      </li>
      <li>
        {text.findFirings} <b>{tuple(firings)}</b>
      </li>
    </ol>
  );
  return (
    <>
      {withTour(scene, start, working)}
      {scene.host.shows("tools") && <ChipsEntry scene={scene} />}
      {scene.host.shows("tools") && (
        <Button action="example" onPress={() => scene.load(PRESETS.article[0], "100 50 25")}>
          {text.example}
        </Button>
      )}
    </>
  );
}
