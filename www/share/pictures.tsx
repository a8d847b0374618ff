import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Animation, Figure, type FigureOptions } from "../generated/full.js";
import { Button } from "../parts/controls/button.js";
import { CopyBox } from "../parts/controls/copy-box.js";
import { Failure } from "../parts/controls/panel.js";
import { explain, type Translated } from "../parts/language/language.js";
import { download } from "../parts/storage/files.js";
import { type FormProps, figureFor } from "./choices.js";
import { shareText } from "./strings.js";

/** How long the GIF may work before the page gets a turn. */
const SLICE_MILLISECONDS = 12;

export function withFigure<T>(options: FigureOptions, use: (figure: Figure) => T): T {
  const figure = new Figure(options);
  try {
    return use(figure);
  } finally {
    figure.free();
  }
}

/** Files for places that allow only pictures. */
export function PictureTab({ request: { board, language }, choices }: FormProps): VNode {
  const options = figureFor(board, choices);
  const text = shareText[language];
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<Translated>();
  const making = useRef<Animation | undefined>(undefined);
  const stop = (): void => {
    making.current?.free();
    making.current = undefined;
    setProgress(undefined);
  };
  useEffect(() => stop, []);

  const makeGif = async (): Promise<void> => {
    const animation = new Animation({ ...options, width: 480 }, Number(board.from ?? 0));
    making.current = animation;
    for (let done = 0; done < 1; ) {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (done < 1 && performance.now() < until) done = animation.advance();
      setProgress(done);
      await new Promise((resolve) => setTimeout(resolve));
      if (making.current !== animation) return;
    }
    making.current = undefined;
    download("ten-steps.gif", "image/gif", animation.finish());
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
          setFailure(explain(error));
        }
      }}
    >
      {format}
    </Button>
  );

  let latex: string;
  try {
    latex = withFigure(options, (figure) => figure.latex());
  } catch (error) {
    return <Failure error={explain(error)} language={language} />;
  }
  return (
    <>
      <p class="say">{text.picturesNote}</p>
      <div class="row">
        {button("PNG", () =>
          download(
            "ten-steps.png",
            "image/png",
            withFigure({ ...options, width: 1000 }, (figure) => figure.png()),
          ),
        )}
        {button("SVG", () =>
          download(
            "ten-steps.svg",
            "image/svg+xml",
            withFigure(options, (figure) => figure.svg()),
          ),
        )}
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
      <p class="say">LaTeX</p>
      <CopyBox label="LaTeX" value={latex} language={language} rows={4} />
    </>
  );
}
