import type { VNode } from "preact";
import { Button } from "../../../../parts/controls/button.js";
import { CountTable } from "../../../../parts/controls/count-table.js";
import { Stat } from "../../../../parts/controls/figures.js";
import { grouped } from "../../../../parts/language/language.js";
import { inRows } from "../../../../parts/workbench/clicks.js";
import { benchText } from "../../../../parts/workbench/strings.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { Scramble } from "../../shared/presets.js";
import { Attempt } from "./state.js";
import { textOf } from "./strings.js";

function feedbackOf({ bench, since, fewest, before }: Attempt): string {
  const text = textOf(bench);
  const [left, used] = [bench.inverse.total, bench.session.totals.clicks - since];
  if (left === 0) return used > 0 && fewest > 0 ? text.home(used, fewest) : benchText(bench).nothingToInvert;
  if (before === undefined) return text.tryIt;
  return left < before ? text.closer : text.notCloser;
}

function panel(tool: Attempt, isDistanceHidden: boolean): VNode {
  const { bench, home } = tool;
  const text = benchText(bench);
  const left = bench.inverse.total;
  return (
    <>
      <div class="exhibit">
        <CountTable
          counts={inRows(
            bench,
            home.map(() => "?"),
          )}
          label={text.inverse}
        />
        <div class="stats">
          <Stat label={text.distance(left)} good={left === 0}>
            {isDistanceHidden && left > 0 ? "?" : grouped(left)}
          </Stat>
          <p class="say" role="status">
            {feedbackOf(tool)}
          </p>
        </div>
      </div>
      <div class="row">
        <Button action="reveal" look="primary" starts onPress={() => bench.chooseTool("inverse")}>
          {textOf(bench).reveal}
        </Button>
      </div>
    </>
  );
}

export const code: ToolCode<Attempt> = {
  make: Attempt,
  picture: () => import("./picture.js"),
  needsGroup: true,
  panel: (tool) => panel(tool, false),
  // A room guesses the distance first.
  presented: (tool) => panel(tool, tool.before === undefined),
  actions: Scramble,
};
