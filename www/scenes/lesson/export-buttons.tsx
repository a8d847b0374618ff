import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { problemOf } from "../../wasm/problem.js";
import { lessonText } from "./strings.js";
import type { Taught } from "./taught.js";

const FORMATS = { "export-pptx": "pptx", "export-beamer": "beamer", "print-slides": "print" } as const;

export function ExportButtons({ lesson }: { lesson: Taught }): VNode {
  const { host } = lesson;
  const text = lessonText[host.language];
  const begin = (action: keyof typeof FORMATS): unknown =>
    import("./slides/dialog.js").then(
      (code) => code.exportSlides(lesson, FORMATS[action]),
      (error) => host.notify(problemOf(error)),
    );
  return (
    <div class="exports">
      {(Object.keys(FORMATS) as (keyof typeof FORMATS)[]).map((action) => (
        <Button key={action} action={action} look="quiet" onPress={() => begin(action)}>
          {text.exports[action]}
        </Button>
      ))}
    </div>
  );
}
