import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { Long, Stat } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import type { Subgroup } from "../tools/subgroup.js";

export function subgroupPanel(tool: Subgroup): VNode {
  const { lab, tap, subsets } = tool;
  const { text } = lab;
  const summary = lab.answers.ask("summary", tool.cells);
  const { subgroupOrder, subgroupIndex } = summary.value ?? {};
  return (
    <>
      <div class="stats tall" role="status">
        <Stat label={text.subgroupOrder}>{subgroupOrder ? <Long value={subgroupOrder} /> : "…"}</Stat>
        <Stat label={text.subgroupIndex} good={subgroupIndex === "1"}>
          {subgroupIndex ? <Long value={subgroupIndex} /> : "…"}
        </Stat>
      </div>
      <Failure error={summary.error} language={lab.host.language} />
      <div class="row">
        <Button action="choose-dials" pressed={tap === "choose"} onPress={() => tool.setTap("choose")}>
          {text.chooseDials}
        </Button>
        <Button action="click-dials" pressed={tap === "click"} onPress={() => tool.setTap("click")}>
          {text.clickDials}
        </Button>
      </div>
      {!lab.presenting && (
        <div class="row">
          {Object.entries(subsets).map(([name, dials]) => (
            <Button key={name} action={`subset-${name}`} onPress={() => tool.allow(dials)}>
              {text.subsets[name as keyof typeof subsets]}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
