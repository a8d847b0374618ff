import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { Icon } from "../../parts/controls/icon.js";
import { Failure, reveal } from "../../parts/controls/panel.js";
import { useLink } from "../../parts/controls/use-link.js";
import { commonText } from "../../parts/language/common.js";
import type { Host } from "../../parts/scene/host.js";
import type { Description } from "../../parts/storage/description.js";
import { download, type MadeFile } from "../../parts/storage/files.js";
import { LONGEST_TEXT } from "../../parts/storage/limit.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { Draft } from "./draft.js";
import { builtInLecture, checkForSlips, inLanguage, parseLesson, type Step } from "./format.js";
import { lessonText } from "./strings.js";

export { default as editorStyles } from "./editor.css";

interface EditorProps {
  host: Host;
  /** The scene to add as a step, and what it is called. */
  scene(): Description;
  sceneName: string;
  toolNames: Record<string, string>;
}

/** Wraps a change to the draft as a listener. */
type Act = (change: () => void) => () => void;

/** A panel that collects scenes as the steps of a lesson. */
export function LessonEditor({ host, scene, sceneName, toolNames }: EditorProps): VNode {
  const { language, scenes } = host;
  const text = lessonText[language];
  const [{ draft, outcome }] = useState(() => ({
    draft: new Draft(scenes.kinds),
    outcome: {} as { failure?: Problem; added?: number },
  }));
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
  const add = (): void => {
    draft.add(asStep(scene()));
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
      (error) => {
        outcome.failure = problemOf(error);
        host.redraw();
      },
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
        <Button action="add-step" look="primary" onPress={act(add)}>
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

function Presenting({ host, draft, onClear }: { host: Host; draft: Draft; onClear(): void }): VNode {
  const { language } = host;
  const text = lessonText[language];
  const lesson = JSON.stringify(draft.lesson);
  const link = useLink({ mode: "lesson", lesson }, host.site ?? location.href);
  const [saved, setSaved] = useState<{ file: MadeFile; of: string }>();
  const saveFile = (): void =>
    setSaved({
      file: download("lesson.json", "application/json", JSON.stringify(draft.lesson, null, 2)),
      of: lesson,
    });
  return (
    <>
      <div class="row">
        <a class="button primary" data-action={link && "present"} href={link}>
          {text.present}
        </a>
        <Button action="save-lesson" onPress={saveFile}>
          {text.saveFile}
        </Button>
        <Button action="clear-lesson" onPress={onClear}>
          {text.clear}
        </Button>
      </div>
      {saved?.of === lesson && <HandedFile file={saved.file} language={language} />}
      {new Blob([lesson]).size > LONGEST_TEXT ? (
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

interface StepProps extends Pick<EditorProps, "host" | "toolNames"> {
  draft: Draft;
  step: Step;
  index: number;
  act: Act;
  /** Whether it has just been added, and so is brought into view. */
  isNew: boolean;
}

function StepEditor({
  host: { language, scenes },
  draft,
  step,
  index,
  act,
  isNew,
  toolNames,
}: StepProps): VNode {
  const text = lessonText[language];
  const number = index + 1;
  const field = (name: "title" | "caption") => ({
    "aria-label": text.fieldOf(text[name], number),
    placeholder: text[name],
    value: inLanguage(step[name], language),
    onInput: (event: Event) =>
      act(() => draft.write(index, name, language, (event.currentTarget as HTMLInputElement).value))(),
  });
  const mover = (way: "up" | "down", by: number, label: string): VNode => (
    <Button
      action={`step-${way}`}
      once
      look="quiet"
      label={label}
      disabled={!draft.lesson.steps[index + by]}
      onPress={act(() => draft.move(index, by))}
    >
      <Icon name={way} />
    </Button>
  );
  const { mode, show = "clicks", size } = step.scene;
  const other = scenes.kinds.find((kind) => kind.mode === mode && kind.inLesson !== "demo");
  return (
    <li ref={isNew ? reveal : undefined}>
      <div class="row">
        <p>
          <b>{number}.</b> {other?.name[language] ?? (Object.hasOwn(toolNames, show) && toolNames[show])}{" "}
          {size}
        </p>
        {mover("up", -1, text.moveUp(number))}
        {mover("down", 1, text.moveDown(number))}
        <Button
          action="delete-step"
          once
          look="quiet"
          label={text.delete(number)}
          onPress={act(() => draft.delete(index))}
        >
          <Icon name="close" />
        </Button>
      </div>
      <input type="text" {...field("title")} />
      <textarea rows={2} {...field("caption")} />
    </li>
  );
}
