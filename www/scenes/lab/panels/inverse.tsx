import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Stat } from "../../../parts/controls/figures.js";
import { grouped } from "../../../parts/language/language.js";
import type { WayBack } from "../tools/inverse.js";
import { CycleNote, Progress } from "./parts.js";

function feedbackOf({ lab, attempt }: WayBack): string {
  const { text, inverse, session } = lab;
  if (!attempt) return inverse.total === 0 && !lab.run ? text.nothingToInvert : "";
  const used = session.totals.clicks - attempt.since;
  if (inverse.total === 0)
    return used > 0 && attempt.fewest > 0 ? text.home(used, attempt.fewest) : text.nothingToInvert;
  if (attempt.before === undefined) return text.tryIt;
  return inverse.total < attempt.before ? text.closer : text.notCloser;
}

export function inversePanel(tool: WayBack): VNode {
  const { lab, attempt } = tool;
  const { text, run, presenting } = lab;
  if (!lab.acyclic) return <CycleNote lab={lab} />;
  const counts = run?.counts ?? lab.inverse.counts.flat();
  const left = lab.inverse.total;
  return (
    <>
      <div class="exhibit">
        <CountTable
          counts={attempt ? counts.map(() => "?") : counts}
          columns={lab.session.setup.columns}
          label={text.inverse}
        />
        {run ? (
          <Progress lab={lab} marks={tool.home} />
        ) : (
          <div class="stats">
            <Stat label={text.distance(left)} good={left === 0}>
              {presenting && attempt && attempt.before === undefined && left > 0 ? "?" : grouped(left)}
            </Stat>
            {attempt && (
              <p class="say" role="status">
                {feedbackOf(tool)}
              </p>
            )}
          </div>
        )}
      </div>
      {!attempt && !presenting && <p class="say">{feedbackOf(tool)}</p>}
      <div class="row">
        {attempt && (
          <Button action="reveal" look="primary" starts={presenting} onPress={() => tool.reveal()}>
            {text.reveal}
          </Button>
        )}
        {!attempt && !run && (
          <Button
            action="inverse"
            look="primary"
            starts={presenting}
            disabled={left === 0}
            onPress={() => tool.play()}
          >
            {text.playTable}
          </Button>
        )}
        {!attempt && !run && !presenting && (
          <Button action="hide" disabled={left === 0} onPress={() => tool.hide()}>
            {text.hide}
          </Button>
        )}
        {!presenting && (
          <Button action="scramble" onPress={() => tool.scramble()}>
            {text.scramble}
          </Button>
        )}
      </div>
    </>
  );
}
