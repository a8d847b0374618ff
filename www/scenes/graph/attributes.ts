import { type Declared, described } from "../../parts/storage/description.js";
import type reference from "./reference.json";

export type Attributes = Declared<typeof reference>;

/** A graph's text, with the attributes that say how to read it. */
export function sourceOf({
  graph,
  format,
  directed,
  undirected,
  header,
  stored,
  sink,
}: Attributes): Attributes {
  return described({ graph, format, directed, undirected, header, stored, sink });
}
