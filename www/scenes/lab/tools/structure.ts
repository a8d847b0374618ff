import { readChoices } from "../../../parts/scene/attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { Lab } from "../state.js";
import type { Tool } from "./tool.js";

export const TOPICS = ["laplacian", "inverse", "order"] as const;

export type Topic = (typeof TOPICS)[number];

/** The group as a product of cyclic groups, with its Laplacian and working on request. */
export class Structure implements Tool {
  readonly opened: Set<Topic>;

  constructor(
    readonly lab: Lab,
    { open = "" }: Description,
  ) {
    this.opened = new Set(readChoices("open", open, TOPICS));
  }

  describe(): Description {
    return described({ open: TOPICS.filter((topic) => this.opened.has(topic)).join(" ") });
  }

  toggle(topic: Topic): void {
    if (!this.opened.delete(topic)) this.opened.add(topic);
    this.lab.chose();
  }
}
