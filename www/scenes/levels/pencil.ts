import { centreOf, dialAt, nameOf } from "../../parts/board/geometry.js";
import type { Pen } from "../../parts/board/pen.js";
import { readGroups } from "../../parts/scene/attributes.js";
import type { Play } from "../play/index.js";

/** What a tap does to a dial's note. Four more is a whole round. */
export const STROKES = {
  one: (note = 0) => note + 1,
  round: (note = 0) => note + 4,
  zero: () => 0,
  erase: () => undefined,
} satisfies Record<string, (note?: number) => number | undefined>;

export type Stroke = keyof typeof STROKES;

const LARGEST = 99;
/** A second digit within this time joins the first. */
const TYPING_MILLISECONDS = 700;

export function readNotes(pencil = ""): number[][] {
  return readGroups("pencil", pencil, "0,1,3");
}

/** Small numbers on the dials, for counting. They turn nothing, and are saved and undone with the game. */
export class Pencil {
  /** While it is in hand, a tap writes and makes no click. */
  stroke?: Stroke;
  private typed?: { dial: number; at: number };

  constructor(
    private readonly play: Play,
    private readonly say: (note: number | undefined) => string,
  ) {}

  /** By dial. */
  get notes(): Map<number, number> {
    const { setup } = this.play.session;
    return new Map(
      readNotes(this.play.pencil)
        .filter(([row = 0, column = 0]) => row < setup.rows && column < setup.columns)
        .map(([row = 0, column = 0, note = 0]) => [dialAt(setup, [row, column]), note]),
    );
  }

  take(stroke: Stroke | undefined): void {
    this.stroke = stroke;
    this.play.hand.empty();
    this.play.host.redraw();
  }

  tap(dial: number): void {
    if (this.stroke) this.write(dial, STROKES[this.stroke](this.notes.get(dial)));
  }

  /** Digits need no pencil in hand. Says whether it used the key. */
  type({ key, code, timeStamp, ctrlKey, metaKey, altKey }: KeyboardEvent, dial: number): boolean {
    // On AZERTY the row of digits gives other signs.
    const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
    if (ctrlKey || metaKey || altKey || !(digit || key === "Backspace" || key === "Delete")) return false;
    const joins = this.typed?.dial === dial && timeStamp - this.typed.at < TYPING_MILLISECONDS;
    this.typed = digit && !joins ? { dial, at: timeStamp } : undefined;
    this.write(dial, digit ? Number(`${joins ? (this.notes.get(dial) ?? "") : ""}${digit}`) : undefined);
    return true;
  }

  clear(): void {
    this.save(new Map(), this.say(undefined));
  }

  draw(pen: Pen): void {
    for (const [dial, note] of this.notes) {
      const [x, y] = centreOf(this.play.session.setup, dial);
      pen.disc([x - 0.34, y + 0.34], 0.15, pen.palette.paper);
      pen.text([x - 0.34, y + 0.34], String(note), note > 9 ? 0.22 : 0.28, pen.palette.accent);
    }
  }

  private write(dial: number, note: number | undefined): void {
    const { notes } = this;
    if (note === undefined) notes.delete(dial);
    else notes.set(dial, Math.min(note, LARGEST));
    this.save(notes, this.say(notes.get(dial)));
  }

  private save(notes: Map<number, number>, summary: string): void {
    const { play } = this;
    const sorted = [...notes].sort(([one], [other]) => one - other);
    const pencil = sorted.map(([dial, note]) => `${nameOf(play.session.setup, dial)},${note}`).join(" ");
    if (pencil === (play.pencil ?? "")) return;
    play.pencil = pencil;
    play.moved(summary);
  }
}
