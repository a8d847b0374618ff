import type { VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { commonText } from "../../../parts/language/common.js";
import { benchText } from "../../../parts/workbench/strings.js";
import type { Tool, Workbench } from "../../../parts/workbench/tool.js";
import type { Identities, Preset } from "./identities.js";

export function presetLabel(bench: Workbench, { name, shortest, total }: Preset): string {
  const text = benchText(bench);
  const names: Record<string, string> = text.presets;
  return `${shortest ? text.shortest(name) : names[name]}: ${commonText[bench.host.language].clicks(total)}`;
}

/** With `own`, a last entry stands for a table of the visitor's. */
export function PresetMenu({ tool, own }: { tool: Identities; own?: string | false }): VNode {
  const { bench, all, chosen } = tool;
  return (
    <select
      aria-label={benchText(bench).chooseIdentity}
      value={own ? "" : chosen?.name}
      onChange={({ currentTarget: { value } }) => value && tool.choose(value)}
    >
      {all.map((preset) => (
        <option key={preset.name} value={preset.name}>
          {presetLabel(bench, preset)}
        </option>
      ))}
      {own && <option value="">{own}</option>}
    </select>
  );
}

export function Scramble({ bench }: Tool): VNode {
  return (
    <Button action="scramble" onPress={() => bench.scramble()}>
      {benchText(bench).scramble}
    </Button>
  );
}
