import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { FilePicker } from "../../parts/controls/file-picker.js";
import { explain } from "../../parts/language/language.js";
import { download } from "../../parts/storage/files.js";
import type { Ladder } from "./ladder.js";
import { Stars } from "./stars.js";
import { levelText } from "./strings.js";

/** Every level with its stars, and the way to carry them to another device. */
export function mapView(ladder: Ladder): VNode {
  const { names, progress, host } = ladder;
  const { language } = host;
  const text = levelText[language];
  const earned = names.reduce((sum, name) => sum + progress.stars(name), 0);
  const importFrom = async (file: Promise<string>): Promise<void> => {
    try {
      ladder.imported = text.imported(progress.import(await file));
    } catch (error) {
      ladder.imported = text.notImported(explain(error)[language]);
    }
    host.say(ladder.imported);
  };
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
            onClick={() => ladder.go(index)}
          >
            {index + 1}
            <Stars count={progress.stars(name)} language={language} />
          </button>
        ))}
      </div>
      <div class="note" part="note">
        <p>
          <b>{text.total(earned, 3 * names.length)}</b> {ladder.imported || text.aboutStars}
        </p>
      </div>
      <div class="actions" part="controls">
        <Button
          action="export"
          onPress={() => download("ten-steps-progress.json", "application/json", progress.export())}
        >
          {text.export}
        </Button>
        <FilePicker action="import" label={text.import} onOpen={importFrom} />
      </div>
    </>
  );
}
