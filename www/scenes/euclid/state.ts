import { readChoice, readFlag } from "../../parts/scene/attributes.js";
import { Exhibit } from "../../parts/scene/exhibit.js";
import type { Host } from "../../parts/scene/host.js";
import type { Cause } from "../../parts/scene/scene.js";
import { type Declared, described } from "../../parts/storage/description.js";
import { checkLength, LONGEST_TEXT } from "../../parts/storage/limit.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import {
  type Chance,
  type EuclidGame,
  type EuclidMove,
  type EuclidState,
  engine,
} from "../../wasm/engine.js";
import { sumOf } from "./numbers.js";
import type reference from "./reference.json";
import { euclidText } from "./strings.js";

type Attributes = Declared<typeof reference>;
type Saved = Attributes & { typed?: string };

const TOOLS = ["play", "why", "numbers", "chance"] as const;
export const OPPONENTS = ["computer", "computer-first", "person"] as const;
const LONGEST_MOVES = 100_000;
const LONGEST_MOVE = 2004;
const USUAL_RANGE = "1 100";

interface EuclidSetup {
  numbers: string;
  /** Empty allows any. */
  subtract: string;
  opponent: (typeof OPPONENTS)[number];
}

type Forms = EuclidSetup & { range: string };

function movesText(moves: EuclidMove[]): string {
  return moves
    .map(({ board, larger, smaller }) => `${board > 0 ? `${board + 1}:` : ""}${larger}-${smaller}`)
    .join(" ");
}

/** Euclid's Game, against the computer or a second person. */
export class Euclid extends Exhibit {
  tool!: (typeof TOOLS)[number];
  setup!: EuclidSetup;
  state!: EuclidState;
  chance!: Chance;
  selected?: { board: number; number: string };
  /** Whether the computer has played the rest out for both sides. */
  playedOut = false;
  /** What has been typed into the forms and not yet used. */
  private unused: Partial<Forms> = {};
  private madeByHand = 0;
  private game!: EuclidGame;

  constructor(description: Attributes, host: Host, shelf: Shelf) {
    super(host, shelf, labelOf("euclid", description));
    this.begin(description);
  }

  /** The moves on screen. Each shows from the middle of its step. */
  get shownMoves(): EuclidMove[] {
    return this.state.moves.slice(0, Math.round(this.reel.position));
  }

  /** The forms, as far as they have been filled in. */
  get typed(): Forms {
    return { ...this.setup, range: `${this.chance.least} ${this.chance.most}`, ...this.unused };
  }

  get canRestart(): boolean {
    return this.hasMoves;
  }

  /** A game of huge numbers that was played out would not fit in a link, and `finished` plays it out again. */
  private get listedMoves(): EuclidMove[] {
    const { moves } = this.state;
    const length = moves.reduce((sum, { larger, smaller }) => sum + larger.length + smaller.length, 0);
    return this.playedOut && length > LONGEST_MOVES ? moves.slice(0, this.madeByHand) : moves;
  }

  protected override get hasMoves(): boolean {
    return this.state.moves.length > Number(this.setup.opponent === "computer-first");
  }

  /** Who has moved and who is to move, or who has won. */
  statusAfter(moves: EuclidMove[]): [lead: string, rest: string] {
    const { state, setup, host, playedOut } = this;
    const text = euclidText[host.language];
    const who = (player: EuclidMove["player"]): keyof typeof text.names =>
      setup.opponent === "person" || playedOut
        ? player
        : (player === "A") === (setup.opponent === "computer")
          ? "you"
          : "computer";
    const last = moves.at(-1);
    const wrote = last ? text.wrote(text.names[who(last.player)], sumOf(last)) : "";
    if (moves.length === state.length) return [text.wins[who(state.winner)], `${wrote} ${text.noneLeft}`];
    return [text.turns[who(last?.player === "A" ? "B" : "A")], wrote || text.rule];
  }

