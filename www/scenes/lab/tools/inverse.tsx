import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Stat } from "../../../parts/controls/figures.js";
import { grouped } from "../../../parts/language/language.js";
import { CycleNote, clicksOf, Progress } from "../parts.js";
import type { Lab } from "../state.js";
import type { Tool, ToolMaker } from "../tool.js";

/** A try at getting back by hand. */
interface Attempt {
  /** The clicks made, and the fewest needed, when it began. */
  clicks: number;
  fewest: number;
  /** The distance now and before the last move. */
  left: number;
  before?: number;
}

export const inverse: ToolMaker = (lab) => wayBack(lab, false);

export const challenge: ToolMaker = (lab) => wayBack(lab, true);

/** A few clicks at random for each dial. */
export function randomClicks({ rows, columns }: { rows: number; columns: number }): string {
  const counts = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => Math.floor(Math.random() * 4)),
  );
  return clicksOf(counts);
}

/** The inverse: shown and played, or hidden and tried by hand. */
function wayBack(lab: Lab, hidden: boolean): Tool {
  const { session } = lab;
  const home = session.game.frame(0).directions;
  let attempt: Attempt | undefined;

  const hide = (): void => {
    session.keepWhatIsShown();
    attempt = { clicks: session.totals.clicks, fewest: lab.inverse.total, left: lab.inverse.total };
  };
  const play = (): void => {
    attempt = undefined;
    if (lab.acyclic) lab.demonstrate("inverse", (game) => game.play(clicksOf(lab.inverse.counts)));
  };
  const scramble = (): void => {
    session.extend((game) => game.play(randomClicks(session.setup)));
    session.player.settle();
    hide();
  };
  const then = (act: () => void) => (): void => {
    act();
    lab.host.redraw();
  };
  const feedback = (): string => {
    const { text } = lab;
    if (!attempt) return lab.inverse.total === 0 && !lab.run ? text.nothingToInvert : "";
    const used = session.totals.clicks - attempt.clicks;
    if (attempt.left === 0)
      return used > 0 && attempt.fewest > 0 ? text.home(used, attempt.fewest) : text.nothingToInvert;
    return attempt.before === undefined
      ? text.tryIt
      : attempt.left < attempt.before
        ? text.closer
        : text.notCloser;
  };
  if (hidden && lab.acyclic) hide();

  return {
    demonstrate: hidden ? undefined : play,
    describe: () => ({ show: attempt ? "challenge" : "inverse" }),
    decorate: () => ({
      ghost: home,
      ...(!attempt && !lab.run && lab.acyclic && { badges: lab.inverse.counts.flat() }),
    }),
    changed() {
      if (!attempt) return;
      if (attempt.left === 0 || session.totals.clicks < attempt.clicks) hide();
      else attempt = { ...attempt, before: attempt.left, left: lab.inverse.total };
    },
    panel() {
      const { text, run, presenting } = lab;
      if (!lab.acyclic) return <CycleNote lab={lab} />;
      const counts = run?.counts ?? lab.inverse.counts.flat();
      const left = lab.inverse.total;
      return (
        <>
          <div class="exhibit">
            <CountTable
              counts={attempt ? counts.map(() => "?") : counts}
              columns={session.setup.columns}
              label={text.inverse}
            />
            {run ? (
              <Progress lab={lab} marks={home} />
            ) : (
              <div class="stats">
                <Stat label={text.distance(left)} good={left === 0}>
                  {grouped(left)}
                </Stat>
                {attempt && (
                  <p class="say" role="status">
                    {feedback()}
                  </p>
                )}
              </div>
            )}
          </div>
          {!attempt && !presenting && <p class="say">{feedback()}</p>}
          <div class="row">
            {attempt && (
              <Button
                action="reveal"
                look="primary"
                onPress={then(() => {
                  attempt = undefined;
                })}
              >
                {text.reveal}
              </Button>
            )}
            {!attempt && !run && (
              <Button action="inverse" look="primary" disabled={left === 0} onPress={play}>
                {text.playTable}
              </Button>
            )}
            {!attempt && !run && !presenting && (
              <Button action="hide" disabled={left === 0} onPress={then(hide)}>
                {text.hide}
              </Button>
            )}
            {!presenting && (
              <Button action="scramble" onPress={then(scramble)}>
                {text.scramble}
              </Button>
            )}
          </div>
        </>
      );
    },
  };
}
