import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { PasteField } from "../../../../parts/controls/fields.js";
import { Failure, reveal } from "../../../../parts/controls/panel.js";
import { Readings } from "../../../../parts/controls/readings.js";
import { attributesOf } from "../../../../parts/scene/readings.js";
import { inRows } from "../../../../parts/workbench/clicks.js";
import { Progress } from "../../../../parts/workbench/notes.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import styles from "../../shared/law.css";
import { law } from "../../shared/law.js";
import { PresetMenu } from "../../shared/presets.js";
import { TriedTable } from "./state.js";
import { textOf } from "./strings.js";

function Verdict({ tool }: { tool: TriedTable }): VNode | null {
  const { bench, own } = tool;
  const text = textOf(bench);
  const here = bench.session.setup.size;
  if (own.error?.readings) {
    return (
      <Readings
        readings={own.error.readings}
        question={text.whichTable}
        name={({ size = "", options }) => text.tableReading(size.split("x"), options.header)}
        onChoose={(reading) => tool.moveTo(reading.size ?? here, attributesOf(reading))}
      />
    );
  }
  if (!own.value) return <Failure error={own.error} language={bench.host.language} />;
  const { size, counts } = own.value;
  if (size !== here) {
    return (
      <div class="row" key={size} ref={reveal}>
        <p class="say">{text.otherSize(size)}</p>
        <Button action="use-size" look="small" onPress={() => tool.moveTo(size)}>
          {text.useSize(size)}
        </Button>
      </div>
    );
  }
  const order = bench.answers.ask("order", { counts }).value;
  return order ? (
    <p class="say" role="status" key={order} ref={reveal}>
      {order === "1" ? text.isIdentity : text.notIdentity(order)}
    </p>
  ) : null;
}

function playButton(tool: TriedTable): VNode {
  return (
    <Button action="identity" look="primary" disabled={!tool.table} onPress={() => tool.playIdentity()}>
      {benchText(tool.bench).playTable}
    </Button>
  );
}

/** The table, beside its `controls` until it is played. */
function exhibit({ bench, own, table, pick }: TriedTable, controls: ComponentChildren): VNode {
  const { demonstration, session } = bench;
  const { rows, columns } = session.setup;
  const shown = demonstration
    ? inRows(bench, demonstration.counts)
    : (own.value?.counts ?? table ?? Array(rows).fill(Array(columns).fill("?")));
  const counts = <CountTable counts={shown} label={benchText(bench).identity} />;
  // The formula would be false of a table that is no identity.
  const isIdentity = !own.value || bench.answers.ask("order", { counts: own.value.counts }).value === "1";
  return (
    (pick && isIdentity && law(bench, counts)) || (
      <div class="exhibit">
        {counts}
        {demonstration ? <Progress bench={bench} /> : <div class="stats">{controls}</div>}
      </div>
    )
  );
}

export const code: ToolCode<TriedTable> = {
  make: TriedTable,
  picture: () => import("./picture.js"),
  styles,
  needsGroup: true,
  presented: (tool) => [exhibit(tool, playButton(tool)), <Verdict key="" tool={tool} />],
  panel(tool) {
    const text = textOf(tool.bench);
    const controls = [<PresetMenu key="" tool={tool} own={tool.isOwn && text.ownTable} />, playButton(tool)];
    return (
      <>
        {exhibit(tool, controls)}
        {tool.bench.demonstration && <div class="row">{controls}</div>}
        <PasteField
          label={text.typeTable}
          value={tool.typed}
          placeholder={tool.all[0]?.counts.map((row) => row.join("")).join("/")}
          onEdit={(typed) => tool.type(typed)}
        />
        <Verdict tool={tool} />
      </>
    );
  },
};
