import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { explain } from "../../parts/language/problems.js";
import { Stars } from "./stars.js";
import type { Ladder } from "./state.js";
import { levelText } from "./strings.js";

function importNote({ imported, host: { language } }: Ladder): string | undefined {
  const text = levelText[language];
  if (!imported) return undefined;
  if (!imported.value)
    return imported.error ? text.notImported(explain(imported.error, language)) : text.importing;
  const { improved, refused, saved } = imported.value;
  const [first] = refused;
  if (first && improved === 0 && saved) return text.notImported(explain(first, language));
  const lead = saved ? text.imported(improved) : text.importUnsaved;
  return first ? `${lead} ${text.leftOut(refused.length, explain(first, language))}` : lead;
}

/** Every level with its stars, and the way to carry them to another device. */
export function mapView(ladder: Ladder): VNode {
  const { names, host } = ladder;
  const { progress } = ladder.records;
  const { language } = host;
  const text = levelText[language];
  const earned = names.reduce((sum, name) => sum + progress.stars(name), 0);
  return (
    <>
      <div class="map">
        {names.map((name, index) => (
          <button
            key={name}
            type="button"
            class="button"
            data-level={name}
            aria-current={index === ladder.index}
            onClick={() => ladder.goTo(index)}
          >
            {index + 1}
            <Stars count={progress.stars(name)} language={language} />
          </button>
        ))}
      </div>
      <div class="note" part="note">
        <p role="status">
          <b>{text.total(earned, 3 * names.length)}</b> {importNote(ladder) ?? text.aboutStars}
        </p>
      </div>
      {ladder.exported && <HandedFile file={ladder.exported} language={language} />}
      <div class="actions" part="controls">
        <Button action="export" onPress={() => ladder.export()}>
          {text.export}
        </Button>
        <FilePicker action="import" label={text.import} onOpen={(file) => ladder.import(file)} />
        <FilePaster action="paste-progress" language={language} onOpen={(file) => ladder.import(file)} />
      </div>
    </>
  );
}
