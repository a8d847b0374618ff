import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { PasteField, SelectField } from "../../../parts/controls/fields.js";
import type { Editing } from "../tools/edit.js";
import { CycleNote } from "./parts.js";

const SIDES = Array.from({ length: 20 }, (_, index) => [`${index + 1}`, `${index + 1}`] as const);

export function editPanel(tool: Editing): VNode {
  const { lab } = tool;
  const { text } = lab;
  const { setup } = lab.session;
  const verdict = lab.acyclic ? <p class="say good">{text.acyclic}</p> : <CycleNote lab={lab} />;
  if (lab.presenting) return verdict;
  const before = lab.boardBeforeEditing;
  const side = (label: string, value: number, size: (side: string) => string): VNode => (
    <SelectField
      label={label}
      value={String(value)}
      options={SIDES}
      onEdit={(side) => lab.setBoard({ size: size(side) })}
    />
  );
  return (
    <>
      <div class="row">
        {side(text.rows, setup.rows, (rows) => `${rows}x${setup.columns}`)}
        {side(text.columns, setup.columns, (columns) => `${setup.rows}x${columns}`)}
      </div>
      <p class="say">{text.editNote}</p>
      {verdict}
      <div class="row">
        <Button action="all-up" onPress={() => lab.setBoard({ size: setup.size })}>
          {text.allUp}
        </Button>
        <Button action="random-start" onPress={() => tool.randomise()}>
          {text.randomStart}
        </Button>
        <Button action="put-back" disabled={!before} onPress={() => before && lab.setBoard(before)}>
          {text.putBack}
        </Button>
      </div>
      <PasteField
        label={text.startField}
        value={tool.typed ?? setup.start}
        onEdit={(typed) => Object.assign(tool, { typed })}
        onDone={(start) => lab.setBoard({ start })}
      />
    </>
  );
}
