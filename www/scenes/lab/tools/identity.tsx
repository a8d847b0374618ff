import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { PasteField } from "../../../parts/controls/fields.js";
import { Failure, reveal } from "../../../parts/controls/panel.js";
import { CycleNote, clicksOf, Progress } from "../parts.js";
import type { ToolMaker } from "../tool.js";
import { Presets } from "./presets.js";

/** A preset identity or any table, played against a ghost of the board. */
export const identity: ToolMaker = (lab, attributes) => {
  const presets = new Presets(lab, attributes.identity);
  let typed = attributes.counts ?? "";

  const own = (): ReturnType<typeof lab.answers.ask<"readTable">> =>
    typed.trim() ? lab.answers.ask("readTable", typed) : {};
  const table = (): number[][] | undefined => {
    const { value } = own();
    return typed.trim()
      ? value?.size === lab.session.setup.size
        ? value.counts
        : undefined
      : presets.chosen?.counts;
  };
  const demonstrate = (): void => {
    const counts = table();
    if (counts) lab.demonstrate("identity", (game) => game.play(clicksOf(counts)));
  };

  const verdict = (): VNode | null => {
    const { text } = lab;
    const read = own();
    if (!read.value) return <Failure error={read.error} language={lab.host.language} />;
    const { size, counts } = read.value;
    if (size !== lab.session.setup.size) {
      return (
        <div class="row" key={size} ref={reveal}>
          <p class="say">{text.otherSize(size)}</p>
          <Button action="use-size" look="small" onPress={() => lab.setBoard({ size }, { counts: typed })}>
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
  };

  return {
    demonstrate,
    describe: () => ({
      ...(typed.trim() ? { counts: typed } : presets.chosen && { identity: presets.chosen.id }),
    }),
    panel() {
      const { text, session, run } = lab;
      if (!lab.acyclic) return <CycleNote lab={lab} />;
      const shown = run && !session.player.caughtUp ? run.counts : (table()?.flat() ?? run?.counts);
      const clearTyped = (): void => {
        typed = "";
      };
      const choices = (
        <>
          {!lab.presenting && presets.picker(clearTyped, typed.trim() !== "")}
          <Button action="identity" look="primary" disabled={!table()} onPress={demonstrate}>
            {text.playTable}
          </Button>
        </>
      );
      const { rows, columns } = session.setup;
      const exhibit = (
        <div class="exhibit">
          <CountTable
            counts={shown ?? Array(rows * columns).fill("?")}
            columns={columns}
            label={text.identity}
          />
          {run ? <Progress lab={lab} /> : <div class="stats">{choices}</div>}
        </div>
      );
      if (lab.presenting) return [exhibit, verdict()];
      return (
        <>
          {exhibit}
          {run && <div class="row">{choices}</div>}
          <PasteField
            label={text.typeTable}
            value={typed}
            placeholder={presets.all[0]?.counts.map((row) => row.join("")).join("/")}
            onEdit={(table) => {
              typed = table;
              lab.host.redraw();
            }}
          />
          {verdict()}
        </>
      );
    },
  };
};
