import type { VNode } from "preact";
import { SelectField, Tick } from "../parts/controls/fields.js";
import { LANGUAGE_CODES, LANGUAGES } from "../parts/language/language.js";
import { FIGURE_TYPES, type FigureType } from "../parts/scene/kind.js";
import { kindOf } from "../scenes/loader.js";
import { type FormProps, formsOf, sceneFor, type Tab } from "./choices.js";
import { STILL, stillOf, typeOf } from "./still.js";
import { shareText } from "./strings.js";

/** The form that sets the mode, the look and the controls of what is shared. */
export function Options({ request, tab, choices, onChoose }: FormProps & { tab: Tab }): VNode {
  const text = shareText[request.language];
  const forms = Object.entries(formsOf(request, choices.figure));
  const kind = kindOf(sceneFor(request, choices).mode);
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
        {forms.length > 1 && (
          <SelectField
            label={text.mode}
            value={choices.form}
            options={forms.map(([form, { name }]) => [form, (name ?? kindOf(form).name)[request.language]])}
            onEdit={(form) => onChoose({ form, controls: undefined })}
          />
        )}
        {kind === STILL && (
          <FigureField
            {...{ request, choices, onChoose }}
            offersScene={kindOf(request.shown.mode) === STILL}
          />
        )}
        <SelectField
          label={text.theme}
          value={choices.theme}
          options={[...themes]}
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

/** Chooses among the figures of a scene's board, if it has one. */
export function FigureField(props: FormProps & { offersScene: boolean }): VNode | null {
  const { request, choices, onChoose, offersScene } = props;
  const text = shareText[request.language];
  const still = stillOf(request.shown);
  if (!still) return null;
  const names = { ...text.figureNames, ...(still.counts !== undefined && { identity: text.ownTable }) };
  const figures = FIGURE_TYPES.map((type) => [type, names[type]] as const);
  return (
    <SelectField<FigureType | "">
      label={text.figure}
      value={choices.figure ?? (offersScene ? "" : typeOf(still))}
      options={offersScene ? [["", text.onScreen], ...figures] : figures}
      onEdit={(figure) => onChoose({ figure: figure || undefined })}
    />
  );
}
