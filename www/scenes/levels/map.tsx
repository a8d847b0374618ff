import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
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

/** Scrolls the map, and not the page around it, to the level being played. */
function showCurrent(map: HTMLElement | null): void {
  queueMicrotask(() => {
    const tile = map?.querySelector<HTMLElement>("[aria-current=true]");
    if (map && tile) map.scrollTop = tile.offsetTop - map.clientHeight / 2;
  });
}

/** Every chapter with its stars and personal bests, and the way to carry them to another device. */
export function mapView(ladder: Ladder): VNode {
  const { path, chapters, host } = ladder;
  const { progress } = ladder.records;
  const { language } = host;
  const text = levelText[language];
  const earned = path.reduce((sum, name) => sum + progress.stars(name), 0);
  return (
    <>
      <div class="map" ref={showCurrent}>
        {chapters.map(({ name, levels }) => (
          <section key={name} aria-label={text.chapters[name]?.[0]}>
            <p>
              <b>{text.chapters[name]?.[0]}</b> {text.chapters[name]?.[1]}
            </p>
            {levels.map((level) => (
              <Tile key={level} ladder={ladder} level={level} />
            ))}
          </section>
        ))}
      </div>
      <div class="note" part="note">
        <p role="status">
          <b>{text.total(earned, 3 * path.length)}</b> {importNote(ladder) ?? text.aboutStars}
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

function Tile({ ladder, level }: { ladder: Ladder; level: string }): VNode {
  const { language } = ladder.host;
  const index = ladder.path.indexOf(level);
  const { number, chapter, place } = ladder.placeOf(level);
  const best = ladder.bestOn(level);
  return (
    <button
      type="button"
      class="button"
      data-level={level}
      title={levelText[language].level(number)}
      aria-current={index === ladder.index}
      onClick={() => ladder.goTo(index)}
    >
      {chapter === "side" ? `#${number}` : place}
      <Stars count={ladder.records.progress.stars(level)} language={language} />
      <small>
        {best && (best.isScore ? degrees(best.degrees) : commonText[language].clicks(best.count))}
      </small>
    </button>
  );
}
