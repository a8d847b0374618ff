import type { VNode } from "preact";
import { commonText } from "../../../parts/language/common.js";
import { plainWord, readChoice } from "../../../parts/scene/attributes.js";
import { withGame } from "../../../wasm/runtime.js";
import type { Lab } from "../state.js";
import type { LabText } from "../strings.js";

/** Leaves room under the limit on clicks for several plays. */
const MOST_CLICKS = 100_000_000;

export interface Preset {
  /** Its value in the `identity` attribute. */
  id: string;
  name: (text: LabText) => string;
  counts: number[][];
  total: number;
}

/** A board's identities, and which of them is chosen. Empty where the start has a cycle. */
export class Presets {
  readonly all: Preset[] = [];
  chosen?: Preset;

  constructor(
    private readonly lab: Lab,
    id?: string,
  ) {
    if (!lab.acyclic) return;
    const { game, setup } = lab.session;
    let recurrentId = "recurrent";
    for (const [index, { counts, total, shortest, recurrent }] of game.identities().entries()) {
      const number = index + 1;
      if (shortest && recurrent) recurrentId = String(number);
      const name: Preset["name"] = (text) => (shortest ? text.shortest(number) : text.recurrent);
      this.all.push({ id: shortest ? String(number) : "recurrent", name, counts, total });
    }
    this.addOneDial("centre", (text) => text.centreAlone, setup.rows >> 1, setup.columns >> 1);
    this.addOneDial("corner", (text) => text.cornerAlone, 0, 0);
    const wanted = id && plainWord(id).replace("center", "centre").replace("recurrent", recurrentId);
    const chosen = readChoice("identity", wanted, this.all.map((preset) => preset.id) as [string]);
    this.chosen = this.all.find((preset) => preset.id === chosen);
  }

  label({ name, total }: Preset): string {
    return `${name(this.lab.text)}: ${commonText[this.lab.host.language].clicks(total)}`;
  }

  /** With `own`, a last entry stands for a table of the visitor's. */
  picker(onPick: () => void, own = false): VNode {
    const pick = (index: number): void => {
      this.chosen = this.all[index] ?? this.chosen;
      onPick();
      this.lab.host.redraw();
    };
    return (
      <select
        aria-label={this.lab.text.chooseIdentity}
        value={own ? "" : this.chosen?.id}
        onChange={(event) => pick(event.currentTarget.selectedIndex)}
      >
        {this.all.map((preset) => (
          <option key={preset.id} value={preset.id}>
            {this.label(preset)}
          </option>
        ))}
        {own && <option value="">{this.lab.text.ownTable}</option>}
      </select>
    );
  }

  /** One dial, clicked as often as its order. */
  private addOneDial(id: string, name: Preset["name"], row: number, column: number): void {
    const { size, rows, columns } = this.lab.session.setup;
    // On wider boards no dial's order is small enough to be worth the wait.
    if (Math.min(rows, columns) > 9) return;
    const total = withGame({ size }, (game) => {
      game.click(row, column);
      return Number(game.inverse().order);
    });
    const counts = Array.from({ length: rows }, (_, r) =>
      Array.from({ length: columns }, (_, c) => (r === row && c === column ? total : 0)),
    );
    if (total <= MOST_CLICKS) this.all.push({ id, name, counts, total });
  }
}
