// What a finished game offers.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { later } from "../../parts/scene/kind.js";
import { describeGame } from "../../parts/storage/saved-game.js";
import { problemOf } from "../../wasm/problem.js";
import type { Play } from "./state.js";
import { playText } from "./strings.js";

const worth = later(async () => (await import("./worth.js")).Worth);

/** Why the player's own win scored. */
export function WhyItScored({ play }: { play: Play }): VNode | null {
  const { session, host } = play;
  const isDue = play.won && session.player.caughtUp && !play.looking && !play.hand.lifted;
  useEffect(() => {
    if (isDue)
      worth.load().then(
        () => host.redraw(),
        () => {},
      );
  }, [isDue]);
  return isDue && worth.loaded ? <worth.loaded session={session} language={host.language} /> : null;
}

/** At a win it has words, and is the main step unless another is on offer. */
export function ChallengeButton({ play, isMain }: { play: Play; isMain?: boolean }): VNode {
  const { host, referee } = play;
  const text = playText[host.language];
  const send = (): void => {
    // The game may be gone by the time that the code has come.
    const { setup, totals, game } = play.session;
    const { clicks: _clicks, ...rules } = describeGame(game);
    const puzzle = referee ? { level: referee.name } : setup.classic ? {} : rules;
    const entry = { runs: game.state().clicks, ...referee?.effort };
    import("../../parts/duel/send.js").then(
      (code) => code.sendChallenge({ host, puzzle, entry, setup, totals }),
      (error) => host.notify(problemOf(error)),
    );
  };
  return (
    <Button
      action="challenge"
      look={isMain ? "primary" : undefined}
      label={text.challengeAbout}
      onPress={send}
    >
      {play.won ? text.challenge : <Icon name="share" />}
    </Button>
  );
}

/** The replay, and from the classic game the way to the levels or to the lab. */
export function AfterGame({ play, offer }: { play: Play; offer?: VNode | false }): VNode {
  const { host, session, won } = play;
  const { setup, totals, game } = session;
  const text = playText[host.language];
  const [action, address] = won
    ? (["find-inverse", `#lab?show=inverse&clicks=${game.clicksText().replaceAll(" ", "+")}&v=1`] as const)
    : (["levels", "#levels"] as const);
  return (
    <>
      {totals.stepsLeft === 0 && totals.clicks > 1 && setup.target !== null && (
        <Button action="replay" label={text.replay} onPress={() => play.replay()}>
          <Icon name="watch" />
        </Button>
      )}
      {play.canBeSent && !won && <ChallengeButton play={play} />}
      {offer}
      {setup.classic && totals.status !== "playing" && host.site && !play.isDuel && !play.referee && (
        <a class="button" part="button" data-action={action} href={new URL(address, host.site).href}>
          {text.onward[action]}
        </a>
      )}
    </>
  );
}
