import type { VNode } from "preact";
import { Board } from "../board/board.js";
import type { Description, Host, Scene } from "../element/scene.js";
import type { Chain, Game, Identity, Inverse } from "../engine/core.js";
import { type Change, Session } from "../playback/session.js";
import { commonText } from "../text/common.js";
import { labText } from "../text/lab.js";
import { degrees, explain, type Translated } from "../text/language.js";
import { Button } from "../ui/button.js";
import { CountTable } from "../ui/count-table.js";
import { HistoryButtons } from "../ui/history-buttons.js";

/** A free board with its identities and its inverse. */
export class Lab implements Scene {
  readonly session: Session;
  private identities: Identity[] = [];
  private chosen = 0;
  private inverse?: Inverse;
  private refusal?: Translated;
  private last?: { kind: Change | "identity" | "inverse"; gain: number };
  private score: number;

  constructor(
    game: Game,
    private readonly host: Host,
  ) {
    this.session = new Session(game, host, (change) => this.refresh(change));
    this.score = this.session.totals.degrees;
    try {
      this.identities = game.identities();
      this.inverse = game.inverse();
    } catch (error) {
      this.refusal = explain(error);
    }
  }

  press(dial: number): Chain | null {
    return this.session.click(dial);
  }

  advance(seconds: number): boolean {
    return this.session.player.advance(seconds);
  }

  describe(): Description {
    return this.session.describe();
  }

  dispose(): void {
    this.session.game.free();
  }

  private refresh(kind: Change): undefined {
    const { game, totals } = this.session;
    this.last = { kind, gain: totals.degrees - this.score };
    this.score = totals.degrees;
    if (!this.refusal) this.inverse = game.inverse();
  }

  private play(kind: "identity" | "inverse", counts: number[][]): void {
    this.session.play(counts.flatMap((row, r) => row.map((count, c) => `${r},${c}x${count}`)).join(" "));
    if (this.last) this.last.kind = kind;
    this.host.redraw();
  }

  private note(): string {
    const text = labText[this.host.language];
    const { kind, gain = 0 } = this.last ?? {};
    if (this.refusal) return this.refusal[this.host.language];
    if (kind === "undo" && gain < 0) return text.undone(-gain);
    if (kind === "inverse") return text.inverted(gain);
    if (kind === "identity") return text.unchanged(gain);
    return this.inverse?.total ? text.inverseOffer(this.inverse.total) : text.intro;
  }

  view(): VNode {
    const { session, inverse } = this;
    const { language } = this.host;
    const text = labText[language];
    const identity = this.identities[this.chosen];
    const picture = { ...session.picture(), badges: session.player.frame.pending };
    return (
      <>
        <div class="score" part="score">
          <b class="figure">{degrees(session.player.frame.degrees)}</b>
          <p>
            <b>{commonText[language].clicks(session.totals.clicks)}</b>
          </p>
        </div>
        <Board
          picture={picture}
          language={language}
          board={session.totals.board}
          onPress={(dial) => this.press(dial)}
        />
        <div class="note" part="note">
          <p>{this.note()}</p>
          {!session.player.caughtUp && (
            <Button action="skip" look="small" onPress={() => session.skip()}>
              {commonText[language].skip}
            </Button>
          )}
        </div>
        {identity && inverse && (
          <div class="cards">
            <div class="card">
              <div class="picker">
                <CountTable counts={identity.counts} label={text.identity} />
                <p aria-hidden="true">{text.preset(identity, this.chosen)} ▾</p>
                <select
                  aria-label={text.chooseIdentity}
                  onChange={(event) => {
                    this.chosen = event.currentTarget.selectedIndex;
                    this.host.redraw();
                  }}
                >
                  {this.identities.map((preset, index) => (
                    <option key={index}>{text.preset(preset, index)}</option>
                  ))}
                </select>
              </div>
              <Button action="identity" look="primary" onPress={() => this.play("identity", identity.counts)}>
                {text.identity}
              </Button>
            </div>
            <div class="card">
              <CountTable counts={inverse.counts} label={text.inverse} />
              <p>
                {commonText[language].clicks(inverse.total)} · {text.order(inverse.order)}
              </p>
              <Button
                action="inverse"
                look="primary"
                disabled={inverse.total === 0}
                onPress={() => this.play("inverse", inverse.counts)}
              >
                {text.inverse}
              </Button>
            </div>
          </div>
        )}
        <div class="actions" part="controls">
          <HistoryButtons session={session} language={language} />
        </div>
      </>
    );
  }
}
