import type { ComponentChildren, VNode } from "preact";
import { Glyph } from "../../../parts/board/glyph.js";
import type { Workbench } from "../../../parts/workbench/tool.js";

/** g + e = g or g + (−g) = e, with each term under the board or table that it stands for. */
export function law({ demonstration, session }: Workbench, table: ComponentChildren): VNode | undefined {
  if (!demonstration?.marks) return undefined;
  const isInverse = demonstration.kind === "inverse";
  const term = (name: string, picture: ComponentChildren, written = name): VNode => (
    <div data-term={name}>
      <div>{picture}</div>
      <i>{written}</i>
    </div>
  );
  const g = term("g", <Glyph board={demonstration.board} />);
  return (
    <div class="law">
      {g}+{isInverse ? term("-g", table, "(−g)") : term("e", table)}=
      {isInverse ? term("e", <Glyph board={session.setup.start} />) : g}
    </div>
  );
}
