import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { Icon } from "../../parts/controls/icon.js";
import { keyOf } from "../../parts/controls/keys.js";
import { hasFormula } from "../../parts/formula/split.js";
import { flattened, temml } from "../../parts/formula/view.js";
import { later } from "../../parts/scene/kind.js";
import { answerOf, problemOf } from "../../wasm/problem.js";
import { factsOf } from "./facts.js";
import { asShown, inLanguage } from "./format.js";
import { numberOf, type Page } from "./script.js";
import type { LessonScene } from "./state.js";
import { Still } from "./still.js";
import { lessonText } from "./strings.js";
import { Words } from "./words.js";

/** Each has a canvas, and many more would use up a browser's memory. */
const MOST_PRINTED = 500;
/** Printing from the browser's menu cannot wait for code, so a lesson that stays open fetches it after this long. */
const FETCH_AFTER_MILLISECONDS = 2000;

export const joining = later(() => import("./joining.js"));

/** A step with a slip in it needs no code to say so. */
function hasCode({ host }: LessonScene, { scene }: Page): boolean {
  return answerOf(() => host.scenes.has(asShown(scene))).value ?? true;
}

/** Starts to fetch whatever the handout still lacks. */
function fetchMissing(lesson: LessonScene): Promise<void>[] {
  const { host } = lesson;
  const steps = lesson.steps.slice(0, MOST_PRINTED);
  const fetches = steps
    .filter((step) => !hasCode(lesson, step))
    .map(({ scene }) => host.scenes.load(asShown(scene)));
  const texts = [lesson.script.title, ...steps.flatMap((step) => [step.chapter, step.title, step.caption])];
  const lacksFormulas = !temml.loaded && texts.some((text) => hasFormula(inLanguage(text, host.language)));
  // A handout is whole without its codes.
  const codes = host.site && !joining.loaded ? [joining.load().catch(() => {})] : [];
  return [...fetches, ...codes, ...(lacksFormulas ? [temml.load()] : [])];
}

function printAfter(fetches: Promise<void>[], { host }: LessonScene): void {
  Promise.all(fetches).then(
    () => print(),
    (error) => host.notify(problemOf(error)),
  );
}

export function PrintButton({ lesson }: { lesson: LessonScene }): VNode {
  const label = lessonText[lesson.host.language].print;
  return (
    <Button
      action="print"
      look="quiet"
      label={label}
      onPress={() => printAfter(fetchMissing(lesson), lesson)}
    >
      <Icon name="print" />
    </Button>
  );
}

/** Every step with its figure, for as long as the page is being printed. */
export function Handout({ lesson }: { lesson: LessonScene }): VNode | null {
  const { host } = lesson;
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const fetchAhead = (): void => {
      const fetches = fetchMissing(lesson);
      // The list of steps may hold formulas too.
      if (fetches.length > 0) void Promise.allSettled(fetches).then(() => host.redraw());
    };
    const timer = setTimeout(fetchAhead, location.protocol === "file:" ? 0 : FETCH_AFTER_MILLISECONDS);
    // A page loses the focus to that menu.
    for (const type of ["blur", "online", "afterprint"]) addEventListener(type, fetchAhead, { signal });
    const holdPrintKey = (event: KeyboardEvent): void => {
      if (keyOf(event) !== "p" || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
      const fetches = fetchMissing(lesson);
      if (fetches.length === 0) return;
      event.preventDefault();
      printAfter(fetches, lesson);
    };
    if (host.ownsPage) addEventListener("keydown", holdPrintKey, { signal });
    return () => {
      clearTimeout(timer);
      listeners.abort();
    };
  }, [lesson, host.language]);
  return host.isPrinting ? <Sheets lesson={lesson} /> : null;
}

function Sheets({ lesson }: { lesson: LessonScene }): VNode {
  const { host, steps, script } = lesson;
  const { language } = host;
  const text = lessonText[language];
  const pages = useMemo(
    () => steps.slice(0, MOST_PRINTED).map((step) => [step, factsOf(step, host)] as const),
    [lesson, language],
  );
  return (
    <div class="handout">
      <Words as="h2" text={inLanguage(script.title, language)} />
      {pages.map(([step, facts], index) => {
        const fill = (words: string): string => facts.fill(words);
        const title = inLanguage(step.title, language);
        const chapter = inLanguage(step.chapter, language);
        const number = numberOf(script, index);
        return (
          <section key={step.key}>
            {hasCode(lesson, step) ? (
              <Still scene={step.scene} language={language} label={flattened(title, fill)} width={400} />
            ) : (
              <p class="missing">{text.notFetched}</p>
            )}
            <div>
              <Words
                as="p"
                class="chapter"
                text={`${number}. ${step.optional && chapter ? text.optional(chapter) : chapter}`}
                fill={fill}
              />
              <Words as="h2" text={title} fill={fill} />
              <Words as="p" text={inLanguage(step.caption, language)} fill={fill} />
              {joining.loaded && <joining.loaded.PrintedCode host={host} scene={step.scene} />}
            </div>
          </section>
        );
      })}
      {steps.length > MOST_PRINTED && <p class="missing">{text.notPrinted(MOST_PRINTED + 1)}</p>}
    </div>
  );
}
