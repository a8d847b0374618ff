import type { VNode } from "preact";
import { commonText } from "../../../parts/language/common.js";
import type { Lab } from "../state.js";
import type { Preset, Presets } from "../tools/identity.js";

export function presetLabel({ text, host }: Lab, { name, shortest, total }: Preset): string {
  const names: Record<string, string> = text.presets;
  return `${shortest ? text.shortest(name) : names[name]}: ${commonText[host.language].clicks(total)}`;
}

/** With `own`, a last entry stands for a table of the visitor's. */
export function PresetMenu({ presets, own }: { presets: Presets; own?: boolean }): VNode {
  const { lab, all, chosen } = presets;
  return (
    <select
      aria-label={lab.text.chooseIdentity}
      value={own ? "" : chosen?.name}
      onChange={({ currentTarget: { value } }) => value && presets.choose(value)}
    >
      {all.map((preset) => (
        <option key={preset.name} value={preset.name}>
          {presetLabel(lab, preset)}
        </option>
      ))}
      {own && <option value="">{lab.text.ownTable}</option>}
    </select>
  );
}
