import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { Pager } from "../../parts/controls/pager.js";
import { Failure } from "../../parts/controls/panel.js";
import { inLanguage } from "../../parts/storage/lesson.js";
import { Caption } from "./caption.js";
import type { LessonScene } from "./state.js";
import { lessonText } from "./strings.js";

export function lessonView(lesson: LessonScene): VNode {
  const { step, host, problem } = lesson;
  const [chapter, title, caption] = [
    lesson.read(step.chapter),
    lesson.read(step.title),
    lesson.read(step.caption),
  ];
  return (
    <>
      <Caption words={title + caption}>
        {chapter && <p class="chapter">{chapter}</p>}
        {title && <h2>{title}</h2>}
        <p>{caption}</p>
        <Failure error={problem} language={host.language} />
      </Caption>
      {lesson.inner.view()}
    </>
  );
}

export function lessonBar(lesson: LessonScene): VNode {
  const { steps, index, host } = lesson;
  const text = lessonText[host.language];
  const chapterOf = (at: number): string => inLanguage(steps[at]?.chapter, host.language);
  const hasChapters = steps.some(({ chapter }) => chapter);
  const stops = [...steps.keys()].filter(
    (at) => !hasChapters || at === 0 || chapterOf(at) !== chapterOf(at - 1),
  );
  const fullScreen = document.fullscreenEnabled && (
    <Button action="full-screen" look="quiet" label={text.fullScreen} onPress={() => host.toggleFullScreen()}>
      <Icon name="fullScreen" />
    </Button>
  );
  return (
    <Pager index={index} count={steps.length} text={text} onGo={(to) => lesson.go(to)} after={fullScreen}>
      <div class="picker">
        <p aria-hidden="true">
          {index + 1} / {steps.length} ▾
        </p>
        <select
          aria-label={text.chapters(index + 1, steps.length)}
          value={stops.findLast((at) => at <= index)}
          onChange={(event) => lesson.go(Number(event.currentTarget.value))}
        >
          {stops.map((at) => (
            <option key={at} value={at}>
              {at + 1}. {chapterOf(at) || inLanguage(steps[at]?.title, host.language)}
            </option>
          ))}
        </select>
      </div>
    </Pager>
  );
}
