import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { dialAt } from "../../parts/board/geometry.js";
import { CountTable } from "../../parts/controls/count-table.js";
import { Failure } from "../../parts/controls/panel.js";
import { Session } from "../../parts/playback/session.js";
import { plainWord, readChoice } from "../../parts/scene/attributes.js";
import type { Description, Host } from "../../parts/scene/host.js";
import type { Scene } from "../../parts/scene/scene.js";
import { Answers } from "../../wasm/answers.js";
import type { Game } from "../../wasm/runtime.js";
import { labText } from "../lab/strings.js";
import { SUBJECTS, type Subject } from "./subjects.js";

/** A still picture of a board, or of one of its tables. */
export class Figure implements Scene {
  readonly session: Session;
  private readonly subject: Subject;
  private readonly answers: Answers;
  private readonly table?: number[][];

  constructor(
    private readonly attributes: Description,
    private readonly host: Host,
    game: Game,
  ) {
    this.subject = readChoice("show", attributes.show, SUBJECTS);
    this.session = new Session(game, host, () => undefined);
    const { size, rows, columns } = this.session.setup;
    this.answers = new Answers(size, rows * columns, () => host.redraw());
    const tables: Partial<Record<Subject, () => number[][] | undefined>> = {
      counts: () => game.counts(),
      odometer: () => game.odometer(),
      inverse: () => game.inverse().counts,
      identity: () => {
        const all = game.identities();
        const { identity = "1" } = attributes;
        const names = ["recurrent", ...all.map((_, index) => String(index + 1))] as const;
        const chosen = readChoice("identity", identity.replace(/^0+/, ""), names);
        return (
          chosen === "recurrent"
            ? (all.find(({ recurrent }) => recurrent) ?? all[0])
            : all[Number(chosen) - 1]
        )?.counts;
      },
    };
    this.table = tables[this.subject]?.();
  }

  press(): null {
    return null;
  }

  restart(): void {}

  autoplay(): void {}

  advance(): boolean {
    return false;
  }

  view(): VNode {
    const { host, subject, session } = this;
    const text = labText[host.language];
    const { setup, totals, player } = session;
    if (subject === "board" || subject === "tree") {
      const cycle =
        totals.clicks === 0 ? setup.cycles.flat().map((place) => dialAt(setup, place)) : undefined;
      const marks = subject === "tree" ? { tree: true } : { badges: player.frame.made };
      return (
        <Board
          picture={{ ...setup, directions: player.frame.directions, cycle, ...marks }}
          host={host}
          board={totals.board}
        />
      );
    }
    const forms = subject === "pile" ? this.answers.ask("forms", { board: totals.board }) : {};
    const counts = this.table ?? forms.value?.recurrent;
    const label = {
      counts: text.countsView,
      odometer: text.odometer,
      pile: text.pileView,
      inverse: text.inverse,
      identity: text.identity,
    };
    return Array.isArray(counts) ? (
      <CountTable counts={counts} label={label[subject]} />
    ) : (
      <Failure error={forms.error} language={host.language} />
    );
  }

  describe(): Description {
    const identity = plainWord(this.attributes.identity ?? "");
    return { ...this.session.describe(), show: this.subject, ...(identity && { identity }) };
  }

  rest(): void {
    this.answers.stop();
  }

  dispose(): void {
    this.rest();
    this.session.game.free();
  }
}
