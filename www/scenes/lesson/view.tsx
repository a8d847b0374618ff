import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import pagerStyles from "../../parts/controls/pager.css";
import { Pager } from "../../parts/controls/pager.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure } from "../../parts/controls/panel.js";
import { flattened } from "../../parts/formula/view.js";
import { type SceneCode, sceneCode } from "../../parts/scene/kind.js";
import { Loading } from "../../parts/scene/loading.js";
import { problemOf } from "../../wasm/problem.js";
import { Caption } from "./caption.js";
import { ExportButtons } from "./export-buttons.js";
import { inLanguage } from "./format.js";
import { Handout, joining, PrintButton } from "./handout.js";
import { NotesButton } from "./notes-button.js";
import { type Course, numberOf } from "./script.js";
import { LessonScene } from "./state.js";
import { lessonText } from "./strings.js";
import styles from "./styles.css";
import { Words } from "./words.js";

const LISTED_STOPS = 100;

export function codeOn(course: Course): SceneCode {
  return sceneCode({
    open: (description, host, shelf) => new LessonScene(description, host, shelf, course),
    view,
    bar,
    styles: ({ visit }) => [panelStyles, ...(visit?.opened.styles ?? []), pagerStyles, styles],
  });
}

function view(lesson: LessonScene): VNode {
  const { step, host, problem, visit } = lesson;
  const [chapter = "", title = "", caption = ""] = [step.chapter, step.title, step.caption].map((text) =>
    inLanguage(text, host.language),
  );
  const fill = (words: string): string => lesson.read(words);
  return (
    <>
      <Caption words={fill(title + caption) + visit?.mode}>
        {chapter && (
          <Words
            as="p"
            class="chapter"
            text={step.optional ? lessonText[host.language].optional(chapter) : chapter}
            fill={fill}
          />
        )}
        {title && <Words as="h2" text={title} fill={fill} />}
        <Words as="p" text={caption} fill={fill} />
        {lesson.index === 0 && lesson.script.isBuiltIn && host.ownsPage && host.site && paths(lesson)}
        {visit && <Failure error={problem} language={host.language} />}
      </Caption>
      {visit?.opened.view() ?? (
        <div class="stage" style={{ "--across": 1, "--high": 1 }}>
          <Loading host={host} failure={problem} onRetry={() => lesson.goTo(lesson.index)} />
        </div>
      )}
      <Handout lesson={lesson} />
    </>
  );
}

/** The site's lecture opens with the choice of a path, which takes no room from the steps that follow. */
function paths({ host, script }: LessonScene): VNode {
  const text = lessonText[host.language];
  const pick = (): unknown =>
    import("./picker.js").then(
      (code) => code.openPicker(host, script.path),
      (error) => host.notify(problemOf(error)),
    );
  return (
    <nav class="paths" aria-label={text.path}>
      {Object.entries(text.paths).map(([path, name]) => (
        <a
          key={path}
          class="button"
          href={new URL(path === "general" ? "#lecture" : `#lecture/${path}`, host.site).href}
          aria-current={path === (script.path ?? "general")}
        >
          {name}
        </a>
      ))}
      <Button action="pick-steps" look="quiet" onPress={pick}>
        {text.pick}
      </Button>
    </nav>
  );
}

function showCode(lesson: LessonScene): void {
  const { host, step } = lesson;
  joining.load().then(
    () => joining.loaded?.showCode(host, lesson.isChanged ? (lesson.shown() ?? step.scene) : step.scene),
    (error) => host.notify(problemOf(error)),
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
  const { length } = lesson.script;
  const forPresenter = (
    <div class="presenter">
      {host.ownsPage && (
        <>
          <Button
            action="mark"
            look="quiet"
            label={text.mark}
            pressed={Boolean(host.marker)}
            onPress={() => lesson.toggleMarking()}
          >
            <Icon name="pen" />
          </Button>
          <NotesButton lesson={lesson} />
          <PrintButton lesson={lesson} />
        </>
      )}
      {host.site && (
        <Button action="qr" look="quiet" label={text.code} onPress={() => showCode(lesson)}>
          <Icon name="scan" />
        </Button>
      )}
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
  return (
    <>
      <Pager
        index={index}
        count={steps.length}
        text={text}
        onGo={(to) => lesson.goTo(to)}
        after={forPresenter}
      >
        <div class="picker">
          <p aria-hidden="true">
            {numberOf(lesson.script, index)}
            {index < length && ` / ${length}`} ▾
          </p>
          <select
            aria-label={text.chapters(index + 1, steps.length)}
            value={stops[current]}
            onChange={(event) => lesson.goTo(Number(event.currentTarget.value))}
          >
            {listed.map((at) => (
              <option key={at} value={at}>
                {at < length ? `${at + 1}.` : "+"}{" "}
                {flattened(
                  (chapterOf(at) || inLanguage(steps[at]?.title, host.language)).slice(0, 200),
                ).slice(0, 80)}
              </option>
            ))}
          </select>
        </div>
      </Pager>
      {index === 0 && host.ownsPage && <ExportButtons lesson={lesson} />}
    </>
  );
}
