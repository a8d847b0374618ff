import { dialAt, nameOf } from "../../../parts/board/geometry.js";
import { Button } from "../../../parts/controls/button.js";
import { Long, Stat } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import { readDials } from "../../../parts/scene/attributes.js";
import type { ToolMaker } from "../tool.js";

/** Which dials may be clicked, and how much of the group they reach. */
export const subgroup: ToolMaker = (lab, attributes) => {
  const { setup } = lab.session;
  const { rows, columns } = setup;
  const all = [...Array(rows * columns).keys()];
  const subsets = {
    centre: [dialAt(setup, [rows >> 1, columns >> 1])],
    corners: [0, columns - 1, all.length - columns, all.length - 1],
    topRow: all.slice(0, columns),
    all,
    none: [],
  };
  let allowed = new Set(
    attributes.cells === undefined ? subsets.centre : readDials("cells", attributes.cells, setup.size),
  );
  let choosing = !lab.presenting;
  const cells = (): string =>
    all
      .filter((dial) => allowed.has(dial))
      .map((dial) => nameOf(setup, dial))
      .join(" ");
  const set = (dials: Iterable<number>, choose = choosing): void => {
    allowed = new Set(dials);
    choosing = choose;
    lab.host.redraw();
  };

  return {
    describe: () => ({ cells: cells() || "[]" }),
    decorate: () => ({ ringed: [...allowed], dimmed: all.filter((dial) => !allowed.has(dial)) }),
    press(dial) {
      if (!choosing && allowed.has(dial)) return lab.session.click(dial);
      if (choosing) set(allowed.delete(dial) ? allowed : allowed.add(dial));
      else lab.host.say(lab.text.locked);
      return null;
    },
    panel() {
      const { text } = lab;
      const summary = lab.answers.ask("summary", cells());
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
            <Button action="choose-dials" pressed={choosing} onPress={() => set(allowed, true)}>
              {text.chooseDials}
            </Button>
            <Button action="click-dials" pressed={!choosing} onPress={() => set(allowed, false)}>
              {text.clickDials}
            </Button>
          </div>
          {!lab.presenting && (
            <div class="row">
              {Object.entries(subsets).map(([name, dials]) => (
                <Button key={name} action={`subset-${name}`} onPress={() => set(dials)}>
                  {text.subsets[name as keyof typeof subsets]}
                </Button>
              ))}
            </div>
          )}
        </>
      );
    },
  };
};
