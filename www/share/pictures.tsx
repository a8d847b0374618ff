import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { CopyBox } from "../parts/controls/copy-box.js";
import { HandedFile } from "../parts/controls/handed-file.js";
import { Failure } from "../parts/controls/panel.js";
import { download, type MadeFile } from "../parts/storage/files.js";
import { type Animation, engine, type FigureOptions, using } from "../wasm/engine.js";
import { answerOf, type Problem, problemOf } from "../wasm/problem.js";
import { type FormProps, figureOf } from "./choices.js";
import { depictionOf } from "./request.js";
import { shareText } from "./strings.js";

/** How long the GIF may work before the page gets a turn. */
const SLICE_MILLISECONDS = 12;

export const pngOf = (options: FigureOptions): Uint8Array =>
  using(new engine.full.Figure(options), (figure) => figure.png());
const svgOf = (options: FigureOptions): string =>
  using(new engine.full.Figure(options), (figure) => figure.svg());

/** Files for places that allow only pictures. */
export function PictureTab({ request, choices }: FormProps): VNode {
  const { language } = request;
  const depiction = depictionOf(request) ?? { usual: choices.figure };
  const options = { ...figureOf(depiction, choices.figure), theme: choices.theme };
  const text = shareText[language];
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<Problem>();
  const [handed, setHanded] = useState<{ file: MadeFile; of: string }>();
  const pictured = JSON.stringify(options);
  const hand = (...file: Parameters<typeof download>): void =>
    setHanded({ file: download(...file), of: pictured });
  const making = useRef<Animation | undefined>(undefined);
  const stop = (): void => {
    making.current?.free();
    making.current = undefined;
    setProgress(undefined);
  };
  useEffect(() => stop, []);

  const makeGif = async (): Promise<void> => {
    const isPlayedAfter = choices.figure === "identity" || choices.figure === "inverse";
    const animation = new engine.full.Animation(
      { ...options, width: 480 },
      isPlayedAfter ? 0 : Number(depiction.from ?? 0),
    );
    making.current = animation;
    for (let done = 0; done < 1; ) {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (done < 1 && performance.now() < until) done = animation.advance();
      setProgress(done);
      await new Promise((resolve) => setTimeout(resolve));
      if (making.current !== animation) return;
    }
    making.current = undefined;
    hand("ten-steps.gif", "image/gif", animation.finish());
    setProgress(undefined);
  };
  const button = (format: string, make: () => void | Promise<void>): VNode => (
    <Button
      action={`export-${format.toLowerCase()}`}
      disabled={progress !== undefined}
      onPress={async () => {
        try {
          setFailure(undefined);
          await make();
        } catch (error) {
          stop();
          setFailure(problemOf(error));
        }
      }}
    >
      {format}
    </Button>
  );

  const latex = answerOf(() => using(new engine.full.Figure(options), (figure) => figure.latex()));
  if (latex.value === undefined) return <Failure error={latex.error} language={language} />;
  return (
    <>
      <p class="say">{text.picturesNote}</p>
      <div class="row">
        {button("PNG", () => hand("ten-steps.png", "image/png", pngOf({ ...options, width: 1000 })))}
        {button("SVG", () => hand("ten-steps.svg", "image/svg+xml", svgOf(options)))}
        {button("GIF", makeGif)}
      </div>
      {progress !== undefined && (
        <div class="row">
          <progress aria-label="GIF" value={progress} />
          <Button action="cancel" look="small" onPress={stop}>
            {text.cancel}
          </Button>
        </div>
      )}
      <Failure error={failure} language={language} />
      {handed?.of === pictured && <HandedFile file={handed.file} language={language} />}
      <p class="say">LaTeX</p>
      <CopyBox label="LaTeX" value={latex.value} language={language} rows={4} />
    </>
  );
}
