import { plainWord } from "../../parts/scene/attributes.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Cause } from "../../parts/scene/scene.js";
import { among, areAlike, type Description, described } from "../../parts/storage/description.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { labelOf, type Shelf } from "../../parts/storage/shelf.js";
import type { Work } from "../../parts/storage/work.js";
import { BOARD, readTool, withTableRead, withUsualBoard } from "../../parts/workbench/attributes.js";
import { WorkbenchScene } from "../../parts/workbench/state.js";
import type { Script, Tool } from "../../parts/workbench/tool.js";
import { engine, using } from "../../wasm/engine.js";
import { Drawer } from "./drawer.js";
import { TOOLS, toolbox } from "./toolbox.js";

const isEditor = ({ show = "" }: Description): boolean => plainWord(show) === "lesson";

/** The lab's own tools change its board, so one piece of work serves unless the attributes fix a board. */
function workOf({ size, start }: Description, shelf: Shelf): Work {
  const fixed = (size ?? start) && using(new engine.game.Game({ size, start }), describeGame);
  const inherits = (old: Description): boolean =>
    !old.steps && (!fixed || areAlike(old, fixed, ["size", "start"]));
  return shelf.work(labelOf("lab", fixed || {}), { inherits });
}

/** A free board with a choice of tools. */
export class Lab extends WorkbenchScene {
  /** Whether the lesson editor covers the tool's panel. The tool goes on beneath it. */
  editing = false;
  /** The choices that the attributes make, which the visitor's own outlast until they change. */
  private readonly asked?: string;
  private readonly drawer = new Drawer();

  constructor(
    attributes: Description,
    override readonly host: OuterHost,
    shelf: Shelf,
  ) {
    const given = withUsualBoard(toolbox, attributes);
    // A lab's link has its size, and its clicks already.
    const description = given.size ? given : withTableRead(toolbox, given);
    super(host, toolbox, workOf(description, shelf));
    const name = readTool(toolbox, description);
    const choices = among(["show", "tool", ...(TOOLS[name]?.choices ?? [])], description);
    const kept = this.work.scene;
    this.asked = Object.keys(choices).length > 0 ? JSON.stringify(choices) : undefined;
    this.begin(description);
    // A tag that has come to name another tool gets it, on the board that was kept.
    if (kept && this.asked && !areAlike(JSON.parse(kept.asked ?? "{}"), choices, Object.keys(choices)))
      this.replace({ ...among(BOARD, this.describe()), ...choices });
    this.session.player.fadeFrom(undefined);
  }

  protected get isRestCued(): boolean {
    return this.demonstration?.marks !== undefined;
  }

  override chooseTool(name: string): void {
    this.editing = name === "lesson";
    if (this.editing || name === this.holder.name) this.chose();
    else {
      const now = this.describe();
      this.drawer.put(this.holder.name, now);
      super.chooseTool(name, this.drawer.take(name, now));
    }
  }

  /** With no work to go on from, a tool opens on the board that shows it best. */
  override turnTo(tool: Description): void {
    const name = readTool(toolbox, tool);
    if (this.isResumed || this.moves > 0) {
      if (!isEditor(tool) || tool.tool) this.chooseTool(name);
      if (isEditor(tool)) this.chooseTool("lesson");
      return;
    }
    this.restore(withUsualBoard(toolbox, tool), "open");
    this.autoplay();
    this.chose();
  }

  override restart(): void {
    this.open({ ...among(["size", "start"], this.describe()), ...this.holder.choices() });
  }

  /** A link's clicks are played back under the opening tables. */
  override autoplay(): void {
    if (!this.demonstration && this.holder.name === "start") this.cue({ kind: "clicks", replays: true });
    super.autoplay();
    if (this.host.reducedMotion) this.finish();
  }

  protected scriptOf(tool: Tool): Script | undefined {
    return tool.playsAtOnce ? tool.script?.() : undefined;
  }

  protected override describeTool(attributes: Description): Description {
    const { name } = this.holder;
    if (this.editing) return described({ ...attributes, show: "lesson", tool: name !== "start" && name });
    return name === "start" && Object.keys(attributes).length === 0 ? {} : super.describeTool(attributes);
  }

  protected override record(): Description {
    return described({ ...this.describe(), tools: this.drawer.text, asked: this.asked });
  }

  /** Undo and another tab change the board and leave the tool in hand, unless what comes back needs its own. */
  protected override restore(given: Description, cause: Cause): void {
    const { drawer, holder } = this;
    const [left, inHand] = [readTool(toolbox, given), holder.name];
    const now = inHand ? this.describe() : {};
    const needsOwn = cause !== "tab" && (given.from !== undefined || holder.tool?.ownBoard !== undefined);
    const keepsTool = cause !== "open" && left !== inHand && !needsOwn;
    drawer.merge(given);
    drawer.put(inHand, now);
    drawer.put(left, given);
    const kept = drawer.take(keepsTool ? inHand : left, given);
    if (cause === "open") this.editing = isEditor(given);
    if (!keepsTool) super.restore(given, cause);
    else if (cause !== "tab" || !areAlike(given, now, BOARD))
      super.restore({ ...among(BOARD, given), ...kept, show: inHand }, cause);
  }
}