  /** The first tap picks a number, and the second writes the difference. */
  pick(board: number, number: string): void {
    const { selected } = this;
    this.reel.skip();
    this.problem = undefined;
    this.selected = selected?.board === board ? undefined : { board, number };
    this.host.redraw();
    if (selected?.board !== board || selected.number === number) return;
    this.attempt(() => {
      const before = this.state.moves.length;
      // The moves must read back, with this one and the reply.
      checkLength(movesText(this.state.moves).length + 2 * LONGEST_MOVE);
      this.game.write(board, selected.number, number);
      this.settle(before + 0.5);
      this.moved();
    });
  }

  choose(tool: (typeof TOOLS)[number]): void {
    [this.tool, this.problem] = [tool, undefined];
    this.chose();
  }

  type(fields: Partial<Forms>): void {
    Object.assign(this.unused, fields);
    this.remember();
  }

  newGame({ numbers, subtract, opponent }: EuclidSetup): void {
    const show = this.tool === "numbers" ? "play" : this.tool;
    const { range } = this.describe();
    this.attempt(() => {
      this.replace({ numbers, ...described({ subtract: subtract.trim(), opponent, show, range }) });
      this.unused = described({ range: this.unused.range });
      this.remember();
    });
  }

  findChance(): void {
    this.attempt(() => {
      [this.chance, this.problem] = [engine.piles.euclidChance(this.typed.range), undefined];
      delete this.unused.range;
      this.chose(this.chance.fraction);
    });
  }

  playOut(): void {
    this.settle(this.state.moves.length, true);
    this.moved();
  }

  override restart(): void {
    this.replace(described({ ...this.describe(), moves: "", finished: "" }));
  }

  override autoplay(): void {
    if (!this.isResumed) this.playOut();
  }

  describe(): Attributes {
    const range = `${this.chance.least} ${this.chance.most}`;
    return described({
      ...this.setup,
      moves: movesText(this.listedMoves),
      finished: this.playedOut && "true",
      range: (this.tool === "chance" || range !== USUAL_RANGE) && range,
      show: this.tool !== "play" && this.tool,
    });
  }

  override dispose(): void {
    this.game.free();
  }

  protected override record(): Saved {
    const typed = JSON.stringify(this.unused);
    return described({ ...this.describe(), typed: typed !== "{}" && typed.length <= LONGEST_TEXT && typed });
  }

  protected restore(description: Saved, cause: Cause): void {
    const { numbers = "21 6", subtract = "", opponent, moves, finished, show } = description;
    const tool = readChoice("show", show, TOOLS);
    const setup = { numbers, subtract, opponent: readChoice("opponent", opponent, OPPONENTS) };
    const playedOut = readFlag("finished", finished);
    const chance = engine.piles.euclidChance(description.range ?? USUAL_RANGE);
    const game = new engine.piles.EuclidGame({ numbers, subtract: subtract || undefined, moves });
    this.game?.free();
    [this.game, this.setup] = [game, setup];
    // Undo and another tab change the game and leave the tool in hand.
    if (cause === "open") [this.tool, this.chance] = [tool, chance];
    if (cause === "tab" || (cause === "open" && description.typed))
      this.unused = JSON.parse(description.typed ?? "{}");
    this.settle(Number.POSITIVE_INFINITY, playedOut);
  }

  protected override withoutLastMove(): Attributes {
    const { moves } = this.state;
    const kept = moves.length - (this.isComputerTurn(moves.length - 1) ? 2 : 1);
    return described({ ...this.describe(), moves: movesText(moves.slice(0, kept)), finished: "" });
  }

  protected override summary(): string {
    return this.statusAfter(this.state.moves).join(" ");
  }

  private isComputerTurn(made: number): boolean {
    return this.setup.opponent === (made % 2 === 0 ? "computer-first" : "computer");
  }

  /** Lets the computer reply, and plays from a move on. */
  private settle(from: number, playedOut = false): void {
    const made = this.game.state().moves.length;
    if (playedOut) while (this.game.writeAny());
    else if (this.isComputerTurn(made)) this.game.writeAny();
    [this.state, this.madeByHand] = [this.game.state(), made];
    [this.selected, this.problem, this.playedOut] = [undefined, undefined, playedOut];
    this.reel.load(this.state.moves.length, from);
  }
}
