import type { VNode } from "preact";
import { explain } from "../text/language.js";
import { levelText } from "../text/levels.js";
import { Button } from "../ui/button.js";
import { download, readText } from "../ui/files.js";
import type { Ladder } from "./ladder.js";
import { Stars } from "./stars.js";

/** Every level with its stars, and the way to carry them to another device. */
export function mapView(ladder: Ladder): VNode {
  const { names, progress, host } = ladder;
  const { language } = host;
  const text = levelText[language];
  const earned = names.reduce((sum, name) => sum + progress.stars(name), 0);
  const importFrom = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    try {
      if (file) ladder.imported = text.imported(progress.import(await readText(file)));
    } catch (error) {
      ladder.imported = text.notImported(explain(error)[language]);
    }
    input.value = "";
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
          onPress={() =>
            download("ten-steps-progress.json", new Blob([progress.export()], { type: "application/json" }))
          }
        >
          {text.export}
        </Button>
        <label class="button picker">
          {text.import}
          <input type="file" data-action="import" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
      </div>
    </>
  );
}
