import { readChoices } from "../../../../parts/scene/attributes.js";
import type { Declared, Values } from "../../../../parts/storage/description.js";
import { Tool, type Workbench } from "../../../../parts/workbench/tool.js";
import type reference from "./reference.json";

type Attributes = Declared<typeof reference>;

export const LARGEST_LAPLACIAN = 100;
/** As much simulation as fits in a frame or two. */
export const SIMULATION_BUDGET = 3_000_000;

export const TOPICS = ["laplacian", "inverse", "order"] as const;

export type Topic = (typeof TOPICS)[number];

/** The group as a product of cyclic groups, with its Laplacian and working on request. */
export class Structure extends Tool {
  readonly opened: Set<Topic>;

  constructor(bench: Workbench, { open = "" }: Attributes) {
    super(bench);
    this.opened = new Set(readChoices("open", open, TOPICS));
  }

  override describe(): Values<Attributes> {
    return { open: TOPICS.filter((topic) => this.opened.has(topic)).join(" ") };
  }

  toggle(topic: Topic): void {
    if (!this.opened.delete(topic)) this.opened.add(topic);
    this.bench.chose();
  }
}
