import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useBackToClose } from "../../parts/controls/back.js";
import { Button } from "../../parts/controls/button.js";
import { LineField } from "../../parts/controls/fields.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { Failure, Panel } from "../../parts/controls/panel.js";
import { useLink } from "../../parts/controls/use-link.js";
import { later } from "../../parts/scene/kind.js";
import { LONGEST_LINK } from "../../parts/storage/limit.js";
import type { Exercises } from "./state.js";
import { exerciseText } from "./strings.js";
import { titleOf, wordsFor } from "./wording.js";

const handInLink = later(async () => (await import("./hand-in-link.js")).HandInLink);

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
  const isRight = (name: string): boolean => scene.judged(name, other).value?.finding === "right";
  // A variant is handed in by whatever set it.
  const handsIn = !scene.own.variant;
  const HandInLink = handInLink.loaded;
  useLayoutEffect(() => {
    // If it does not come, there is still the file.
    if (handsIn && site)
      handInLink.load().then(
        () => host.redraw(),
        () => {},
      );
  }, [handsIn, site]);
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
                {isRight(name) ? "✓" : answers[name] ? "✗" : "·"} {index + 1}. {titleOf(name, language)}
              </b>{" "}
              {answers[name] && (
                <small>
                  {answers[name].slice(0, 80)} — {wordsFor(scene.judged(name, other), language)}
                </small>
              )}
            </button>
          </li>
        ))}
        {site && host.ownsPage && handsIn && (
          <li>
            <a class="button quiet" data-action="set-homework" href={new URL("#homework", site).href}>
              {text.setHomework}
            </a>
          </li>
        )}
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
          handsIn && (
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
              {site && fitsInLink && HandInLink && <HandInLink host={host} link={link} />}
            </>
          )
        )}
        {saved && <HandedFile file={saved} language={language} />}
      </Panel>
      {handsIn && (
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
      )}
    </>
  );
}
