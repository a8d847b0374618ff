import type { VNode } from "preact";
import { SelectField, Tick } from "../parts/controls/fields.js";
import { SUBJECTS } from "../scenes/figure/subjects.js";
import { type FormProps, modesFor, type Tab } from "./choices.js";
import { shareText } from "./strings.js";

/** The controls that are worth a choice in each mode. */
const OPTIONAL_CONTROLS: Record<string, (keyof typeof shareText.en.controlNames)[]> = {
  play: ["score", "note", "clicks", "undo", "redo", "restart", "hint", "speed", "sound"],
  lab: ["score", "tools", "panel", "playback", "undo", "redo", "restart", "speed", "sound"],
  demo: ["panel", "playback", "speed", "sound"],
  lesson: ["panel", "playback", "speed", "sound"],
};

/** The form that sets the mode, the look and the controls of what is shared. */
export function Options({ request, tab, choices, onChoose }: FormProps & { tab: Tab }): VNode {
  const text = shareText[request.language];
  const modes = modesFor(request.scene);
  const modeNames: Record<string, string> = text.modeNames;
  // A frame cannot see the page around it.
  const unset = ["", tab === "iframe" ? text.asBrowser : text.asHost] as const;
  const themes = [unset, ["light", text.light], ["dark", text.dark]] as const;
  const shown = choices.controls ?? request.usualControls[choices.mode] ?? [];
  const optional = OPTIONAL_CONTROLS[choices.mode];
  return (
    <>
      <div class="row">
        {tab !== "picture" && modes.length > 1 && (
          <SelectField
            label={text.mode}
            value={choices.mode}
            options={modes.map((mode) => [mode, modeNames[mode] ?? mode])}
            onEdit={(mode) => onChoose({ mode, controls: undefined })}
          />
        )}
        {choices.mode === "figure" && (
          <SelectField
            label={text.subject}
            value={choices.subject}
            options={SUBJECTS.map((name) => [name, text.subjectNames[name]])}
            onEdit={(subject) => onChoose({ subject })}
          />
        )}
        <SelectField
          label={text.theme}
          value={choices.theme}
          options={themes.slice(tab === "picture" ? 1 : 0)}
          onEdit={(theme) => onChoose({ theme })}
        />
        {choices.mode !== "figure" && (
          <SelectField
            label={text.language}
            value={choices.lang}
            options={[unset, ["en", "English"], ["zh", "中文"]]}
            onEdit={(lang) => onChoose({ lang })}
          />
        )}
      </div>
      {choices.mode === "demo" && (
        <Tick label={text.autoplay} value={choices.autoplay} onEdit={(autoplay) => onChoose({ autoplay })} />
      )}
      {optional && (
        <details>
          <summary>{text.controls}</summary>
          <div class="row">
            {optional.map((control) => (
              <Tick
                key={control}
                label={text.controlNames[control]}
                value={shown.includes(control)}
                onEdit={(on) =>
                  onChoose({
                    controls: on ? [...shown, control] : shown.filter((other) => other !== control),
                  })
                }
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
