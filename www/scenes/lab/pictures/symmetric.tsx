import type { VNode } from "preact";
import type { Appearance } from "../../../parts/board/appearance.js";
import { Long } from "../../../parts/controls/figures.js";
import { Failure } from "../../../parts/controls/panel.js";
import { readChoice } from "../../../parts/scene/attributes.js";
import { type Description, described } from "../../../parts/storage/description.js";
import type { Mirror } from "../../../wasm/engine.js";
import type { Lab } from "../state.js";
import type { Tool } from "../tools/tool.js";
import { TooLarge, textOf } from "./parts.js";

const MOST_DIALS = 49;

/** A tap clicks a dial and all its images under a symmetry. */
export class Symmetric implements Tool {
  chosen = "all";

  constructor(
    readonly lab: Lab,
    { pick }: Description,
  ) {
    const names = this.mirrors.map(({ name }) => name);
    if (names.length > 0) this.chosen = readChoice("pick", pick, names);
  }

  /** Empty on a board that is too large. */
  get mirrors(): Mirror[] {
    const { answers, session } = this.lab;
    if (session.setup.rows * session.setup.columns > MOST_DIALS) return [];
    return answers.ask("mirrors", { counts: session.game.counts() }).value ?? [];
  }

  describe(): Description {
    return described({ pick: this.chosen !== "all" && this.chosen });
  }

  press(dial: number): null {
    const { lab } = this;
    const orbit = this.mirrors.find(({ name }) => name === this.chosen)?.orbits[dial];
    if (!orbit) lab.click(dial);
    else lab.played(() => lab.session.extend((game) => game.play(orbit)));
    return null;
  }

  decorate(): Partial<Appearance> {
    return { badges: this.lab.session.game.counts().flat() };
  }

  choose(name: string): void {
    this.chosen = name;
    this.lab.chose();
  }
}

export const symmetricView = {
  panel(tool: Symmetric): VNode {
    const { lab, mirrors } = tool;
    const text = textOf(lab);
    if (mirrors.length === 0)
      return <TooLarge lab={lab} limit={text.dials(MOST_DIALS)} sizes={["3x3", "5x5"]} />;
    const { value: subgroups, error } = lab.answers.ask("symmetric");
    return (
      <>
        <Failure error={error} language={lab.host.language} />
        <div class="symmetries">
          {mirrors.map(({ name, isFixed }, index) => (
            <button
              key={name}
              type="button"
              class="button"
              data-symmetry={name}
              aria-pressed={name === tool.chosen}
              onClick={() => tool.choose(name)}
            >
              <span>
                {text.symmetries[name]} {isFixed && <b class="good">✓</b>}
              </span>
              <small>
                <Long value={subgroups?.[index]?.order ?? ""} />
              </small>
            </button>
          ))}
        </div>
        <p class="say">{lab.presenting ? text.symmetricKey : `${text.symmetricNote} ${text.symmetricKey}`}</p>
      </>
    );
  },
};
