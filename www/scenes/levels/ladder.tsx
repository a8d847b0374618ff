import type { VNode } from "preact";
import { Level } from "../../generated/full.js";
import { Button } from "../../parts/controls/button.js";
import { Pager } from "../../parts/controls/pager.js";
import type { Description, Host } from "../../parts/scene/host.js";
import { Challenge } from "./challenge.js";
import type { Kit } from "./kit.js";
import { mapView } from "./map.js";
import { levelText } from "./strings.js";

/** The levels, in order and all open. */
export class Ladder extends Challenge {
  readonly names = Level.names();
  showingMap = false;
  /** What became of the last import. */
  imported = "";

  constructor({ level, clicks }: Description, host: Host, kit: Kit) {
    super(host, kit, "levels");
    const firstOpen = this.names.find((name) => this.progress.stars(name) === 0);
    this.open(new Level(level ?? firstOpen ?? 1), clicks);
  }

  get index(): number {
    return this.names.indexOf(this.name);
  }

  go(index: number): void {
    const name = this.names[index];
    if (name === undefined) return;
    if (name !== this.name) this.open(new Level(name));
    this.showingMap = false;
    this.host.changed(`${levelText[this.host.language].level(index + 1)}. ${this.introduction()}`);
  }

  toggleMap(): void {
    this.showingMap = !this.showingMap;
    this.imported = "";
    this.host.redraw();
  }

  bar(): VNode {
    const text = levelText[this.host.language];
    const { index, names } = this;
    return (
      <Pager index={index} count={names.length} text={text} onGo={(to) => this.go(to)}>
        <Button action="map" look="small" pressed={this.showingMap} onPress={() => this.toggleMap()}>
          {text.level(index + 1)}
        </Button>
      </Pager>
    );
  }

  override view(): VNode {
    return this.showingMap ? mapView(this) : super.view();
  }

  describe(): Description {
    const clicks = this.session.game.clicksText();
    return { level: this.name, ...(clicks && { clicks }) };
  }

  protected introduction(): string {
    return levelText[this.host.language].tips[this.name] ?? "";
  }

  protected offer(): VNode | undefined {
    if (this.stars === 0 || this.index === this.names.length - 1) return undefined;
    return (
      <Button action="next-level" look="primary" onPress={() => this.go(this.index + 1)}>
        {levelText[this.host.language].onward}
      </Button>
    );
  }
}
