import type { VNode } from "preact";
import { Board } from "../../parts/board/board.js";
import { Button } from "../../parts/controls/button.js";
import { sendChallenge } from "../../parts/duel/send.js";
import { duelText } from "../../parts/duel/strings.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import type { Challenges } from "../levels/index.js";
import { playView } from "../play/index.js";
import { appearanceOf } from "./appearance.js";
import { Duel, type Side } from "./state.js";
import { sidesText } from "./strings.js";
import styles from "./styles.css";

export function codeOn(challenges: Challenges): SceneCode {
  const view = (duel: Duel): VNode => {
    const { sides, challenge, inner, host } = duel;
    if (sides) return <Comparison duel={duel} sides={sides} />;
    const offer = duel.isFinished && duel.rival !== undefined && (
      <Button action="compare" look="primary" onPress={() => duel.showBoard(false)}>
        {sidesText[host.language].compare}
      </Button>
    );
    return challenge ? challenges.challengeView(challenge, offer) : playView(inner, { offer });
  };
  return sceneCode({
    open: (description, host, shelf) => new Duel(description, host, shelf, challenges),
    view,
    bar: (duel) => <p class="to-beat">{duel.aim}</p>,
    styles: [...challenges.challengeStyles, styles],
  });
}

function Comparison({ duel, sides }: { duel: Duel; sides: [Side, Side] }): VNode {
  const { host, inner, puzzle } = duel;
  const [text, words] = [sidesText[host.language], duelText[host.language]];
  const [own, rival] = sides;
  const ahead = (own.figure - rival.figure) * (duel.measure === "degrees" ? 1 : -1);
  // Of equal results, the one with no hint wins.
  const lead = Math.sign(ahead || Number(!own.entry.hinted) - Number(!rival.entry.hinted));
  const isSolution = inner.maker === "hint";
  const answer = (): void =>
    sendChallenge({ host, puzzle, ...own, setup: inner.session.setup, answers: duel.rivalText }, text.answer);
  return (
    <>
      <div class="sides">
        {sides.map((side, index) => (
          <section key={index} class={!isSolution && lead === 1 - 2 * index ? "won" : undefined}>
            <h2>{isSolution && index === 0 ? text.solution : text.sides[index]}</h2>
            <Board appearance={appearanceOf(duel, side)} host={host} board={side.totals.board} />
            <b class="figure">{duel.inWords(side)}</b>
            <p>{side.entry.perfect ? words.perfect : side.entry.hinted && words.hinted}</p>
          </section>
        ))}
      </div>
      <div class="note" part="note">
        <p>
          <b>{isSolution ? text.bySolution : text.verdicts[lead + 1]}</b>
        </p>
      </div>
      <div class="actions" part="controls">
        <Button action="board" onPress={() => duel.showBoard(true)}>
          {text.board}
        </Button>
        {duel.canAnswer && (
          <Button action="challenge" look="primary" onPress={answer}>
            {text.answer}
          </Button>
        )}
      </div>
    </>
  );
}
