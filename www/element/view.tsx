import type { VNode } from "preact";
import { Button } from "../parts/controls/button.js";
import { Icon } from "../parts/controls/icon.js";
import { commonText } from "../parts/language/common.js";
import { LANGUAGES } from "../parts/language/language.js";
import { explain } from "../parts/language/problems.js";
import type { Host } from "../parts/scene/host.js";
import { isFetchFailure, Loading } from "../parts/scene/loading.js";
import { Legend } from "./legend.js";
import { roomOf } from "./room.js";
import type { SceneHolder } from "./scene-holder.js";

/** What the element's own controls show and do. */
interface Shell extends Host {
  readonly holder: SceneHolder;
  readonly surroundings: { wide: boolean; textScale: number; rightToLeft: boolean };
  readonly spoken: string;
  readonly sharing: boolean;
  dismiss(): void;
  nextSpeed(): void;
  toggleSound(): void;
  share(): void;
}

const BESIDE_THE_STAGE = ["score", "note", "clicks", "panel", "tools"] as const;

/** What surrounds every scene: the top bar, messages and the voice for screen readers. */
export function elementView(shell: Shell, element: Element): VNode {
  const { holder, language } = shell;
  const { opened, kind, problem, notices } = holder;
  const caption = element.getAttribute("caption");
  const text = commonText[language];
  const bare = !kind.room.captioned && !BESIDE_THE_STAGE.some((control) => shell.shows(control));
  const unfetched = problem && isFetchFailure(problem) ? problem : undefined;
  const { classes, style } = roomOf(element, opened?.scene.innermost.session?.setup);
  return (
    <div
      class="root"
      part="frame"
      tabIndex={-1}
      lang={LANGUAGES[language].tag}
      style={{ "--px": `${shell.surroundings.textScale}px` }}
      data-rtl={shell.surroundings.rightToLeft ? "" : undefined}
      data-large={shell.surroundings.textScale > 1.1 ? "" : undefined}
      data-theme={shell.theme}
      data-layout={shell.surroundings.wide && !bare ? "wide" : "tall"}
    >
      <div class={problem ? `${classes} failed` : classes} data-mode={kind.mode} style={style}>
        <div class="bar">
          <slot name="title" class={opened?.bar && "unseen"} />
          {!shell.isBare && opened?.bar?.()}
          {opened && <Switches shell={shell} />}
          <slot name="menu" />
        </div>
        <div class="notices">
          <slot name="notice" />
          {problem && !unfetched && (
            <p class="notice" role="alert" part="error">
              {text.cannotShow} {explain(problem, language)}
            </p>
          )}
          {shell.sharing && (
            <p class="notice passing delayed" role="status">
              {text.loading}
            </p>
          )}
          {notices.size > 0 && (
            <div class="notice passing" role="alert">
              <p>{[...notices.values()].map((notice) => explain(notice, language)).join(" ")}</p>
              <Button action="dismiss" look="quiet" label={text.dismiss} onPress={() => shell.dismiss()}>
                <Icon name="close" />
              </Button>
            </div>
          )}
        </div>
        {(unfetched || (holder.awaited && !problem)) && (
          <Loading host={shell} failure={unfetched} onRetry={() => holder.retry()} />
        )}
        {opened ? opened.view() : <slot class="fallback" />}
      </div>
      {caption && <Legend text={caption} host={shell} />}
      <p class="spoken" role="status" aria-live="polite">
        {shell.spoken}
      </p>
    </div>
  );
}

function Switches({ shell }: { shell: Shell }): VNode {
  const text = commonText[shell.language];
  const { on } = shell.sound;
  const speed = `${shell.speed === 0.5 ? "½" : shell.speed}×`;
  return (
    <>
      {shell.shows("speed") && (
        <Button action="speed" look="quiet" label={text.speed(speed)} onPress={() => shell.nextSpeed()}>
          {speed}
        </Button>
      )}
      {shell.shows("sound") && (
        <Button
          action="sound"
          look="quiet"
          label={text.sound}
          pressed={on}
          onPress={() => shell.toggleSound()}
        >
          <Icon name={on ? "sound" : "muted"} />
        </Button>
      )}
      {shell.shows("share") && (
        <Button action="share" look="quiet" label={text.share} onPress={() => shell.share()}>
          <Icon name="share" />
        </Button>
      )}
    </>
  );
}
