import { Long } from "../../../../parts/controls/figures.js";
import { Failure } from "../../../../parts/controls/panel.js";
import type { ToolCode } from "../../../../parts/workbench/tool.js";
import { MOST_DIALS, Symmetric } from "./state.js";
import { textOf } from "./strings.js";
import styles from "./styles.css";

export const code: ToolCode<Symmetric> = {
  make: Symmetric,
  picture: () => import("./picture.js"),
  styles,
  limit: { dials: MOST_DIALS, sizes: ["3x3", "5x5"] },

  panel(tool) {
    const { bench, mirrors } = tool;
    const text = textOf(bench);
    const { value: subgroups, error } = bench.answers.ask("symmetric");
    return (
      <>
        <Failure error={error} language={bench.host.language} />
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
        <p class="say">{text.symmetricKey}</p>
      </>
    );
  },
  note: ({ bench }) => textOf(bench).symmetricNote,
};
