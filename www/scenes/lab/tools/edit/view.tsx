import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { PasteField, SelectField } from "../../../../parts/controls/fields.js";
import { CycleNote } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { Editing } from "./state.js";
import { textOf } from "./strings.js";

const SIDES = Array.from({ length: 20 }, (_, index) => [`${index + 1}`, `${index + 1}`] as const);

function verdict({ bench }: Editing): VNode {
  return bench.acyclic ? <p class="say good">{textOf(bench).acyclic}</p> : <CycleNote bench={bench} />;
}

function panel(tool: Editing): VNode {
  const { bench } = tool;
  const text = textOf(bench);
  const { setup } = bench.session;
  const before = bench.earlierBoard;
  const side = (label: string, value: number, size: (side: string) => string): VNode => (
    <SelectField
      label={label}
      value={String(value)}
      options={SIDES}
      onEdit={(side) => bench.open({ size: size(side) })}
    />
  );
  return (
    <>
      <div class="row">
        {side(text.rows, setup.rows, (rows) => `${rows}x${setup.columns}`)}
        {side(text.columns, setup.columns, (columns) => `${setup.rows}x${columns}`)}
      </div>
      <p class="say">{text.editNote}</p>
      {verdict(tool)}
      <div class="row">
        <Button action="all-up" onPress={() => bench.open({ size: setup.size })}>
          {text.allUp}
        </Button>
        <Button action="random-start" onPress={() => tool.randomise()}>
          {text.randomStart}
        </Button>
        <Button action="put-back" disabled={!before} onPress={() => before && bench.open(before)}>
          {text.putBack}
        </Button>
      </div>
      <PasteField
        label={text.startField}
        value={tool.typed ?? setup.start}
        onEdit={(typed) => Object.assign(tool, { typed })}
        onDone={(start) => bench.open({ start })}
      />
    </>
  );
}

export const code: ToolCode<Editing> = { make: Editing, panel, presented: verdict };
