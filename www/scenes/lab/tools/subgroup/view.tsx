import { Button } from "../../../../parts/controls/button.js";
import { Long, Stat } from "../../../../parts/controls/figures.js";
import { Failure } from "../../../../parts/controls/panel.js";
import { ButtonRow } from "../../../../parts/workbench/notes.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { Subgroup } from "./state.js";
import { textOf } from "./strings.js";

export const code: ToolCode<Subgroup> = {
  make: Subgroup,
  picture: () => import("./picture.js"),

  panel(tool) {
    const { bench, tap } = tool;
    const text = textOf(bench);
    const summary = bench.answers.ask("summary", tool.cells);
    const { subgroupOrder, subgroupIndex } = summary.value ?? {};
    return (
      <>
        <div class="stats tall" role="status">
          <Stat label={text.subgroupOrder(subgroupOrder ?? "")}>
            {subgroupOrder ? <Long value={subgroupOrder} /> : "…"}
          </Stat>
          <Stat label={text.subgroupIndex} good={subgroupIndex === "1"}>
            {subgroupIndex ? <Long value={subgroupIndex} /> : "…"}
          </Stat>
        </div>
        <Failure error={summary.error} language={bench.host.language} />
        <div class="row">
          <Button action="choose-dials" pressed={tap === "choose"} onPress={() => tool.setTap("choose")}>
            {text.chooseDials}
          </Button>
          <Button action="click-dials" pressed={tap === "click"} onPress={() => tool.setTap("click")}>
            {text.clickDials}
          </Button>
        </div>
      </>
    );
  },
  more: (tool) => (
    <ButtonRow
      action="subset"
      labels={textOf(tool.bench).subsets}
      onPress={(name) => tool.allow(tool.subsets[name])}
    />
  ),
};
