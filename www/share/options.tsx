import type { VNode } from "preact";
import { SelectField, Tick } from "../parts/controls/fields.js";
import { LANGUAGE_CODES, LANGUAGES } from "../parts/language/language.js";
import { FIGURE_TYPES } from "../parts/scene/kind.js";
import { kindOf } from "../scenes/loader.js";
import { type FormProps, formsOf, STILL, sceneFor, type Tab } from "./choices.js";
import { depictionOf } from "./request.js";
import { shareText } from "./strings.js";

/** The form that sets the mode, the look and the controls of what is shared. */
export function Options({ request, tab, choices, onChoose }: FormProps & { tab: Tab }): VNode {
  const text = shareText[request.language];
  const forms = Object.entries(formsOf(request, choices.figure));
  const kind = kindOf(sceneFor(request, choices).mode);
  const hasTable = depictionOf(request)?.table !== undefined;
  // A frame cannot see the page around it.
  const unset = ["", tab === "iframe" ? text.asBrowser : text.asHost] as const;
  const themes = [unset, ["light", text.light], ["dark", text.dark]] as const;
  const shown = choices.controls ?? (kind.controls.usual as readonly string[]);
  const { optional } = kind.controls;
  const show = (control: string, isOn: boolean): void =>
    onChoose({ controls: isOn ? [...shown, control] : shown.filter((other) => other !== control) });
  return (
    <>
      <div class="row">
        {tab !== "picture" && forms.length > 1 && (
          <SelectField
            label={text.mode}
            value={choices.form}
            options={forms.map(([form, { name }]) => [form, (name ?? kindOf(form).name)[request.language]])}
            onEdit={(form) => onChoose({ form, controls: undefined })}
          />
        )}
        {kind === STILL && (
          <SelectField
            label={text.figure}
            value={choices.figure}
            options={FIGURE_TYPES.map((name) => [
              name,
              name === "identity" && hasTable ? text.ownTable : text.figureNames[name],
            ])}
            onEdit={(figure) => onChoose({ figure })}
          />
        )}
        <SelectField
          label={text.theme}
          value={choices.theme}
          options={themes.slice(tab === "picture" ? 1 : 0)}
          onEdit={(theme) => onChoose({ theme })}
        />
        {kind !== STILL && (
          <SelectField
            label={text.language}
            value={choices.lang}
            options={[unset, ...LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name] as const)]}
            onEdit={(lang) => onChoose({ lang })}
          />
        )}
      </div>
      {kind.autoplays && (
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
                onEdit={(isOn) => show(control, isOn)}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
