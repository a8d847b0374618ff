import type { VNode } from "preact";
import { Stat } from "../../parts/controls/figures.js";
import panelStyles from "../../parts/controls/panel.css";
import { degrees } from "../../parts/language/language.js";
import { sceneCode } from "../../parts/scene/kind.js";
import type { BestScore } from "../../wasm/engine.js";
import { axesOf, GAINS, HEIGHT, LEFT, RIGHT, SCORES, WIDTH } from "./axes.js";
import { Chart } from "./state.js";
import { chartText } from "./strings.js";
import styles from "./styles.css";

export const code = sceneCode({
  open: (description, host) => new Chart(description, host),
  view,
  styles: [panelStyles, styles],
});

function view(chart: Chart): VNode {
  const text = chartText[chart.host.language];
  const { steps, best, gain, greedy, proven } = chart.scores[chart.picked - 1] as BestScore;
  return (
    <>
      <div class="stage" style={{ "--across": WIDTH, "--high": HEIGHT }}>
        <div class="board">{plots(chart)}</div>
      </div>
      {chart.host.shows("panel") && (
        <div class="panel" part="panel">
          <div class="stats tall">
            <Stat label={text.bestWith(steps, proven)}>{degrees(best)}</Stat>
            <Stat label={text.added}>+{degrees(gain)}</Stat>
            <Stat label={text.byGreed}>{degrees(greedy)}</Stat>
          </div>
        </div>
      )}
      <div class="foot">
        {!chart.host.isBare && (
          <div class="scrub">
            <input
              type="range"
              aria-label={text.pick}
              min={1}
              max={chart.scores.length}
              value={steps}
              style={{ "--filled": (steps - 1) / (chart.scores.length - 1) }}
              onInput={(event) => chart.pick(event.currentTarget.valueAsNumber)}
            />
          </div>
        )}
      </div>
    </>
  );
}

function plots(chart: Chart): VNode {
  const text = chartText[chart.host.language];
  const { scores, picked } = chart;
  const { slot, x, score, gain, labelEvery } = axesOf(scores);
  const line = (play: "best" | "greedy"): string =>
    scores.map((each) => `${x(each.steps)},${score.y(each[play])}`).join(" ");
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${text.score} ${text.best}, ${text.greedy}. ${text.gain}`}
    >
      <text class="name" x={LEFT} y={18}>
        {text.score} <tspan class="best">━ {text.best}</tspan> <tspan class="greedy">┅ {text.greedy}</tspan>
      </text>
      <text class="name" x={LEFT} y={GAINS[0] - 14}>
        {text.gain}
      </text>
      {[score, gain].flatMap(({ ticks, y }) =>
        ticks.map((tick) => (
          <g key={y(tick)}>
            <path d={`M${LEFT} ${y(tick)}H${RIGHT}`} class="rule" />
            <text x={LEFT - 6} y={y(tick) + 4} text-anchor="end">
              {degrees(tick)}
            </text>
          </g>
        )),
      )}
      <polyline class="greedy" points={line("greedy")} />
      <polyline class="best" points={line("best")} />
      {scores.map((each) => (
        <g
          key={each.steps}
          class={each.steps === picked ? "picked" : undefined}
          onPointerEnter={() => chart.pick(each.steps)}
        >
          <rect
            class="column"
            x={x(each.steps) - slot / 2}
            y={SCORES[0]}
            width={slot}
            height={GAINS[1] - SCORES[0]}
          />
          <rect
            class="gain"
            x={x(each.steps) - slot * 0.4}
            y={gain.y(each.gain)}
            width={slot * 0.8}
            height={GAINS[1] - gain.y(each.gain)}
          />
          {each.steps === picked && <circle cx={x(each.steps)} cy={score.y(each.best)} r={5} />}
          {each.steps % labelEvery === 0 && (
            <text x={x(each.steps)} y={GAINS[1] + 16} text-anchor="middle">
              {each.steps}
            </text>
          )}
        </g>
      ))}
      <text x={RIGHT} y={HEIGHT - 3} text-anchor="end">
        {text.clicks}
      </text>
    </svg>
  );
}
