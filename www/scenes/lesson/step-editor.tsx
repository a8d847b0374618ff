import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { reveal } from "../../parts/controls/panel.js";
import { hasFormula } from "../../parts/formula/split.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import type { Draft } from "./draft.js";
import { editorText } from "./editor-strings.js";
import { ExerciseField, isExercise } from "./exercise-field.js";
import { inLanguage, type Step } from "./format.js";
import { Still } from "./still.js";
import { Words } from "./words.js";

/** Wraps a change to the draft as a listener. */
export type Act = (change: () => void) => () => void;

interface StepProps {
  host: OuterHost;
  toolNames: Record<string, string>;
  draft: Draft;
  step: Step;
  index: number;
  act: Act;
  /** Whether it has just been added, and so is brought into view. */
  isNew: boolean;
}

export function StepEditor({ host, draft, step, index, act, isNew, toolNames }: StepProps): VNode {
  const { language, scenes } = host;
  const text = editorText[language];
  const number = index + 1;
  const field = (name: "chapter" | "title" | "caption" | "notes") => ({
    "aria-label": text.fieldOf(text[name], number),
    placeholder: name === "caption" ? text.captionHint : text[name],
    dir: "auto" as const,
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
  const preview = (name: "chapter" | "title" | "caption" | "notes"): VNode | false => {
    const words = inLanguage(step[name], language);
    return hasFormula(words) && <Words as="p" class="say" text={words} />;
  };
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
      <Still
        scene={step.scene}
        language={language}
        label={text.fieldOf(text.preview, number)}
        width={240}
        whenSeen
      />
      {isExercise(step.scene) && (
        <ExerciseField
          scene={step.scene}
          label={text.fieldOf(text.exercise, number)}
          language={language}
          onEdit={(scene) => act(() => draft.setScene(index, scene))()}
        />
      )}
      <input type="text" {...field("chapter")} />
      {preview("chapter")}
      <input type="text" {...field("title")} />
      {preview("title")}
      <textarea rows={2} {...field("caption")} />
      {preview("caption")}
      <textarea rows={1} {...field("notes")} />
      {preview("notes")}
    </li>
  );
}
