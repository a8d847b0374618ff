// Why a winning play scored. It needs the group, so it is fetched at the win.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { degrees, type Language, type Translated, valueOfFraction } from "../../parts/language/language.js";
import type { Session } from "../../parts/playback/session.js";
import { loadPart, type Score } from "../../wasm/engine.js";
import { runOnce } from "../../wasm/runner.js";

const TEXT: Translated<[worth: string, bonus: string]> = {
  en: ["from your dials", "from the last board"],
  zh: ["来自点击的位置", "来自最后的局面"],
};

/** The worth of the clicks in whole degrees, once it is known. The bonus is the rest of the score. */
function useWorth({ game, setup, totals }: Session): number | undefined {
  // Its own redraw may come after the game has gone.
  const clicks = useMemo(() => game.clicksText(), [totals]);
  const [known, setKnown] = useState<{ clicks: string; worth: number }>();
  useEffect(() => {
    const question = { size: setup.size, start: setup.start, method: "score" as const, inputs: [{ clicks }] };
    const done = ({ value }: { value?: unknown }): void => {
      const score = value as Score | undefined;
      if (score)
        setKnown({
          clicks,
          worth: Math.round((valueOfFraction(score.clicks.sum) * totals.degrees) / Number(score.turns)),
        });
    };
    // The win stands without it.
    const asking = loadPart("algebra").then(
      () => runOnce("question", question, { done }),
      () => {},
    );
    return () => void asking.then((cancel) => cancel?.());
  }, [clicks]);
  return known?.clicks === clicks ? known.worth : undefined;
}

/** It takes the place of the meter's filling, with its legend above. */
export function Worth({ session, language }: { session: Session; language: Language }): VNode | null {
  const worth = useWorth(session);
  if (worth === undefined) return null;
  const bonus = session.totals.degrees - worth;
  const [ofDials, ofBoard] = TEXT[language];
  const share = (100 * Math.min(worth, session.totals.degrees)) / Math.max(worth, session.totals.degrees);
  return (
    <div class="worth" style={{ "--share": `${share}%` }}>
      <span>
        <b>{degrees(worth)}</b> {ofDials}
      </span>
      <span>
        <b>
          {bonus < 0 ? "−" : "+"}
          {degrees(Math.abs(bonus))}
        </b>{" "}
        {ofBoard}
      </span>
    </div>
  );
}
