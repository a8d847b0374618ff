import { Answers } from "../../wasm/answers.js";
import { engine, type Game, type Tour, using } from "../../wasm/engine.js";
import type { Answer } from "../../wasm/problem.js";
import { runOnce } from "../../wasm/runner.js";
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

interface Group {
  order: string;
  invariantFactors: string[];
  subgroupOrder?: string | null;
  subgroupIndex?: string | null;
}

type Fact = (game: Game, given: number) => string | number;

/** Keeps the clicks that were made before the demonstration. */
function before(game: Game, given: number): Game {
  game.rewind(given);
  return game;
}

const classic = (fact: Fact): string | number =>
  using(new engine.core.Game({ steps: CLASSIC_STEPS }), (game) => fact(game, 0));

/** What a caption may quote of its step, played to the end. `given` clicks come before its demonstration. */
const GAME_FACTS: Record<string, Fact> = {
  dials: (game) => game.setup().rows * game.setup().columns,
  steps: (game) => game.setup().steps ?? "∞",
  target(game) {
    const { target } = game.setup();
    return target === null ? "—" : degrees(target);
  },
  clicks: (game) => game.totals().clicks,
  turns: (game) => game.totals().turns,
  degrees: (game) => degrees(game.totals().degrees),
  played: (game, given) => game.totals().clicks - given,
  playedTurns: (game, given) => game.totals().turns - game.turnsAfter(given),
  lastChain: (game) => game.totals().turns - game.turnsAfter(Math.max(0, game.totals().clicks - 1)),
  order: (game, given) => before(game, given).inverse().order,
  inverse: (game, given) => before(game, given).inverse().total,
  shortestIdentities: (game) => game.identities().filter(({ shortest }) => shortest).length,
};

const CLASSIC_FACTS: Record<string, Fact> = {
  wins: (game) => game.hint().ways,
  plays: (game) => game.rank().plays,
  best: (game) => degrees(game.rank().bestDegrees),
};

/** Fills the `{names}` in a step's text from the engine. They describe the script, whatever is clicked later. */
export class Facts {
  /** For a step that could not be set up. */
  static readonly NONE = new Facts();

  private readonly known = new Map<string, string>();
  private readonly script?: Description;
  private readonly answers?: Answers;
  /** The group of a scene that shows a graph, which a worker finds when it is first wanted. */
  private readonly network?: { graph: string; tour?: Answer<Tour>; cancel?: () => void };

  /**
   * `inHand` is for a phrase beside the scene. `order` and `inverse` are then of that many clicks, and not
   * of those before the demonstration, and no classic board stands in for a scene that has none.
   */
  constructor(
    scene?: Scene,
    private readonly onAnswer = (): void => {},
    private readonly inHand?: number,
  ) {
    if (!scene) return;
    const game = scene.innermost.session?.game;
    const graph = game ? undefined : scene.innermost.describe().graph;
    if (graph) this.network = { graph };
    if (!game && inHand !== undefined) return;
    const { from, cells } = game ? scene.describe() : ({} as Description);
    const { inHand: ofFigure, ...quoted } = scene.innermost.quoted?.() ?? {};
    this.inHand = ofFigure ?? inHand;
    this.script = described({ ...(game && describeGame(game)), from, cells, ...quoted });
    this.answers = new Answers(
      game?.setup() ?? using(new engine.game.Game(), (usual) => usual.setup()),
      onAnswer,
    );
  }

  /** Whether an answer that `fill` lacked is on its way. */
  get isWaiting(): boolean {
    return this.answers?.busy ?? false;
  }

  stop(): void {
    this.answers?.stop();
    this.network?.cancel?.();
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
    if (Object.hasOwn(CLASSIC_FACTS, name) && !this.known.has(name))
      this.known.set(name, grouped(classic(CLASSIC_FACTS[name] as Fact)));
    const fact = Object.hasOwn(GAME_FACTS, name) ? GAME_FACTS[name] : undefined;
    if (!this.script) return fact ? "—" : this.known.get(name);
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
    const answer = this.network
      ? this.ofNetwork(this.network)
      : this.answers?.ask("summary", this.script?.cells ?? "");
    if (!answer || answer.error) return "—";
    const group: Group | undefined = answer.value;
    if (!group) return "…";
    const value =
      name === "rank" ? group.invariantFactors.length : group[name === "groupOrder" ? "order" : name];
    return grouped(value ?? "—");
  }

  private ofNetwork(network: NonNullable<Facts["network"]>): Answer<Tour> {
    const done = (tour: Answer<Tour>): void => {
      network.tour = tour;
      this.onAnswer();
    };
    network.cancel ??= runOnce("tour", { graph: network.graph, chips: "" }, { done });
    return network.tour ?? {};
  }
}
