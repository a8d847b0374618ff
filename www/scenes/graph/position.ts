import { inField } from "../../parts/language/problems.js";
import {
  plainWord,
  readChoice,
  readFlag,
  readGroups,
  refuseAttribute,
} from "../../parts/scene/attributes.js";
import { namingAttributes, readAnswer } from "../../parts/scene/readings.js";
import { described } from "../../parts/storage/description.js";
import {
  engine,
  type GraphFormat,
  type Network,
  type NetworkFrame,
  type NetworkGraph,
  type NetworkMove,
  using,
} from "../../wasm/engine.js";
import { answerOf } from "../../wasm/problem.js";
import type { Attributes } from "./attributes.js";
import { layOut, type Point } from "./layout.js";
import { PRESETS } from "./presets.js";
import { withWrittenGraphMended } from "./saved.js";
import { refuse } from "./strings.js";

/** A graph as it is drawn, with its chips. Whoever holds it frees its network. */
export interface Position {
  network: Network;
  graph: NetworkGraph;
  points: Point[];
  /** Whether the points were placed by hand, and so cannot be worked out from the graph. */
  isArranged: boolean;
  /** The chips that Restart goes back to. */
  pile: string;
  /** The frames of the move that led here, with this position last. */
  frames: NetworkFrame[];
}

export const FORMATS = ["edges", "lists", "matrix", "columns"] as const satisfies GraphFormat[];

/** Makes moves one after another, and frees every network but the last. */
export function afterAll(network: Network, moves: NetworkMove[]): Network {
  return moves.reduce((before, move) => using(before, () => before.after(move)), network);
}

/** One word is meant as a preset, unless it is a graph in graph6. */
function presetOf(graph: string | undefined): readonly [graph: string, chips: string] | undefined {
  const word = plainWord(graph ?? "");
  const presets = new Map(Object.entries(PRESETS).map(([name, texts]) => [name.toLowerCase(), texts]));
  const isGraph = (): boolean => !answerOf(() => new engine.graph.Network(graph ?? "").free()).error;
  if (!/^\w*$/.test(word) || (!presets.has(word) && isGraph())) return undefined;
  return presets.get(readChoice("graph", graph, [...presets.keys()]));
}

/** A graph with no chips, from its text and the attributes that say how to read that. */
export function readGraph(source: Attributes): Network {
  const { graph, format, sink } = source;
  return new engine.graph.Network(presetOf(graph)?.[0] ?? graph ?? "", {
    format: format === undefined ? undefined : readChoice("format", format, FORMATS),
    directed: readAnswer("directed", source),
    header: readAnswer("header", source),
    undirected: readAnswer("undirected", source),
    stored: readFlag("stored", source.stored),
    sink,
  });
}

/** The layout of `known` is used again if it is of the same graph, since a large one takes a while. */
export function readPosition(given: Attributes, known?: Position): Position {
  const description = withWrittenGraphMended(given);
  const preset = presetOf(description.graph);
  const { chips = preset?.[1] ?? "", pile = chips, fired = "", rotors = "", places } = description;
  const bare = namingAttributes(() => readGraph(description));
  const first = inField(pile === chips ? "chips" : "pile", () =>
    using(bare.after({ do: "setChips", counts: pile }), (network) => network.chipsText()),
  );
  const network = afterAll(bare, [
    { do: "setChips", counts: chips },
    { do: "setFirings", counts: fired },
    { do: "setRotors", counts: rotors },
  ]);
  const read = network.graph();
  const graph = known?.graph.text === read.text ? known.graph : read;
  const isLaidOut = graph === known?.graph && !known.isArranged;
  const points =
    places === undefined ? (isLaidOut ? known.points : layOut(network)) : readPlaces(places, graph);
  return {
    network,
    graph,
    points,
    isArranged: places !== undefined,
    pile: first,
    frames: network.takeMotion().frames,
  };
}

function readPlaces(places: string, { names }: NetworkGraph): Point[] {
  const points = readGroups("places", places, "25,62.5") as Point[];
  const fits = points.length === names.length && points.flat().every((share) => share <= 100);
  return fits ? points : refuseAttribute("places", refuse("BadPlaces", names.length));
}

/** The chips before the firings that the badges count, or else those that are there now. */
export function chipsBeforeFiring({ network, pile }: Position): string {
  const [chips, counts] = [network.chipsText(), network.firingsText()];
  if (pile === chips) return chips;
  const fired = answerOf(() =>
    using(afterAll(network.after({ do: "setChips", counts: pile }), [{ do: "makeFirings", counts }]), (end) =>
      end.chipsText(),
    ),
  );
  return fired.value === chips ? pile : chips;
}

export function describePosition({ network, graph, points, isArranged, pile }: Position): Attributes {
  const chips = network.chipsText();
  return described({
    graph: graph.text,
    chips,
    pile: pile !== chips && pile,
    fired: network.firingsText(),
    rotors: network.rotorsText(),
    places: isArranged && points.join(" "),
  });
}
