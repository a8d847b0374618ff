import { type Description, isDescription } from "../../parts/storage/description.js";
import { workIn } from "./attributes.js";
import { TOOL_NAMES, type ToolName } from "./tools/index.js";

/** What was last chosen in the tools that are not in use, so that a typed table is there on return. */
export class Drawer {
  private readonly choices = new Map<ToolName, Description>();

  /** Empty while it holds nothing. */
  get text(): string {
    return this.choices.size > 0 ? JSON.stringify(Object.fromEntries(this.choices)) : "";
  }

  put(name: ToolName, description: Description): void {
    const chosen = workIn({ ...description, show: "", tool: "" });
    if (Object.keys(chosen).length > 0) this.choices.set(name, chosen);
  }

  /** Adds the `text` of another time or another tab. */
  merge(text = "{}"): void {
    const given = Object(JSON.parse(text));
    for (const name of TOOL_NAMES) if (isDescription(given[name])) this.put(name, given[name]);
  }

  take(name: ToolName): Description {
    const chosen = this.choices.get(name) ?? {};
    this.choices.delete(name);
    return chosen;
  }
}
