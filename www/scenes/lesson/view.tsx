import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import pagerStyles from "../../parts/controls/pager.css";
import { Pager } from "../../parts/controls/pager.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure } from "../../parts/controls/panel.js";
import type { SceneCode } from "../../parts/scene/kind.js";
import { Loading } from "../../parts/scene/loading.js";
import { Caption } from "./caption.js";
import { inLanguage } from "./format.js";
import { LessonScene } from "./state.js";
import { lessonText } from "./strings.js";
import styles from "./styles.css";

const LISTED_STOPS = 100;

export const code: SceneCode = (description, host, shelf) => {
  const lesson = new LessonScene(description, host, shelf);
  return {
    scene: lesson,
    get styles() {
      return [panelStyles, ...(lesson.visit?.opened.styles ?? []), pagerStyles, styles];
    },
    view: () => view(lesson),
    bar: () => bar(lesson),
  };
};

function view(lesson: LessonScene): VNode {
  const { step, host, problem, visit } = lesson;
  const [chapter, title, caption] = [
    lesson.read(step.chapter),
    lesson.read(step.title),
    lesson.read(step.caption),
  ];
  return (
    <>
      <Caption words={title + caption + visit?.mode}>
        {chapter && <p class="chapter">{chapter}</p>}
        {title && <h2>{title}</h2>}
        <p>{caption}</p>
        {visit && <Failure error={problem} language={host.language} />}
      </Caption>
      {visit?.opened.view() ?? (
        <div class="stage" style={{ "--across": 1, "--high": 1 }}>
          <Loading host={host} failure={problem} onRetry={() => lesson.goTo(lesson.index)} />
        </div>
      )}
    </>
  );
}

function bar(lesson: LessonScene): VNode {
  const { steps, index, host } = lesson;
  const text = lessonText[host.language];
  const chapterOf = (at: number): string => inLanguage(steps[at]?.chapter, host.language);
  const hasChapters = steps.some(({ chapter }) => chapter);
  const stops = [...steps.keys()].filter(
    (at) => !hasChapters || at === 0 || chapterOf(at) !== chapterOf(at - 1),
  );
  const current = stops.findLastIndex((at) => at <= index);
  // Of very many, the list holds those around this one.
  const listed = stops.slice(Math.max(0, current - LISTED_STOPS), current + LISTED_STOPS);
  const fullScreen = document.fullscreenEnabled && (
    <Button action="full-screen" look="quiet" label={text.fullScreen} onPress={() => host.toggleFullScreen()}>
      <Icon name="fullScreen" />
    </Button>
  );
  return (
    <Pager index={index} count={steps.length} text={text} onGo={(to) => lesson.goTo(to)} after={fullScreen}>
      <div class="picker">
        <p aria-hidden="true">
          {index + 1} / {steps.length} ▾
        </p>
        <select
          aria-label={text.chapters(index + 1, steps.length)}
          value={stops[current]}
          onChange={(event) => lesson.goTo(Number(event.currentTarget.value))}
        >
          {listed.map((at) => (
            <option key={at} value={at}>
              {at + 1}. {(chapterOf(at) || inLanguage(steps[at]?.title, host.language)).slice(0, 80)}
            </option>
          ))}
        </select>
      </div>
    </Pager>
  );
}
