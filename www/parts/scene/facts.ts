import { Answers } from "../../wasm/answers.js";
import { engine, type Game, using } from "../../wasm/engine.js";
import { degrees, grouped } from "../language/language.js";
import { type Description, described } from "../storage/description.js";
import { describeGame } from "../storage/saved-game.js";
import { CLASSIC_STEPS } from "./board-attributes.js";
import type { Scene } from "./scene.js";

/** Pages of text, and far more than a step can show. Laying out much more would hold up the page. */
const LONGEST_SHOWN = 8000;

function shortened(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

type Fact = (game: Game, given: number) => string | number;

/** Keeps the clicks that were made before the demonstration. */
function before(game: Game, given: number): Game {
  game.rewind(given);
  return game;
}

const classic = <T>(ask: (game: Game) => T): T => using(new engine.core.Game({ steps: CLASSIC_STEPS }), ask);

/** What a caption may quote of its step, played to the end. `given` clicks come before its demonstration. */
const GAME_FACTS: Record<string, Fact> = {
  dials: (game) => game.setup().rows * game.setup().columns,
  steps: (game) => game.setup().steps ?? "∞",
  target: (game) => degrees(game.setup().target ?? 0),
  clicks: (game) => game.totals().clicks,
  turns: (game) => game.totals().turns,
  degrees: (game) => degrees(game.totals().degrees),
  played: (game, given) => game.totals().clicks - given,
  playedTurns: (game, given) => game.totals().turns - game.turnsAfter(given),
  lastChain: (game) => game.totals().turns - game.turnsAfter(Math.max(0, game.totals().clicks - 1)),
  order: (game, given) => before(game, given).inverse().order,
  inverse: (game, given) => before(game, given).inverse().total,
  shortestIdentities: (game) => game.identities().filter(({ shortest }) => shortest).length,
  wins: () => classic((game) => game.hint().ways),
  plays: () => classic((game) => game.rank().plays),
  best: () => degrees(classic((game) => game.rank().bestDegrees)),
};

/** Fills the `{names}` in a step's text from the engine. They describe the script, whatever is clicked later. */
export class Facts {
  /** For a step that could not be set up. */
  static readonly NONE = new Facts();

  private readonly known = new Map<string, string>();
  private readonly script?: Description;
  private readonly answers?: Answers;

  /** With `inHand`, `order` and `inverse` are of that many clicks, and not of those before the demonstration. */
  constructor(
    scene?: Scene,
    onAnswer = (): void => {},
    private readonly inHand?: number,
  ) {
    if (!scene) return;
    const game = scene.innermost.session?.game;
    const { from, cells } = game ? scene.describe() : ({} as Description);
    this.script = described({ ...(game && describeGame(game)), from, cells });
    this.answers = new Answers(
      game?.setup() ?? using(new engine.game.Game(), (usual) => usual.setup()),
      onAnswer,
    );
  }

  stop(): void {
    this.answers?.stop();
  }

  fill(text: string): string {
    const asked = new Map<string, string>();
    const filled = shortened(text).replace(/[{｛](\w+)[}｝]/g, (whole, name: string) => {
      const fact = asked.get(name) ?? this.ofGame(name) ?? this.ofGroup(name) ?? whole;
      asked.set(name, fact);
      return fact;
    });
    return shortened(filled);
  }

  private ofGame(name: string): string | undefined {
    const fact = Object.hasOwn(GAME_FACTS, name) ? GAME_FACTS[name] : undefined;
    if (!this.script) return fact && "—";
    if (fact && !this.known.has(name)) {
      const { size, start, steps, target, clicks = "", from } = this.script;
      const value = using(new engine.core.Game({ size, start, steps, target }), (game) => {
        game.play(clicks);
        try {
          const given = (name.startsWith("played") ? undefined : this.inHand) ?? from ?? game.totals().clicks;
          return grouped(fact(game, Number(given)));
        } catch {
          // A start with a cycle has no order, inverse or identity.
          return "—";
        }
      });
      this.known.set(name, value);
    }
    return this.known.get(name);
  }

  private ofGroup(name: string): string | undefined {
    if (name !== "groupOrder" && name !== "subgroupOrder" && name !== "subgroupIndex" && name !== "rank")
      return undefined;
    if (!this.answers) return "—";
    const summary = this.answers.ask("summary", this.script?.cells ?? "").value;
    if (!summary) return "…";
    return grouped(
      (name === "rank" ? summary.invariantFactors.length : summary[name === "groupOrder" ? "order" : name]) ??
        "",
    );
  }
}
