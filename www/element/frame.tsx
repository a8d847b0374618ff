import type { VNode } from "preact";
import { commonText } from "../text/common.js";
import { LANGUAGE_TAGS } from "../text/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import type { Controller } from "./controller.js";

/** What surrounds every scene: the top bar, messages and the voice for screen readers. */
export function Frame({ controller }: { controller: Controller }): VNode {
  const { scene, language, sound, problem, notice } = controller;
  const text = commonText[language];
  const speed = `${controller.speed === 0.5 ? "½" : controller.speed}×`;
  const beside = ["score", "note", "clicks", "panel", "tools"] as const;
  const bare = controller.mode !== "lesson" && !beside.some((control) => controller.shows(control));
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
        class={`scene${problem ? " failed" : ""}${controller.trimmed ? " trimmed" : ""}`}
        data-mode={controller.mode}
        style={{ "--ratio": controller.ratio }}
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
