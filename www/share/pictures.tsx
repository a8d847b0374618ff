import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../parts/controls/button.js";
import { CopyBox } from "../parts/controls/copy-box.js";
import { HandedFile } from "../parts/controls/handed-file.js";
import { grouped } from "../parts/language/language.js";
import { type TakeOptions, takePicture } from "../parts/picture/take.js";
import { download, type MadeFile } from "../parts/storage/files.js";
import { catalogue } from "../scenes/loader.js";
import { errorOf } from "../wasm/problem.js";
import { FORMAT_NAMES, type FormProps, formatsFor, lookOf, type Output, picturedIn } from "./choices.js";
import { Frame } from "./frame.js";
import { matrixOf } from "./still.js";
import { shareText } from "./strings.js";
import { type Shown, showPicture } from "./use-picture.js";
import { useWork, type Watch } from "./use-work.js";

const FILES: readonly Output[] = ["png", "svg", "gif"];

/** A picture, with the file that it is or the code that draws it. */
type Export = Shown & { made?: MadeFile; code?: string };

async function exportOf({ request, choices }: FormProps, plays: boolean, watch: Watch): Promise<Export> {
  const { format, transparent, strip } = choices;
  const scene = picturedIn(request, choices);
  const look: TakeOptions = { ...lookOf(request, choices), ...watch };
  if (format === "matrix") return { ...(await showPicture(scene, "svg", look)), code: await matrixOf(scene) };
  const options = { ...look, atEnd: request.isReady, background: !transparent, strip: plays && strip };
  if (format === "tikz") {
    const { file } = await takePicture(catalogue, scene, format, options);
    return { ...(await showPicture(scene, "svg", options)), code: await file.text() };
  }
  const shown = await showPicture(scene, format, { ...options, width: widthOf(choices.width) });
  const { file } = shown;
  const contents = format === "svg" ? await file.text() : new Uint8Array(await file.arrayBuffer());
  return { ...shown, made: { name: file.name, type: file.type, contents } };
}

function widthOf(typed: string): number | undefined {
  const digits = typed.normalize("NFKC").trim();
  if (!/^\d*$/.test(digits)) throw errorOf({ code: "NotWhole", details: [digits], field: "width" });
  return digits ? Number(digits) : undefined;
}

/** The file itself, and the buttons that save it. That of another format turns to it first. */
export function PictureExport({ plays, ...form }: FormProps & { plays: boolean }): VNode {
  const { request, choices, onChoose } = form;
  const { language } = request;
  const text = shareText[language];
  const keyOf = (format: Output): string =>
    JSON.stringify([request.scene, request.isReady, { ...choices, format }, plays && choices.strip]);
  const key = keyOf(choices.format);
  const picture = useWork(key, (watch) => exportOf(form, plays, watch));
  const { value, error, isCancelled } = picture;
  const [wanted, setWanted] = useState<string>();
  const [saved, setSaved] = useState<MadeFile>();
  // A later effect could come from before the press, and forget it.
  useLayoutEffect(() => {
    const made = wanted === key && value?.made;
    if (made) {
      download(made.name, made.type, made.contents);
      setSaved(made);
    }
    if (made || wanted !== key || error || isCancelled) setWanted(undefined);
  }, [wanted, key, value, error, isCancelled]);
  const save = (format: Output): void => {
    if (error || isCancelled) picture.retry();
    onChoose({ format });
    setWanted(keyOf(format));
  };
  const name = FORMAT_NAMES[choices.format][language];
  const isChequered = choices.transparent && choices.format !== "matrix";
  return (
    <section class="form export" aria-label={text.preview}>
      <Frame {...{ picture, language }} chequered={isChequered ? choices.theme || "light" : undefined} />
      {value?.code === undefined ? (
        <p class="say measures">
          {value && `${value.width} × ${value.height} · ${grouped(Math.ceil(value.file.size / 1000))} KB`}
        </p>
      ) : (
        <CopyBox label={name} value={value.code} language={language} rows={3} />
      )}
      <div class="row">
        {formatsFor(request, plays)
          .filter((format) => FILES.includes(format))
          .map((format) => (
            <Button
              key={format}
              action={`export-${format}`}
              look={format === choices.format ? "primary" : undefined}
              onPress={() => save(format)}
            >
              {text.save(FORMAT_NAMES[format][language])}
            </Button>
          ))}
      </div>
      {saved && saved === value?.made && <HandedFile file={saved} language={language} isOnShow />}
    </section>
  );
}
