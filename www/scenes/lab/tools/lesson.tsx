import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../../parts/controls/button.js";
import { CopyBox } from "../../../parts/controls/copy-box.js";
import { FilePicker } from "../../../parts/controls/file-picker.js";
import { Icon } from "../../../parts/controls/icon.js";
import { commonText } from "../../../parts/language/common.js";
import { explain } from "../../../parts/language/language.js";
import { download } from "../../../parts/storage/files.js";
import { LONGEST_TEXT } from "../../../parts/storage/json.js";
import { checkForSlips, inLanguage, parseLesson, type Step } from "../../../parts/storage/lesson.js";
import { writeLink } from "../../../parts/storage/link.js";
import { Draft } from "../../lesson/draft.js";
import { builtInLecture } from "../../lesson/state.js";
import { lessonText } from "../../lesson/strings.js";
import type { Lab } from "../state.js";
import type { ToolMaker } from "../tool.js";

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
  const openFile = async (file: Promise<string>): Promise<void> => {
    try {
      const source = await file;
      draft.replace(parseLesson(source));
      // It opens all the same, so that its other steps can be used.
      checkForSlips(source);
      lab.refusal = undefined;
    } catch (error) {
      lab.refusal = explain(error);
    }
    host.redraw();
  };
  const saveFile = (): void =>
    download("lesson.json", "application/json", JSON.stringify(draft.lesson, null, 2));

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
              {fragment.length > LONGEST_TEXT ? (
                <p class="say">{text.tooLongForLink}</p>
              ) : (
                <CopyBox label={commonText[host.language].link} value={link} language={host.language} />
              )}
            </>
          )}
          <div class="row">
            <FilePicker action="open-lesson" label={text.openFile} onOpen={openFile} />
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
  const mover = (way: "up" | "down", by: number, label: string): VNode => (
    <Button
      action={`step-${way}`}
      look="quiet"
      label={label}
      disabled={!draft.lesson.steps[index + by]}
      onPress={act(() => draft.move(index, by))}
    >
      <Icon name={way} />
    </Button>
  );
  const toolNames: Record<string, string> = lab.text.toolNames;
  const { show = "", size = "5x5" } = step.scene;
  return (
    <li key={index}>
      <div class="row">
        <p>
          <b>{number}.</b> {Object.hasOwn(toolNames, show) && toolNames[show]} {size}
        </p>
        {mover("up", -1, text.moveUp(number))}
        {mover("down", 1, text.moveDown(number))}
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
