import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Answer, problemOf } from "../../wasm/problem.js";
import { Button } from "../controls/button.js";
import { type Opener, openDialog } from "../controls/dialog.js";
import { FilePaster, FilePicker } from "../controls/file-picker.js";
import { HandedFile } from "../controls/handed-file.js";
import type { Language } from "../language/language.js";
import { explain } from "../language/problems.js";
import type { SceneKind } from "../scene/kind.js";
import { download, type MadeFile } from "../storage/files.js";
import { textOf, writeBackup } from "./file.js";
import type { Outcome } from "./outcome.js";
import { restore } from "./restore.js";
import { backupText } from "./strings.js";

export type Errand = "back-up" | "restore";

/** A text box that holds more takes seconds to lay out, and no chat would carry it. */
const LONGEST_COPIED = 300_000;

function backUp(): MadeFile {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].join("-").replace(/\b\d\b/g, "0$&");
  return download(`ten-steps-backup-${date}.json`, "application/json", writeBackup());
}

/** Downloads a back-up or asks for one, in a dialog over the page that offers both. */
export function openBackup(errand: Errand, opener: Opener, kinds: readonly SceneKind[]): void {
  const { language } = opener;
  const first = errand === "back-up" ? backUp() : undefined;
  const shadow = openDialog(opener, backupText[language].title, () => (
    <Backup {...{ language, kinds, first }} />
  ));
  if (errand === "restore") shadow.querySelector("input")?.click();
}

interface BackupProps {
  language: Language;
  kinds: readonly SceneKind[];
  first?: MadeFile;
}

function Backup({ language, kinds, first }: BackupProps): VNode {
  const text = backupText[language];
  const [{ made, restored }, show] = useState<{ made?: MadeFile; restored?: Answer<Outcome> }>({
    made: first,
  });
  const take = async (file: Promise<string>): Promise<void> => {
    show({ restored: {} });
    try {
      show({ restored: { value: await restore(await file, kinds) } });
    } catch (error) {
      show({ restored: { error: problemOf(error) } });
    }
  };
  return (
    <>
      <p>{text.about}</p>
      <div class="row">
        <Button action="back-up-again" onPress={() => show({ made: backUp() })}>
          {text.backUp}
        </Button>
        <FilePicker action="restore-file" label={text.restore} read={textOf} onOpen={take} />
        <FilePaster action="paste-backup" language={language} onOpen={take} />
      </div>
      <div class="outcome" role="status">
        {restored && <Report {...restored} language={language} />}
      </div>
      {made && made.contents.length <= LONGEST_COPIED && <HandedFile file={made} language={language} />}
      <Keeping language={language} />
    </>
  );
}

function Report({ value, error, language }: Answer<Outcome> & { language: Language }): VNode {
  const text = backupText[language];
  if (!value) return <p>{error ? text.notRestored(explain(error, language)) : text.checking}</p>;
  const { results, works, joined, leftOut, unsaved } = value;
  const nothing = leftOut.length > 0 ? text.nothingAdded : text.nothingNew;
  return (
    <>
      <p>
        <b>{results + works > 0 ? text.restored(results, works) : nothing}</b>{" "}
        {joined > 0 && text.joined(joined)} {unsaved && text.unsaved}{" "}
        {leftOut.length > 0 && text.leftOut(leftOut.length)}
      </p>
      {leftOut.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ul tabIndex={0}>
          {leftOut.map((problem, index) => (
            <li key={index}>{explain(problem, language)}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Firefox answers `persist` with a prompt, so only this button ever calls it. */
function Keeping({ language }: { language: Language }): VNode | null {
  const text = backupText[language];
  const [state, setState] = useState<"unasked" | "kept" | "notKept">();
  useEffect(() => {
    navigator.storage?.persisted().then(
      (isKept) => setState(isKept ? "kept" : "unasked"),
      () => {},
    );
  }, []);
  const ask = async (): Promise<void> =>
    setState((await navigator.storage.persist().catch(() => false)) ? "kept" : "notKept");
  if (state !== "unasked") return state ? <p aria-live="polite">{text[state]}</p> : null;
  return (
    <Button action="keep" onPress={ask}>
      {text.keep}
    </Button>
  );
}
