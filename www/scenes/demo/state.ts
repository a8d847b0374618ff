import type { Host } from "../../parts/scene/host.js";
import type { Cause } from "../../parts/scene/scene.js";
import { areAlike, type Description, described } from "../../parts/storage/description.js";
import { BOARD, readTool, withTableRead, withUsualBoard } from "../../parts/workbench/attributes.js";
import { attributesIn, type Toolbox } from "../../parts/workbench/kind.js";
import { WorkbenchScene } from "../../parts/workbench/state.js";
import type { Script, Tool } from "../../parts/workbench/tool.js";
import type { Chain } from "../../wasm/engine.js";

/** One tool with its clicks cued. The room may take it elsewhere, and it can always go back. */
export class Demo extends WorkbenchScene {
  private readonly script: Description;
  /** The turn at which the room left the script. */
  declare private leftAt?: string;

  constructor(attributes: Description, host: Host, toolbox: Toolbox) {
    super(host, toolbox);
    const { presented } = toolbox.tools[readTool(toolbox, attributes)] ?? {};
    this.begin({ ...presented, ...withTableRead(toolbox, withUsualBoard(toolbox, attributes)) });
    this.session.player.fadeFrom(undefined);
    this.script = this.describe();
  }

  /** Whether the room has taken it somewhere else. */
  get departed(): boolean {
    const names = [...BOARD, ...attributesIn(this.holder.kind)];
    return this.moves > 0 && !areAlike(this.work.scene ?? {}, this.script, names);
  }

  protected readonly isRestCued = true;

  override press(dial: number): Chain | null {
    if (this.demonstration) {
      // A question from the room stops the demonstration where it is.
      this.session.player.pause();
      if (!this.departed) this.leftAt = this.describe().turn;
    }
    return super.press(dial);
  }

  backToScript(): void {
    this.replace(described({ ...this.script, turn: this.leftAt ?? this.script.turn }));
  }

  override restart(): void {
    this.replace(this.script);
  }

  override bookmark(): Description {
    return this.record();
  }

  protected scriptOf(tool: Tool): Script | undefined {
    return tool.script?.();
  }

  protected override record(): Description {
    return described({ ...this.describe(), left: this.leftAt });
  }

  protected override restore(description: Description, cause: Cause): void {
    super.restore(description, cause);
    if (cause === "open") this.leftAt = description.left;
  }
}
