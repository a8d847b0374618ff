import { among, type Declared } from "../../parts/storage/description.js";
import type reference from "./reference.json";

export type Attributes = Declared<typeof reference>;

const SOURCE: (keyof Attributes)[] = [
  "graph",
  "format",
  "directed",
  "undirected",
  "header",
  "stored",
  "sink",
];

/** A graph's text, with the attributes that say how to read it. */
export function sourceOf(attributes: Attributes): Attributes {
  return among(SOURCE, attributes);
}
