// What makes an identity or an inverse convince: the board to come back to, and the rings.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { RING, RING_WIDTH } from "../../generated/look.js";
import type { Appearance } from "../board/appearance.js";
import { centreOf, RADIUS } from "../board/geometry.js";
import type { BoardHost } from "../board/host.js";
import type { Pen } from "../board/pen.js";
import { Surface } from "../board/surface.js";
import type { PlaybackHost } from "../playback/host.js";
import type { Session } from "../playback/session.js";
import { type Demonstration, ringsOf, strayDials } from "./demonstration.js";
import { benchText } from "./strings.js";

/** At each end of a ring's quarter, as a share of it. */
const GAP = 0.06;

const SIGNS = {
  playing: "M1 5h8M6 2l3 3-3 3",
  same: "M1 3.4h8M1 6.6h8",
  different: "M1 3.4h8M1 6.6h8M7 1 3 9",
};

/** What a demonstration draws on the live board. A ring says all that a mark would, so it takes its place. */
export function decorationsOf(session: Session, demonstration: Demonstration): Partial<Appearance> {
  const rings = ringsOf(session, demonstration);
  const { marks = [] } = demonstration;
  return {
    // The trail runs through the rings, and would hide them.
    ...(rings && { trail: undefined }),
    badges: session.player.frame.pending,
    goal: rings ? undefined : demonstration.marks,
    under(pen) {
      for (const dial of strayDials(session, demonstration) ?? [])
        pen.ring(centreOf(session.setup, dial), RADIUS, pen.palette.hot, 0.07);
      rings?.forEach((turns, dial) => {
        pen.turned(centreOf(session.setup, dial), (marks[dial] ?? 0) - 1, () => drawRing(pen, turns));
      });
    },
  };
}

function drawRing(pen: Pen, turns: number): void {
  const arc = (quarter: number, share: number, colour: string): void => {
    const from = ((quarter + GAP) * Math.PI) / 2;
    pen.begin(colour, 1).arc(0, 0, RING, from, from + share * (0.5 - GAP) * Math.PI);
    pen.stroke(RING_WIDTH);
  };
  pen.context.lineCap = "butt";
  for (let quarter = 0; quarter < 4; quarter++) {
    if (turns < quarter + 1) arc(quarter, 1, pen.palette.track);
    if (turns > quarter) arc(quarter, Math.min(1, turns - quarter), pen.palette.accent);
  }
}

interface GoalProps {
  session: Session;
  demonstration: Demonstration;
  host: BoardHost & PlaybackHost;
}

/** Goes inside the live board, beside which it stands. At the end a copy of it is laid over that board. */
export function Goal({ session, demonstration, host }: GoalProps): VNode | null {
  const { marks, kind } = demonstration;
  if (!marks) return null;
  const { rows, columns } = session.setup;
  const text = benchText({ host });
  const stray = strayDials(session, demonstration);
  const verdict = !stray ? "playing" : stray.length > 0 ? "different" : "same";
  const name = kind === "inverse" ? text.start : text.before;
  const picture = <Picture appearance={{ rows, columns, directions: marks }} host={host} />;
  return (
    <div class={columns >= 2 * rows ? "goal above" : "goal"} data-kind={kind} data-verdict={verdict}>
      <div class="kept" role="img" aria-label={`${name}: ${marks.map((mark) => "URDL"[mark]).join("")}`}>
        {picture}
        <p>{name}</p>
      </div>
      <svg
        viewBox="0 0 10 10"
        role="img"
        aria-label={verdict === "playing" ? "" : text[verdict]}
        aria-hidden={!stray}
      >
        <path d={SIGNS[verdict]} />
      </svg>
      {stray && !host.reducedMotion && <div class="laid">{picture}</div>}
    </div>
  );
}

function Picture({ appearance, host }: { appearance: Appearance; host: BoardHost }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface | null>(null);
  useLayoutEffect(() => {
    surface.current = canvas.current && new Surface(canvas.current);
    return () => surface.current?.dispose();
  }, []);
  // A frame of the animation changes nothing in it.
  useLayoutEffect(
    () => surface.current?.show(appearance, false),
    [appearance.directions, host.inFrame || {}],
  );
  return <canvas ref={canvas} />;
}
