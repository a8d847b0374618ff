import type { VNode } from "preact";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { LineField } from "../../parts/controls/fields.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { Failure, Panel } from "../../parts/controls/panel.js";
import { useLink } from "../../parts/controls/use-link.js";
import { commonText } from "../../parts/language/common.js";
import { LONGEST_LINK } from "../../parts/storage/limit.js";
import { judge } from "./sheet.js";
import type { Exercises } from "./state.js";
import { exerciseText, wordsFor } from "./strings.js";

/** Every answer with its judgement, and the ways to hand them in. */
export function Results({ scene }: { scene: Exercises }): VNode {
  const { host, names, handedIn, saved } = scene;
  const { language, site } = host;
  useBackToClose(host.ownsPage, () => scene.toggleResults());
  const text = exerciseText[language];
  const other = handedIn?.value;
  const { student, answers } = other ?? scene.sheet;
  const { clicks: _tried, ...description } = scene.describe();
  const link = useLink({ mode: "exercises", ...description }, site ?? location.href);
  const fitsInLink = (link?.length ?? 0) <= LONGEST_LINK;
  const isRight = (name: string): boolean => judge(name, answers[name]).value?.finding === "right";
  const openFile = (file: Promise<string>): Promise<void> => scene.openFile(file);
  return (
    <>
      <ol class="results">
        {names.map((name, index) => (
          <li key={name}>
            <button
              type="button"
              data-exercise={name}
              disabled={Boolean(other)}
              onClick={() => scene.goTo(index)}
            >
              <b class={isRight(name) ? "good" : undefined}>
                {isRight(name) ? "✓" : answers[name] ? "✗" : "·"} {index + 1}. {text.tasks[name]?.[0]}
              </b>{" "}
              {answers[name] && (
                <small>
                  {answers[name].slice(0, 80)} — {wordsFor(judge(name, answers[name]), language)}
                </small>
              )}
            </button>
          </li>
        ))}
      </ol>
      <Panel>
        <Failure error={handedIn?.error} language={language} />
        <p class="stat" role="status">
          <b>{text.right(names.filter(isRight).length, names.length)}</b> {other && student.slice(0, 80)}
        </p>
        {other ? (
          <Button action="take-up" onPress={() => scene.takeUpFile(other)}>
            {text.takeUp}
          </Button>
        ) : (
          <>
            {scene.hasOwnAside && (
              <div class="row">
                <p class="say">{text.ownAside}</p>
                <Button action="back-to-mine" onPress={() => scene.backToOwn()}>
                  {text.backToMine}
                </Button>
              </div>
            )}
            <LineField label={text.student} value={student} onEdit={(name) => scene.sign(name)} />
            <p class="say">{fitsInLink ? text.handIn : text.handInFile}</p>
            {site && fitsInLink && (
              <CopyBox label={commonText[language].link} value={link ?? ""} language={language} />
            )}
          </>
        )}
        {saved && <HandedFile file={saved} language={language} />}
      </Panel>
      <div class="foot">
        <div class="actions" part="controls">
          <Button
            action={other ? "back-to-mine" : "export"}
            onPress={() => (other ? scene.closeFile() : scene.saveFile())}
          >
            {other ? text.backToMine : text.saveFile}
          </Button>
          <FilePicker action="open-answers" label={text.openFile} onOpen={openFile} />
          <FilePaster action="paste-answers" language={language} onOpen={openFile} />
        </div>
      </div>
    </>
  );
}
