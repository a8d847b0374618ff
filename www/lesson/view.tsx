import type { VNode } from "preact";
import { lessonText } from "../text/lesson.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { inLanguage } from "./format.js";
import type { LessonScene } from "./lesson.js";

export function lessonView(lesson: LessonScene): VNode {
  const { step, host, problem } = lesson;
  const [chapter, title] = [lesson.read(step.chapter), lesson.read(step.title)];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long caption scrolls, so keyboards must reach it */}
      <div class="caption" part="caption" tabIndex={0}>
        {chapter && <p class="chapter">{chapter}</p>}
        {title && <h2>{title}</h2>}
        <p>{lesson.read(step.caption)}</p>
        {problem && (
          <p class="notice" role="alert">
            {problem[host.language]}
          </p>
        )}
      </div>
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
  return (
    <div class="pager" part="pager">
      <Button
        action="previous"
        label={text.previous}
        disabled={index === 0}
        onPress={() => lesson.go(index - 1)}
      >
        <Icon name="previous" />
      </Button>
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
      <Button
        action="next"
        label={text.next}
        disabled={index === steps.length - 1}
        onPress={() => lesson.go(index + 1)}
      >
        <Icon name="next" />
      </Button>
      {document.fullscreenEnabled && (
        <Button
          action="full-screen"
          look="quiet"
          label={text.fullScreen}
          onPress={() => host.toggleFullScreen()}
        >
          <Icon name="fullScreen" />
        </Button>
      )}
    </div>
  );
}
