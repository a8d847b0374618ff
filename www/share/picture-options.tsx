import type { VNode } from "preact";
import { SelectField, Tick } from "../parts/controls/fields.js";
import { LANGUAGE_CODES, LANGUAGES } from "../parts/language/language.js";
import { FORMAT_NAMES, type FormProps, formatsFor } from "./choices.js";
import { FigureField } from "./options.js";
import { shareText } from "./strings.js";

/** The form that says what a picture shows, and how. */
export function PictureOptions({ plays, ...form }: FormProps & { plays: boolean }): VNode {
  const { request, choices, onChoose } = form;
  const { format } = choices;
  const text = shareText[request.language];
  const what = (
    <div class="row">
      <SelectField
        label={text.format}
        action="format"
        value={format}
        options={formatsFor(request, plays).map((name) => [name, FORMAT_NAMES[name][request.language]])}
        onEdit={(chosen) => onChoose({ format: chosen })}
      />
      <FigureField {...form} offersScene={format !== "matrix"} />
    </div>
  );
  if (format === "matrix") return what;
  return (
    <>
      {what}
      <div class="row thirds">
        {format !== "tikz" && (
          <label class="field">
            {text.width}
            <input
              type="text"
              inputMode="numeric"
              maxLength={9}
              data-action="width"
              placeholder={text.usualWidth}
              value={choices.width}
              onInput={(event) => onChoose({ width: event.currentTarget.value })}
            />
          </label>
        )}
        <SelectField
          label={text.theme}
          value={choices.theme || "light"}
          options={[
            ["light", text.light],
            ["dark", text.dark],
          ]}
          onEdit={(theme) => onChoose({ theme })}
        />
        <SelectField
          label={text.language}
          value={choices.lang || request.language}
          options={LANGUAGE_CODES.map((code) => [code, LANGUAGES[code].name])}
          onEdit={(lang) => onChoose({ lang })}
        />
      </div>
      <div class="row ticks">
        <Tick
          label={text.transparent}
          value={choices.transparent}
          onEdit={(transparent) => onChoose({ transparent })}
        />
        {plays && format !== "gif" && (
          <Tick label={text.strip} value={choices.strip} onEdit={(strip) => onChoose({ strip })} />
        )}
      </div>
    </>
  );
}
