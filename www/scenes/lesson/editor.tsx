import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { Failure } from "../../parts/controls/panel.js";
import { useLink } from "../../parts/controls/use-link.js";
import { commonText } from "../../parts/language/common.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Description } from "../../parts/storage/description.js";
import { download, type MadeFile } from "../../parts/storage/files.js";
import { LONGEST_LINK, LONGEST_TEXT } from "../../parts/storage/limit.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { Draft } from "./draft.js";
import { editorText } from "./editor-strings.js";
import { builtInLecture, checkForSlips, parseLesson, sizeOf, writeLesson } from "./format.js";
import { type Act, StepEditor } from "./step-editor.js";

export { default as editorStyles } from "./editor.css";

interface EditorProps {
  host: OuterHost;
  /** The scene to add as a step, and what it is called. */
  scene(): Description;
  sceneName: string;
  toolNames: Record<string, string>;
}

/** A panel that collects scenes as the steps of a lesson. */
export function LessonEditor({ host, scene, sceneName, toolNames }: EditorProps): VNode {
  const { language, scenes } = host;
  const text = editorText[language];
  const [draft] = useState(() => new Draft(scenes.kinds));
  const [outcome] = useState<{ failure?: Problem; added?: number }>({});
  useLayoutEffect(() => {
    const follow = (): unknown => draft.refresh() && host.redraw();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  const act: Act = (change) => () => {
    outcome.failure = outcome.added = undefined;
    draft.refresh();
    try {
      change();
    } catch (error) {
      outcome.failure = problemOf(error);
    }
    host.redraw();
  };
  const add = (step: Description): void => {
    draft.add(step);
    outcome.added = draft.lesson.steps.length - 1;
  };
  const openSource = (source: string): void => {
    draft.replace(parseLesson(source, scenes.kinds));
    // It opens all the same, so that its other steps can be used.
    checkForSlips(source, scenes.kinds);
  };
  const openFile = (file: Promise<string>): Promise<void> =>
    file.then(
      (source) => act(() => openSource(source))(),
      (error) => act(() => (outcome.failure = problemOf(error)))(),
    );
  const { steps } = draft.lesson;
  return (
    <>
      <Failure error={outcome.failure} language={language} />
      {draft.trouble && (
        <p class="notice" role="alert">
          {text.draftTrouble[draft.trouble]}
        </p>
      )}
      <p class="say">{text.intro(sceneName)}</p>
      <div class="row">
        <Button action="add-step" look="primary" onPress={act(() => add(asStep(scene())))}>
          {text.addStep}
        </Button>
        {(["undo", "redo"] as const).map(
          (way) =>
            draft.can(way) && (
              <Button key={way} action={`${way}-lesson`} onPress={act(() => draft.go(way))}>
                {text[way]}
              </Button>
            ),
        )}
      </div>
      <ol class="steps">
        {steps.map((step, index) => (
          <StepEditor
            key={index}
            isNew={index === outcome.added}
            {...{ host, draft, step, index, act, toolNames }}
          />
        ))}
      </ol>
      {steps.length > 0 && <Presenting host={host} draft={draft} onClear={act(() => draft.replace())} />}
      <div class="row">
        <Button action="add-exercise" onPress={act(() => add({ mode: "exercises", exercise: "1" }))}>
          {text.addExercise}
        </Button>
        <FilePicker action="open-lesson" label={text.openFile} onOpen={openFile} />
        <FilePaster action="paste-lesson" language={language} onOpen={openFile} />
        <Button action="copy-lecture" onPress={act(() => draft.replace(builtInLecture(scenes.kinds)))}>
          {text.fromLecture}
        </Button>
      </div>
    </>
  );
}

/** A step's mode is a demonstration unless it says otherwise. */
function asStep({ mode, ...scene }: Description): Description {
  return { ...(mode && mode !== "demo" && { mode }), ...scene, autoplay: "true" };
}

function Presenting({ host, draft, onClear }: { host: OuterHost; draft: Draft; onClear(): void }): VNode {
  const { language } = host;
  const text = editorText[language];
  const lesson = JSON.stringify(draft.lesson);
  const link = useLink({ mode: "lesson", lesson }, host.site ?? location.href);
  const fitsInLink = (link?.length ?? 0) <= LONGEST_LINK;
  const [saved, setSaved] = useState<{ file: MadeFile; of: string }>();
  const saveFile = (): void =>
    setSaved({
      file: download("lesson.json", "application/json", writeLesson(draft.lesson)),
      of: lesson,
    });
  return (
    <>
      <div class="row">
        {fitsInLink && (
          <a class="button primary" data-action={link && "present"} href={link}>
            {text.present}
          </a>
        )}
        <Button action="save-lesson" onPress={saveFile}>
          {text.saveFile}
        </Button>
        <Button action="clear-lesson" onPress={onClear}>
          {text.clear}
        </Button>
      </div>
      {sizeOf(draft.lesson) > LONGEST_TEXT && <p class="notice">{text.overLimit}</p>}
      {saved?.of === lesson && <HandedFile file={saved.file} language={language} />}
      {!fitsInLink ? (
        <p class="say">{text.tooLongForLink}</p>
      ) : (
        <CopyBox
          label={link ? commonText[language].link : commonText[language].loading}
          value={link ?? ""}
          language={language}
        />
      )}
    </>
  );
}
