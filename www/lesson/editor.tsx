import type { ComponentChildren, VNode } from "preact";
import type { Lab } from "../lab/lab.js";
import type { ToolMaker } from "../lab/tool.js";
import { writeLink } from "../store/link.js";
import { commonText } from "../text/common.js";
import { explain } from "../text/language.js";
import { lessonText } from "../text/lesson.js";
import { Button } from "../ui/button.js";
import { CopyBox } from "../ui/copy-box.js";
import { download, readText } from "../ui/files.js";
import { Icon } from "../ui/icon.js";
import { Draft } from "./draft.js";
import { inLanguage, LONGEST_LESSON, parseLesson, type Step, tooLong } from "./format.js";
import { builtInLecture } from "./lesson.js";

/** It outlives the tool, so that a lesson is not lost where storage is blocked. */
let unsaved: Draft | undefined;

/** A lab tool that collects the lab's scenes as the steps of a lesson. */
export const lessonEditor: ToolMaker = (lab) => {
  const stored = new Draft();
  const draft = unsaved && !unsaved.slot.upToDate ? unsaved : stored;
  unsaved = draft;
  const { host } = lab;
  const act = (change: () => void) => (): void => {
    lab.refusal = undefined;
    change();
    host.redraw();
  };
  const addScene = (): void => {
    draft.add({ ...lab.asDemonstration(), autoplay: "true" });
  };
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    try {
      if (file && file.size > LONGEST_LESSON) throw tooLong();
      if (file) draft.replace(parseLesson(await readText(file)));
      lab.refusal = undefined;
    } catch (error) {
      lab.refusal = explain(error);
    }
    input.value = "";
    host.redraw();
  };
  const saveFile = (): void =>
    download("lesson.json", new Blob([JSON.stringify(draft.lesson, null, 2)], { type: "application/json" }));

  return {
    panel(): ComponentChildren {
      const text = lessonText[host.language];
      const { steps } = draft.lesson;
      const fragment = writeLink({ mode: "lesson", lesson: JSON.stringify(draft.lesson) });
      const link = new URL(fragment, host.site).href;
      return (
        <>
          {draft.slot.problem && (
            <p class="notice" role="alert">
              {text.draftProblem[draft.slot.problem]}
            </p>
          )}
          <p class="say">{text.intro}</p>
          <div class="row">
            <Button action="add-step" look="primary" onPress={act(addScene)}>
              {text.addStep}
            </Button>
            {draft.canUndo && (
              <Button action="undo-lesson" onPress={act(() => draft.undo())}>
                {text.undo}
              </Button>
            )}
          </div>
          <ol class="steps">{steps.map((step, index) => stepEditor(lab, draft, step, index, act))}</ol>
          {steps.length > 0 && (
            <>
              <div class="row">
                <a class="button primary" data-action="present" href={link}>
                  {text.present}
                </a>
                <Button action="save-lesson" onPress={saveFile}>
                  {text.saveFile}
                </Button>
                <Button action="clear-lesson" onPress={act(() => draft.replace())}>
                  {text.clear}
                </Button>
              </div>
              {fragment.length > LONGEST_LESSON ? (
                <p class="say">{text.tooLongForLink}</p>
              ) : (
                <CopyBox label={commonText[host.language].link} value={link} language={host.language} />
              )}
            </>
          )}
          <div class="row">
            <label class="button picker">
              {text.openFile}
              <input
                type="file"
                accept=".json,application/json"
                onChange={(event) => openFile(event.currentTarget)}
              />
            </label>
            <Button action="copy-lecture" onPress={act(() => draft.replace(builtInLecture()))}>
              {text.fromLecture}
            </Button>
          </div>
        </>
      );
    },
  };
};

function stepEditor(
  lab: Lab,
  draft: Draft,
  step: Step,
  index: number,
  act: (change: () => void) => () => void,
): VNode {
  const { language } = lab.host;
  const text = lessonText[language];
  const number = index + 1;
  const field = (name: "title" | "caption") => ({
    "aria-label": text.fieldOf(text[name], number),
    placeholder: text[name],
    value: inLanguage(step[name], language),
    onInput: (event: Event) =>
      act(() => draft.write(index, name, language, (event.currentTarget as HTMLInputElement).value))(),
  });
  const toolNames: Record<string, string> = lab.text.toolNames;
  const { show = "", size = "5x5" } = step.scene;
  return (
    <li key={index}>
      <div class="row">
        <p>
          <b>{number}.</b> {Object.hasOwn(toolNames, show) && toolNames[show]} {size}
        </p>
        <Button
          action="step-up"
          look="quiet"
          label={text.moveUp(number)}
          disabled={index === 0}
          onPress={act(() => draft.move(index, -1))}
        >
          <Icon name="up" />
        </Button>
        <Button
          action="step-down"
          look="quiet"
          label={text.moveDown(number)}
          disabled={number === draft.lesson.steps.length}
          onPress={act(() => draft.move(index, 1))}
        >
          <Icon name="down" />
        </Button>
        <Button
          action="delete-step"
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
