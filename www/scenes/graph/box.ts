import { described } from "../../parts/storage/description.js";
import { LONGEST_TEXT } from "../../parts/storage/limit.js";
import type { GraphReading } from "../../wasm/engine.js";
import { type Attributes, sourceOf } from "./attributes.js";

export type BoxRecord = { read?: string; typedGraph?: string; typedChips?: string };

/** What is in the boxes for a graph and for chips. It is saved, and is no part of a link. */
export class Box {
  /** What has been typed and not yet used. */
  typed: { graph?: string; chips?: string } = {};
  /** What the graph on screen was read from and how, until that graph changes. */
  source: Attributes = {};
  reading?: GraphReading;
  /** The last try, if it was refused. */
  refused?: Attributes;

  /** The text in the box for a graph, if it is not that of the graph on screen. */
  get text(): string | undefined {
    return this.refused?.graph ?? this.typed.graph ?? this.source.graph;
  }

  /** What to read next, with a choice added. Choices that suited one text are not put on another. */
  next(choice: Attributes, shown: string): Attributes {
    const graph = choice.graph ?? this.text ?? shown;
    const earlier =
      choice.graph === undefined && [this.refused, this.source].find((it) => it?.graph === graph);
    // The two are opposites, and only the later one holds.
    const direction = "directed" in choice && { undirected: "" };
    return { ...sourceOf({ ...earlier, ...direction, ...choice }), graph };
  }

  record(): BoxRecord {
    const { source, reading, typed } = this;
    const kept = (text = ""): string | false => text.length <= LONGEST_TEXT && text;
    return described({
      read: reading && JSON.stringify([source, reading]),
      typedGraph: kept(typed.graph),
      typedChips: kept(typed.chips),
    });
  }
}
