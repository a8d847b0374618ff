import { type Problem, problemOf } from "../../wasm/problem.js";
import { explain } from "../language/problems.js";
import { Reel } from "../playback/reel.js";
import type { Description } from "../storage/description.js";
import type { Filing, Shelf } from "../storage/shelf.js";
import type { Host } from "./host.js";
import { Scene } from "./scene.js";

/** A scene with no dials. It plays its moves back on a reel, and says in its status line what it refuses. */
export abstract class Exhibit extends Scene {
  override readonly reel = new Reel(this.host);
  problem?: Problem;
  abstract readonly canRestart: boolean;
  private readonly isFromLink: boolean;

  constructor(host: Host, shelf: Shelf, label: string, filing?: Filing) {
    const isFromLink = shelf.name === "typed-only";
    super(
      host,
      isFromLink ? shelf.work(label.replace(/\?.*/, ""), { forTab: true }) : shelf.work(label, filing),
    );
    this.isFromLink = isFromLink;
  }

  override finish(): void {
    this.reel.skip();
  }

  override advance(seconds: number): boolean {
    return this.reel.advance(seconds);
  }

  /** A link's work is in its address, all but what is typed and not yet used. The tab keeps that. */
  protected override begin(fresh: Description): void {
    const kept = this.isFromLink ? Object.entries(this.work.scene ?? {}) : [];
    if (this.isFromLink) this.work.discard();
    super.begin({ ...fresh, ...Object.fromEntries(kept.filter(([name]) => name.startsWith("typed"))) });
  }

  protected attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.problem = problemOf(error);
      this.host.say(explain(this.problem, this.host.language));
    }
  }
}
