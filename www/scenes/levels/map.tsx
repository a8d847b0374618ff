import type { VNode } from "preact";
import type { Errand } from "../../parts/backup/dialog.js";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { MakeLink } from "../../parts/controls/make-link.js";
import { commonText } from "../../parts/language/common.js";
import { degrees } from "../../parts/language/language.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import { problemOf } from "../../wasm/problem.js";
import { Stars } from "./stars.js";
import type { Ladder } from "./state.js";
import { levelText } from "./strings.js";

function openBackup(errand: Errand, host: OuterHost): void {
  import("../../parts/backup/dialog.js").then(
    (code) => code.openBackup(errand, host, host.scenes.kinds),
    (error) => host.notify(problemOf(error)),
  );
}

/** Scrolls the map, and not the page around it, to the level being played. */
function showCurrent(map: HTMLElement | null): void {
  queueMicrotask(() => {
    const tile = map?.querySelector<HTMLElement>("[aria-current=true]");
    if (map && tile) map.scrollTop = tile.offsetTop - map.clientHeight / 2;
  });
}

/** Every chapter with its stars and personal bests, and the way to carry them to another device. */
export function LevelMap({ ladder }: { ladder: Ladder }): VNode {
  const { path, chapters, host } = ladder;
  useBackToClose(host.ownsPage, () => ladder.toggleMap());
  const { progress } = ladder.records;
  const { language } = host;
  const text = levelText[language];
  const earned = path.reduce((sum, name) => sum + progress.stars(name), 0);
  return (
    <>
      <div class="map" ref={showCurrent}>
        {chapters.map(({ name, levels }) => (
          <section key={name} data-chapter={name} aria-label={text.chapters[name]?.[0]}>
            <p>
              <b>{text.chapters[name]?.[0]}</b> {text.chapters[name]?.[1]}
            </p>
            {levels.map((level, place) => (
              <Tile
                key={level}
                ladder={ladder}
                level={level}
                label={name === "side" ? ladder.titleOf(level) : place + 1}
              />
            ))}
          </section>
        ))}
      </div>
      <div class="note" part="note">
        <p role="status">
          <b>{text.total(earned, 3 * path.length)}</b> {text.aboutStars}
        </p>
      </div>
      <div class="actions" part="controls">
        <Button action="back-up" onPress={() => openBackup("back-up", host)}>
          {text.backUp}
        </Button>
        <Button action="restore" onPress={() => openBackup("restore", host)}>
          {text.restore}
        </Button>
        <MakeLink host={host} />
      </div>
    </>
  );
}

function Tile({ ladder, level, label }: { ladder: Ladder; level: string; label: string | number }): VNode {
  const { language } = ladder.host;
  const index = ladder.path.indexOf(level);
  const { progress } = ladder.records;
  const best = ladder.bestOn(level);
  return (
    <button
      type="button"
      class="button"
      data-level={level}
      title={ladder.titleOf(level)}
      aria-current={index === ladder.index}
      onClick={() => ladder.goTo(index)}
    >
      {label}
      <Stars count={progress.stars(level)} language={language} />
      {progress.effort(level)?.perfect ? (
        <small class="perfect">{levelText[language].perfect}</small>
      ) : (
        <small>
          {best && (best.isScore ? degrees(best.degrees) : commonText[language].clicks(best.count))}
        </small>
      )}
    </button>
  );
}
