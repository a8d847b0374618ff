import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { inLanguage } from "./format.js";
import { WithFormulas } from "./formula-view.js";
import { readingOf } from "./reading.js";
import type { LessonScene } from "./state.js";
import { Still } from "./still.js";

const MOST_PRINTED = 200;
/** Printing cannot wait for code, so a lecture that stays open fetches its steps' after this long. */
const FETCH_AFTER_MILLISECONDS = 2500;

/** Every step with its figure, for as long as the page is being printed. */
export function Handout({ lesson }: { lesson: LessonScene }): VNode | null {
  const { host, steps, script } = lesson;
  const isPrinting = useRef(false);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const follow = (printing: boolean): void => {
      isPrinting.current = printing;
      host.redraw();
    };
    addEventListener("beforeprint", () => follow(true), { signal });
    addEventListener("afterprint", () => follow(false), { signal });
    const medium = matchMedia("print");
    medium.addEventListener("change", () => follow(medium.matches), { signal });
    const fetchAll = (): void => {
      for (const { scene } of steps.slice(0, MOST_PRINTED))
        host.scenes.load({ mode: "demo", ...scene }).catch(() => {});
    };
    const timer = host.ownsPage
      ? setTimeout(fetchAll, location.protocol === "file:" ? 0 : FETCH_AFTER_MILLISECONDS)
      : undefined;
    return () => {
      clearTimeout(timer);
      listeners.abort();
    };
  }, [lesson]);
  const pages = useMemo(
    () =>
      isPrinting.current
        ? steps
            .slice(0, Math.min(script.length, MOST_PRINTED))
            .map((step) => ({ step, ...readingOf(step, host) }))
        : [],
    [isPrinting.current, host.language],
  );
  if (!isPrinting.current) return null;
  return (
    <div class="handout">
      <h2>{inLanguage(script.title, host.language)}</h2>
      {pages.map(({ step, scene, title, fill }, index) => (
        <section key={step.key}>
          <Still scene={scene} language={host.language} label={title} width={400} />
          <div>
            <p class="chapter">
              {index + 1}. {inLanguage(step.chapter, host.language)}
            </p>
            <h2>{title}</h2>
            <p>
              <WithFormulas
                text={inLanguage(step.caption, host.language)}
                version={script.version}
                fill={fill}
              />
            </p>
          </div>
        </section>
      ))}
    </div>
  );
}
