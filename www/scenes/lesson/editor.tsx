import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { FilePaster, FilePicker } from "../../parts/controls/file-picker.js";
import { Failure } from "../../parts/controls/panel.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Description } from "../../parts/storage/description.js";
import { type Problem, problemOf } from "../../wasm/problem.js";
import { builtInSteps, writtenOut } from "./course.js";
import { Draft } from "./draft.js";
import { editorText } from "./editor-strings.js";
import { useMissingExercise } from "./exercise-field.js";
import { checkForSlips, parseLesson } from "./format.js";
import { lessonOf, minutesOf, totalInWords } from "./picks.js";
import { Presenting } from "./presenting.js";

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
  const [builtIn] = useState(() => builtInSteps(scenes.kinds));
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
    draft.replace(parseLesson(source, scenes.kinds, writtenOut));
    // It opens all the same, so that its other steps can be used.
    checkForSlips(source, scenes.kinds, writtenOut);
  };
  const openFile = (file: Promise<string>): Promise<void> =>
    file.then(
      (source) => act(() => openSource(source))(),
      (error) => act(() => (outcome.failure = problemOf(error)))(),
    );
  const copyLecture = (): void =>
    draft.replace(
      lessonOf(
        builtIn.filter(({ path }) => path === "general"),
        scenes.kinds,
      ),
    );
  const pick = (): unknown =>
    import("./picker.js").then(
      (code) => code.openPicker(host, undefined, { draft, onTaken: act(() => {}) }),
      (error) => host.notify(problemOf(error)),
    );
  const { steps } = draft.lesson;
  const missing = useMissingExercise(host, steps);
  const minutes = minutesOf(steps, builtIn);
  return (
    <>
      <Failure error={outcome.failure ?? missing?.problem} language={language} />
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
        <Button action="pick-steps" onPress={pick}>
          {text.pick}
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
      {minutes.untimed < steps.length && (
        <p class="minutes">
          {totalInWords(minutes, language)}
          {minutes.untimed > 0 && text.untimed(minutes.untimed)}
        </p>
      )}
      <ol class="steps">
        {steps.map((step, index) => (
          <StepEditor
            key={index}
            isNew={index === outcome.added}
            {...{ host, draft, step, index, act, toolNames }}
          />
        ))}
      </ol>
      {steps.length > 0 && (
        <Presenting
          host={host}
          lesson={draft.lesson}
          faulty={missing?.index}
          onClear={act(() => draft.replace())}
        />
      )}
      <div class="row">
        <Button action="add-exercise" onPress={act(() => add({ mode: "exercises", exercise: "1" }))}>
          {text.addExercise}
        </Button>
        <FilePicker action="open-lesson" label={text.openFile} onOpen={openFile} />
        <FilePaster action="paste-lesson" language={language} onOpen={openFile} />
        <Button action="copy-lecture" onPress={act(copyLecture)}>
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
