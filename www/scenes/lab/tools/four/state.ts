import { nameOf, placeOf } from "../../../../parts/board/geometry.js";
import { Session } from "../../../../parts/playback/session.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { readDial } from "../../../../parts/workbench/clicks.js";
import type { Workbench } from "../../../../parts/workbench/tool.js";
import { engine, type Game } from "../../../../wasm/engine.js";
import { Pair } from "../../shared/pair.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

/** Four clicks on one dial, beside one on each of its neighbours. */
export class FourForOne extends Pair {
  override readonly ownBoard: Session<Game>;
  private dial = 0;

  constructor(bench: Workbench, { cells }: Attributes) {
    super(bench);
    const dial = readDial(bench, cells);
    this.ownBoard = new Session(new engine.core.Game({ start: bench.session.setup.start }), bench.host);
    this.show(dial);
  }

  override describe(): Values<Attributes> {
    return { cells: nameOf(this.ownBoard.setup, this.dial) };
  }

  override press(dial: number): null {
    this.bench.replay(() => this.show(dial));
    return null;
  }

  override dispose(): void {
    this.ownBoard.game.free();
    super.dispose();
  }

  private show(dial: number): void {
    const { ownBoard } = this;
    const place = placeOf(ownBoard.setup, dial);
    this.dial = dial;
    ownBoard.cutTo((game) => game.replace(Array(4).fill(place)));
    this.setTwin(ownBoard.game.neighbours(...place));
  }
}
