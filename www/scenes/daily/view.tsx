import type { VNode } from "preact";
import { Level } from "../../generated/full.js";
import { Button } from "../../parts/controls/button.js";
import type { Description, Host } from "../../parts/scene/host.js";
import { Challenge } from "../levels/challenge.js";
import type { Kit } from "../levels/kit.js";
import { levelText } from "../levels/strings.js";

/** The date on the visitor's calendar. Counting hours from some start would slip when the clocks change. */
function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** One board a day, the same for everyone. */
export class Daily extends Challenge {
  private sharing = false;

  constructor({ date = today(), clicks }: Description, host: Host, kit: Kit) {
    super(host, kit, "daily");
    const level = Level.daily(date);
    this.open(level, clicks, this.progress.result(level.info().name)?.clicks);
  }

  bar(): VNode {
    return (
      <h2 class="dateline">
        {levelText[this.host.language].daily} <span>{this.name}</span>
      </h2>
    );
  }

  override view(): VNode {
    const { language, site } = this.host;
    const text = levelText[language];
    this.sharing &&= this.session.totals.stepsLeft === 0;
    // It gives away neither the clicks nor the best score.
    const share = Math.floor((100 * this.session.totals.degrees) / (this.info.target ?? 1));
    const result = [
      text.result(this.name, "★".repeat(this.stars).padEnd(3, "☆"), share),
      site && new URL(`#daily/${this.name}`, site).href,
    ];
    return (
      <>
        {super.view()}
        {this.sharing && (
          <div class="result">
            <this.kit.CopyBox
              label={text.share}
              value={result.filter(Boolean).join("\n")}
              language={language}
              rows={3}
            />
          </div>
        )}
      </>
    );
  }

  describe(): Description {
    const clicks = this.session.game.clicksText();
    return { date: this.name, ...(clicks && { clicks }) };
  }

  protected introduction(): string {
    return levelText[this.host.language].dailyTip;
  }

  protected offer(): VNode | undefined {
    if (this.inner.showingSolution) return undefined;
    const toggle = (): void => {
      this.sharing = !this.sharing;
      this.host.redraw();
    };
    return (
      <Button action="result" look="small" pressed={this.sharing} onPress={toggle}>
        {levelText[this.host.language].share}
      </Button>
    );
  }
}
