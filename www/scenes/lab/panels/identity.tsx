import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { PasteField } from "../../../parts/controls/fields.js";
import { Failure, reveal } from "../../../parts/controls/panel.js";
import { Readings } from "../../../parts/controls/readings.js";
import type { Identities } from "../tools/identity.js";
import { CycleNote, Progress } from "./parts.js";
import { PresetMenu } from "./presets.js";

function Verdict({ tool }: { tool: Identities }): VNode | null {
  const { lab, own } = tool;
  const { text } = lab;
  if (own.error?.readings) {
    return (
      <Readings
        readings={own.error.readings}
        question={text.whichTable}
        name={({ size = "", options }) => text.tableReading(size.split("x"), options.header)}
        onChoose={(reading) => tool.take(reading)}
      />
    );
  }
  if (!own.value) return <Failure error={own.error} language={lab.host.language} />;
  const { size, counts } = own.value;
  if (size !== lab.session.setup.size) {
    return (
      <div class="row" key={size} ref={reveal}>
        <p class="say">{text.otherSize(size)}</p>
        <Button action="use-size" look="small" onPress={() => lab.setBoard({ size })}>
          {text.useSize(size)}
        </Button>
      </div>
    );
  }
  const order = lab.answers.ask("order", { counts }).value;
  return order ? (
    <p class="say" role="status" key={order} ref={reveal}>
      {order === "1" ? text.isIdentity : text.notIdentity(order)}
    </p>
  ) : null;
}

export function identityPanel(tool: Identities): ComponentChildren {
  const { lab, table } = tool;
  const { text, session, run, presenting } = lab;
  if (!lab.acyclic) return <CycleNote lab={lab} />;
  const { rows, columns } = session.setup;
  const shown = tool.own.value?.counts ?? table ?? Array(rows).fill(Array(columns).fill("?"));
  const choices = (
    <>
      {!presenting && <PresetMenu presets={tool} own={tool.isOwn} />}
      <Button action="identity" look="primary" disabled={!table} onPress={() => tool.play()}>
        {text.playTable}
      </Button>
    </>
  );
  return (
    <>
      <div class="exhibit">
        {run ? (
          <CountTable counts={run.counts} columns={columns} label={text.identity} />
        ) : (
          <CountTable counts={shown} label={text.identity} />
        )}
        {run ? <Progress lab={lab} /> : <div class="stats">{choices}</div>}
      </div>
      {run && !presenting && <div class="row">{choices}</div>}
      {!presenting && (
        <PasteField
          label={text.typeTable}
          value={tool.typed}
          placeholder={tool.all[0]?.counts.map((row) => row.join("")).join("/")}
          onEdit={(typed) => tool.type(typed)}
        />
      )}
      <Verdict tool={tool} />
    </>
  );
}
