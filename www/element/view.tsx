import type { VNode } from "preact";
import { extent, type Shape } from "../parts/board/geometry.js";
import { Button } from "../parts/controls/button.js";
import { Icon } from "../parts/controls/icon.js";
import { commonText } from "../parts/language/common.js";
import { LANGUAGE_TAGS } from "../parts/language/language.js";
import { isExhibit } from "../parts/scene/modes.js";
import type { Controller } from "./controller.js";
import type { SceneHolder } from "./scene-holder.js";

/** What surrounds every scene: the top bar, messages and the voice for screen readers. */
export function ElementView({ controller, element }: { controller: Controller; element: Element }): VNode {
  const { holder, language, sound } = controller;
  const { scene, mode, problem, notice } = holder;
  // Where the page has chosen the controls, there is no telling how much room they need.
  const trimmed = element.getAttribute("controls")?.trim();
  const text = commonText[language];
  const speed = `${controller.speed === 0.5 ? "½" : controller.speed}×`;
  const beside = ["score", "note", "clicks", "panel", "tools"] as const;
  const bare = mode !== "lesson" && !beside.some((control) => controller.shows(control));
  return (
    <div
      class="root"
      part="frame"
      tabIndex={-1}
      lang={LANGUAGE_TAGS[language]}
      data-theme={controller.theme}
      data-layout={controller.surroundings.wide && !bare ? "wide" : "tall"}
    >
      <div
        class={`scene${problem ? " failed" : ""}${trimmed ? " trimmed" : ""}`}
        data-mode={mode}
        style={{ "--ratio": ratioOf(holder, element) }}
      >
        <div class="bar">
          <slot name="title" class={scene?.bar && "unseen"} />
          {scene?.bar?.()}
          {scene && controller.shows("speed") && (
            <Button
              action="speed"
              look="quiet"
              label={text.speed(speed)}
              onPress={() => controller.nextSpeed()}
            >
              {speed}
            </Button>
          )}
          {scene && controller.shows("sound") && (
            <Button
              action="sound"
              look="quiet"
              label={text.sound}
              pressed={sound.on}
              onPress={() => controller.toggleSound()}
            >
              <Icon name={sound.on ? "sound" : "muted"} />
            </Button>
          )}
          {scene && controller.shows("share") && (
            <Button action="share" look="quiet" label={text.share} onPress={() => controller.share()}>
              <Icon name="share" />
            </Button>
          )}
          <slot name="menu" />
        </div>
        <div class="notices">
          <slot name="notice" />
          {problem && (
            <p class="notice" role="alert" part="error">
              {text.cannotShow} {problem[language]}
            </p>
          )}
          {notice && (
            <div class="notice" role="alert">
              <p>{notice[language]}</p>
              <Button action="dismiss" look="quiet" label={text.dismiss} onPress={() => controller.dismiss()}>
                <Icon name="close" />
              </Button>
            </div>
          )}
        </div>
        {scene ? scene.view() : <slot class="fallback" />}
      </div>
      <p class="spoken" role="status" aria-live="polite">
        {controller.spoken}
      </p>
    </div>
  );
}

/** The board's height over its width. */
function ratioOf({ scene, mode }: SceneHolder, element: Element): number {
  const shape = scene?.session?.setup;
  if (!shape && isExhibit(mode)) return 1;
  const [width, height] = extent(
    shape ?? guessShape(element.getAttribute("size"), element.getAttribute("start")),
  );
  return height / width;
}

/** Enough to reserve a board's room before the engine can read its size. */
function guessShape(size: string | null, start: string | null): Shape {
  const lines = start?.trim().split(/[/\n]/);
  const [rows = 1, columns = rows] =
    size?.match(/\d+/g)?.map(Number) ?? (lines ? [lines.length, lines[0]?.length] : []);
  return { rows, columns };
}
