// A teacher ticks built-in steps, and sees their minutes add up.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { openDialog } from "../../parts/controls/dialog.js";
import { Failure } from "../../parts/controls/panel.js";
import { useLink } from "../../parts/controls/use-link.js";
import type { Translated } from "../../parts/language/language.js";
import { Facts } from "../../parts/scene/facts.js";
import type { OuterHost } from "../../parts/scene/kind.js";
import { writeLink } from "../../parts/storage/link.js";
import { answerOf, type Problem } from "../../wasm/problem.js";
import { type BuiltIn, builtInSteps, isEqual, PATHS } from "./course.js";
import { Draft } from "./draft.js";
import { factsOf } from "./facts.js";
import { asShown, inLanguage } from "./format.js";
import styles from "./picker.css";
import { isShared, lessonOf, minutesFor, minutesOf, totalInWords, writeForLink } from "./picks.js";
import { lessonText } from "./strings.js";

const en = {
  title: "Your own lesson",
  whole: "The whole lecture",
  stepsOf: (chapter: string) => `Steps of “${chapter}”`,
  minutes: (all: number, ticked?: number) => `${ticked === undefined ? "" : `${ticked} of `}${all} min`,
  steps: (count: number) => (count === 1 ? "1 step" : `${count} steps`),
  none: "Tick chapters, or open one and tick its steps.",
  untick: "Untick all",
  present: "Present",
  edit: "Edit",
  add: "Add to my lesson",
  replace: "Replace it",
  canUndo: "“Undo edit” brings back the lesson that you have now.",
};

const zh: typeof en = {
  title: "自选一堂课",
  whole: "整场讲座",
  stepsOf: (chapter) => `“${chapter}”的各页`,
  minutes: (all, ticked) => `${ticked === undefined ? "" : `${ticked} / `}${all} 分钟`,
  steps: (count) => `${count} 页`,
  none: "勾选整章，或展开后逐页勾选。",
  untick: "全不选",
  present: "放映",
  edit: "编辑",
  add: "加到我的课件",
  replace: "替换我的课件",
  canUndo: "点“撤销课件修改”可以找回现在的课件。",
};

const TEXT: Translated<typeof en> = { en, zh };

/** The ids that are ticked. They are still there after a look at the lesson, until it is taken into the editor. */
let remembered: string[] = [];

/** The editor that is open behind it. */
interface Editor {
  draft: Draft;
  onTaken(): void;
}

export function openPicker(host: OuterHost, path?: string, editor?: Editor): void {
  const contents = (close: () => void): VNode => <Picker {...{ host, editor, close }} first={path} />;
  openDialog(host, TEXT[host.language].title, contents, styles);
}

interface PickerProps {
  host: OuterHost;
  editor?: Editor;
  close(): void;
}

function Picker({ host, first, editor, close }: PickerProps & { first?: string }): VNode {
  const { language, scenes } = host;
  const [text, common] = [TEXT[language], lessonText[language]];
  const [all] = useState(() => builtInSteps(scenes.kinds));
  const [path, setPath] = useState(PATHS.find((each) => each === first) ?? "general");
  const [picked, showPicked] = useState(() => all.filter(({ step }) => remembered.includes(step.id)));
  const setPicked = (steps: BuiltIn[]): void => {
    remembered = steps.map(({ step }) => step.id);
    showPicked(steps);
  };
  const listed = all.filter((each) => each.path === path);
  const titleOf = useTitles(host, listed);
  // A step that two paths share is ticked on both, and keeps the chapter and pace of the first.
  const pickedAs = (one: BuiltIn): BuiltIn | undefined => picked.find((other) => isShared(one, other));
  const row = (name: string, steps: BuiltIn[]): VNode => {
    const held = steps.flatMap((each) => pickedAs(each) ?? []);
    const isPartly = held.length > 0 && held.length < steps.length;
    const sum = (some: BuiltIn[]): number => some.reduce((total, each) => total + minutesFor(each), 0);
    const whole = sum(steps.map((each) => pickedAs(each) ?? each));
    const toggle = (): void =>
      setPicked(
        held.length === steps.length
          ? picked.filter((each) => !held.includes(each))
          : [...picked, ...steps.filter((each) => !pickedAs(each))],
      );
    return (
      <label>
        <input
          type="checkbox"
          checked={held.length === steps.length}
          indeterminate={isPartly}
          onChange={toggle}
        />
        <span>{name}</span>{" "}
        {whole > 0 && <small>{text.minutes(whole, isPartly ? sum(held) : undefined)}</small>}
      </label>
    );
  };
  const chapters = listed
    .filter(({ step }, index) => !isEqual(step.chapter, listed[index - 1]?.step.chapter))
    .map(({ step }) => listed.filter((each) => isEqual(each.step.chapter, step.chapter)));
  return (
    <>
      <fieldset class="row" aria-label={common.path}>
        {PATHS.map((each) => (
          <Button key={each} action={`from-${each}`} pressed={each === path} onPress={() => setPath(each)}>
            {common.paths[each]}
          </Button>
        ))}
      </fieldset>
      <div class="chapters" key={path}>
        {row(
          text.whole,
          listed.filter(({ step }) => !step.optional),
        )}
        {chapters.map((steps) => {
          const { id, chapter, optional } = (steps[0] as BuiltIn).step;
          const name = inLanguage(chapter, language);
          return (
            <section key={id}>
              {row(optional ? common.optional(name) : name, steps)}
              <details>
                <summary aria-label={text.stepsOf(name)} />
                {steps.map((each) => row(titleOf(each), [each]))}
              </details>
            </section>
          );
        })}
      </div>
      <Taking {...{ host, editor, close, all, picked }} onUntick={() => setPicked([])} />
    </>
  );
}

