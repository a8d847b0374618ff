import type { VNode } from "preact";
import { Button } from "../parts/controls/button.js";
import { Breakable } from "../parts/controls/figures.js";
import { Icon } from "../parts/controls/icon.js";
import { commonText } from "../parts/language/common.js";
import { LANGUAGES } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import { isFetchFailure, Loading } from "../parts/scene/loading.js";
import type { Controller } from "./controller.js";
import { roomOf } from "./room.js";

const BESIDE_THE_STAGE = ["score", "note", "clicks", "panel", "tools"] as const;

/** What surrounds every scene: the top bar, messages and the voice for screen readers. */
export function elementView(controller: Controller, element: Element): VNode {
  const { holder, language } = controller;
  const { opened, kind, problem, notices } = holder;
  const trimmed = Boolean(element.getAttribute("controls")?.trim());
  const caption = element.getAttribute("caption");
  const text = commonText[language];
  const bare = !kind.room.captioned && !BESIDE_THE_STAGE.some((control) => controller.shows(control));
  const unfetched = problem && isFetchFailure(problem) ? problem : undefined;
  const classes = { scene: true, failed: problem, trimmed, still: kind.room.stage === "still" };
  return (
    <div
      class="root"
      part="frame"
      tabIndex={-1}
      lang={LANGUAGES[language].tag}
      data-theme={controller.theme}
      data-layout={controller.surroundings.wide && !bare ? "wide" : "tall"}
    >
      <div
        class={Object.entries(classes)
          .flatMap(([name, applies]) => (applies ? name : []))
          .join(" ")}
        data-mode={kind.mode}
        style={roomOf(holder, element, trimmed)}
      >
        <div class="bar">
          <slot name="title" class={opened?.bar && "unseen"} />
          {!controller.isBare && opened?.bar?.()}
          {opened && <Switches controller={controller} />}
          <slot name="menu" />
        </div>
        <div class="notices">
          <slot name="notice" />
          {problem && !unfetched && (
            <p class="notice" role="alert" part="error">
              {text.cannotShow} {explain(problem, language)}
            </p>
          )}
          {controller.sharing && (
            <p class="notice passing delayed" role="status">
              {text.loading}
            </p>
          )}
          {notices.size > 0 && (
            <div class="notice passing" role="alert">
              <p>{[...notices.values()].map((notice) => explain(notice, language)).join(" ")}</p>
              <Button action="dismiss" look="quiet" label={text.dismiss} onPress={() => controller.dismiss()}>
                <Icon name="close" />
              </Button>
            </div>
          )}
        </div>
        {(unfetched || (holder.awaited && !problem)) && (
          <Loading host={controller} failure={unfetched} onRetry={() => holder.retry()} />
        )}
        {opened ? opened.view() : <slot class="fallback" />}
      </div>
      {caption && (
        <p class="legend-line" part="caption">
          <Breakable text={caption} />
        </p>
      )}
      <p class="spoken" role="status" aria-live="polite">
        {controller.spoken}
      </p>
    </div>
  );
}

function Switches({ controller }: { controller: Controller }): VNode {
  const text = commonText[controller.language];
  const { on } = controller.sound;
  const speed = `${controller.speed === 0.5 ? "½" : controller.speed}×`;
  return (
    <>
      {controller.shows("speed") && (
        <Button action="speed" look="quiet" label={text.speed(speed)} onPress={() => controller.nextSpeed()}>
          {speed}
        </Button>
      )}
      {controller.shows("sound") && (
        <Button
          action="sound"
          look="quiet"
          label={text.sound}
          pressed={on}
          onPress={() => controller.toggleSound()}
        >
          <Icon name={on ? "sound" : "muted"} />
        </Button>
      )}
      {controller.shows("share") && (
        <Button action="share" look="quiet" label={text.share} onPress={() => controller.share()}>
          <Icon name="share" />
        </Button>
      )}
    </>
  );
}
