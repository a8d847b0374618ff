import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Animation, Figure, type FigureOptions } from "../generated/full.js";
import { explain, type Language } from "../text/language.js";
import { shareText } from "../text/share.js";
import { Button } from "../ui/button.js";
import { CopyBox } from "../ui/copy-box.js";
import { download } from "../ui/files.js";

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

function save(name: string, type: string, contents: string | Uint8Array): void {
  download(name, new Blob([contents as BlobPart], { type }));
}

interface PicturesProps {
  options: FigureOptions;
  /** The click from which the GIF plays. */
  from: number;
  language: Language;
}

/** Files for places that allow only pictures. */
export function Pictures({ options, from, language }: PicturesProps): VNode {
  const text = shareText[language];
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState("");
  const making = useRef<Animation | undefined>(undefined);
  const stop = (): void => {
    making.current?.free();
    making.current = undefined;
    setProgress(undefined);
  };
  useEffect(() => stop, []);

  const makeGif = async (): Promise<void> => {
    const animation = new Animation({ ...options, width: 480 }, from);
    making.current = animation;
    for (let done = 0; done < 1; ) {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (done < 1 && performance.now() < until) done = animation.advance();
      setProgress(done);
      await new Promise((resolve) => setTimeout(resolve));
      if (making.current !== animation) return;
    }
    making.current = undefined;
    save("ten-steps.gif", "image/gif", animation.finish());
    setProgress(undefined);
  };
  const button = (format: string, make: () => void | Promise<void>): VNode => (
    <Button
      action={`export-${format.toLowerCase()}`}
      disabled={progress !== undefined}
      onPress={async () => {
        try {
          setFailure("");
          await make();
        } catch (error) {
          stop();
          setFailure(explain(error)[language]);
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
    return (
      <p class="notice" role="alert">
        {explain(error)[language]}
      </p>
    );
  }
  return (
    <>
      <p class="say">{text.picturesNote}</p>
      <div class="row">
        {button("PNG", () =>
          save(
            "ten-steps.png",
            "image/png",
            withFigure({ ...options, width: 1000 }, (figure) => figure.png()),
          ),
        )}
        {button("SVG", () =>
          save(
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
      {failure && (
        <p class="notice" role="alert">
          {failure}
        </p>
      )}
      <p class="say">LaTeX</p>
      <CopyBox label="LaTeX" value={latex} language={language} rows={4} />
    </>
  );
}
