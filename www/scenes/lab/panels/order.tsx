import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CountTable } from "../../../parts/controls/count-table.js";
import { Captioned, Long, Stat } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import type { Lab } from "../state.js";
import type { Orders } from "../tools/order.js";
import { CycleNote, Progress } from "./parts.js";

/** In digits. A longer order is sure to pass the limit on clicks. */
const LONGEST_PLAYABLE_ORDER = 9;

export function orderPanel(tool: Orders): ComponentChildren {
  const { lab, home } = tool;
  const { text } = lab;
  const map = orderMap(lab);
  if (!lab.acyclic) return [map, <CycleNote key="cycle" lab={lab} />];
  return (
    <>
      {map}
      {lab.run ? (
        <Progress lab={lab} marks={home} />
      ) : (
        <div class="row">
          <Stat label={text.orderOfClicks}>
            <Long value={lab.inverse.order} />
          </Stat>
          <Button
            action="repeat"
            look="primary"
            disabled={lab.inverse.total === 0 || lab.inverse.order.length > LONGEST_PLAYABLE_ORDER}
            onPress={() => tool.repeat()}
          >
            {text.repeat}
          </Button>
        </div>
      )}
      {!lab.presenting && <p class="say">{text.orderNote}</p>}
    </>
  );
}

/** Orders are too long for a cell, so each gets a letter, smallest first. */
function orderMap(lab: Lab): VNode | null {
  const answer = lab.answers.ask("vertexOrders");
  if (!Array.isArray(answer.value)) return <Failure error={answer.error} language={lab.host.language} />;
  const distinct = [...new Set(answer.value.flat())].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const letters = distinct.map(
    (_, rank) => String.fromCharCode(65 + (rank % 26)) + (Math.floor(rank / 26) || ""),
  );
  const shade = (letter: string | number): string => {
    const rank = letters.indexOf(String(letter));
    return rank === letters.length - 1 ? "zero" : rank === 0 ? "high" : "some";
  };
  const counts = answer.value.map((row) => row.map((value) => letters[distinct.indexOf(value)] ?? ""));
  return (
    <div class="exhibit">
      <Captioned caption={lab.text.orderMap}>
        <CountTable counts={counts} label={lab.text.orderMap} shade={shade} />
      </Captioned>
      <div class="legend">
        {letters.map((letter, rank) => (
          <p key={letter}>
            <i class={shade(letter)}>{letter}</i>{" "}
            <b>
              <Long value={distinct[rank] ?? ""} />
            </b>
          </p>
        ))}
      </div>
    </div>
  );
}