/** Some titles quote the engine, which needs their scenes' code. */
function useTitles(host: OuterHost, listed: BuiltIn[]): (builtIn: BuiltIn) => string {
  const [filled, setFilled] = useState<Record<string, string>>({});
  const written = ({ step }: BuiltIn): string => inLanguage(step.title, host.language);
  useEffect(() => {
    for (const each of listed.filter((one) => written(one).includes("{"))) {
      const { step } = each;
      const fill = (): void => {
        const facts = factsOf(step, host);
        if (facts !== Facts.NONE) setFilled((known) => ({ ...known, [step.id]: facts.fill(written(each)) }));
      };
      // A title is clear enough without its number.
      host.scenes.load(asShown(step.fallback ?? step.scene)).then(fill, () => {});
    }
  }, [listed[0]]);
  return (each) => filled[each.step.id] ?? written(each).replace(/\{\w+\}/g, "…");
}

interface TakingProps extends PickerProps {
  all: BuiltIn[];
  picked: BuiltIn[];
  onUntick(): void;
}

/** The total, and what can be done with the steps. */
function Taking({ host, editor, close, all, picked, onUntick }: TakingProps): VNode {
  const { language, scenes, site = location.href } = host;
  const text = TEXT[language];
  const [draft] = useState(() => editor?.draft ?? new Draft(scenes.kinds));
  const [failure, setFailure] = useState<Problem>();
  const lesson = lessonOf(picked, scenes.kinds);
  const link = useLink({ mode: "lesson", lesson: writeForLink(lesson, scenes.kinds) }, site);
  const isEmpty = picked.length === 0;
  const hasOwn = draft.lesson.steps.length > 0;
  const take = (action: string, name: string, change: () => void): VNode => {
    const hasTaken = (): boolean => {
      draft.refresh();
      const { error } = answerOf(change);
      setFailure(error);
      if (!error) remembered = [];
      return !error;
    };
    if (editor || isEmpty) {
      const press = (): void => {
        if (!hasTaken()) return;
        close();
        editor?.onTaken();
      };
      return (
        <Button action={action} disabled={isEmpty} onPress={press}>
          {name}
        </Button>
      );
    }
    const href = new URL(writeLink({ mode: "lab", show: "lesson" }), site).href;
    return (
      <a
        class="button"
        data-action={action}
        href={href}
        onClick={(event) => hasTaken() || event.preventDefault()}
      >
        {name}
      </a>
    );
  };
  return (
    <footer>
      <div class="total">
        <p role="status">
          <b>{totalInWords(minutesOf(lesson.steps, all), language)}</b>{" "}
          {isEmpty ? text.none : text.steps(picked.length)}
        </p>
        {!isEmpty && (
          <Button action="untick" look="quiet" onPress={onUntick}>
            {text.untick}
          </Button>
        )}
      </div>
      <Failure error={failure} language={language} />
      <div class="row">
        <a
          class="button primary"
          data-action="present-picked"
          href={isEmpty ? undefined : link}
          aria-disabled={isEmpty || undefined}
        >
          {text.present}
        </a>
        {hasOwn && take("add-picked", text.add, () => draft.append(lesson.steps))}
        {take("edit-picked", hasOwn ? text.replace : text.edit, () => draft.replace(lesson))}
      </div>
      {hasOwn && <small>{text.canUndo}</small>}
    </footer>
  );
}
