import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Entry } from "../../parts/controls/entry.js";
import { Icon } from "../../parts/controls/icon.js";
import { reveal } from "../../parts/controls/panel.js";
import { commonText } from "../../parts/language/common.js";
import { grouped } from "../../parts/language/language.js";
import { coloursOf } from "./painter.js";
import { type Kind, PALETTES, type Sandpiles, WIDEST_SUM } from "./state.js";
import { sandText } from "./strings.js";

/** The five pictures in the article. */
const PRESETS: [Kind, number][] = [
  ["identity", 128],
  ["identity", 198],
  ["identity", 243],
  ["identity", 521],
  ["pile", 30_000_000],
];

export function statusOf({ host, pile, progress, avalanche, kind, size, shown }: Sandpiles): string {
  const text = sandText[host.language];
  if (progress !== undefined) return text.working(Math.floor(progress * 100));
  if (!pile) return shown ? text.stoppedAt(shown.side) : text.stopped;
  if (avalanche?.unchanged) return text.unchanged(avalanche.topplings);
  if (avalanche) return (avalanche.cause === "add" ? text.adding : text.avalanche)(avalanche.topplings);
  return kind === "pile" ? text.pile(size, pile.topplings ?? 0, pile.side) : text.identity(size, pile.grains);
}

export function sandpilesView(scene: Sandpiles): VNode {
  const { host, progress, problem, avalanche, pile, kind, size } = scene;
  const [text, common] = [sandText[host.language], commonText[host.language]];
  const resting = pile !== undefined && !avalanche?.moving;
  return (
    <>
      <div class="stage" style={{ "--across": 100, "--high": 100 }}>
        <div
          class={`board sand${scene.zoomed || host.ownsPage ? " held" : ""}`}
          part="board"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys pan and zoom
          tabIndex={0}
          aria-label={text.picture}
          aria-busy={progress !== undefined || scene.painting}
        >
          <canvas ref={scene.attach} />
        </div>
      </div>
      {host.shows("panel") && (
        <div class="panel" part="panel">
          <div class="note line">
            <p
              class={problem ? "bad" : avalanche?.unchanged ? "good" : undefined}
              key={problem?.en}
              ref={problem && reveal}
            >
              {problem?.[host.language] ?? statusOf(scene)}
            </p>
            {progress !== undefined && <progress value={progress} aria-label={text.progress} />}
            {progress !== undefined && (
              <Button action="stop" look="small" onPress={() => scene.stop()}>
                {common.stop}
              </Button>
            )}
            {avalanche?.moving && (
              <Button
                action="play"
                label={avalanche.paused ? common.play : common.pause}
                onPress={() => scene.togglePause()}
              >
                <Icon name={avalanche.paused ? "play" : "pause"} />
              </Button>
            )}
            {avalanche && (
              <Button
                action={avalanche.moving ? "skip" : "restart"}
                look="small"
                onPress={() => (avalanche.moving ? scene.finish() : scene.restart())}
              >
                {avalanche.moving ? common.skip : common.restart}
              </Button>
            )}
          </div>
          {host.shows("tools") && <Choices scene={scene} />}
          <Legend scene={scene} />
          {kind === "identity" && size > WIDEST_SUM && <p class="say">{text.tooWide(WIDEST_SUM)}</p>}
        </div>
      )}
      <div class="foot">
        {host.shows("playback") && (
          <div class="actions" part="controls">
            <Button
              action="zoom-out"
              label={text.zoomOut}
              disabled={!scene.zoomed}
              onPress={() => scene.zoom(1 / 2.5)}
            >
              <Icon name="minus" />
            </Button>
            <Button action="zoom-in" label={text.zoomIn} onPress={() => scene.zoom(2.5)}>
              <Icon name="plus" />
            </Button>
            <Button action="png" label={text.download} disabled={!resting} onPress={() => scene.savePng()}>
              PNG
            </Button>
            {kind === "identity" && (
              <Button
                action="identity"
                look="primary"
                disabled={!resting || size > WIDEST_SUM}
                onPress={() => scene.addIdentity()}
              >
                {text.add}
              </Button>
            )}
          </div>
        )}
      </div>
    </>
  );
}

function Choices({ scene }: { scene: Sandpiles }): VNode {
  const { typed, host } = scene;
  const text = sandText[host.language];
  return (
    <>
      <div class="row presets">
        {PRESETS.map(([kind, size]) => (
          <Button
            key={size}
            action={`${kind}-${size}`}
            pressed={kind === scene.kind && size === scene.size}
            onPress={() => scene.draw(kind, String(size))}
          >
            {kind === "pile" ? text.thirtyMillion : `${grouped(size)}²`}
          </Button>
        ))}
      </div>
      <Entry
        action="draw"
        label={text.size}
        value={typed.size}
        verb={text.draw}
        onEdit={(size) => Object.assign(typed, { size })}
        onSubmit={() => scene.draw(typed.kind, typed.size)}
      >
        <select
          aria-label={text.kind}
          value={typed.kind}
          onChange={(event) => Object.assign(typed, { kind: event.currentTarget.value })}
        >
          <option value="identity">{text.side}</option>
          <option value="pile">{text.grains}</option>
        </select>
      </Entry>
    </>
  );
}

function Legend({ scene }: { scene: Sandpiles }): VNode {
  const text = sandText[scene.host.language];
  return (
    <div class="swatches">
      <span>{text.legend}</span>
      {coloursOf(scene.palette).map(({ fill, ink }, height) => (
        <i key={height} style={{ background: fill, color: ink }}>
          {height}
        </i>
      ))}
      <select
        data-action="palette"
        aria-label={text.palette}
        value={scene.palette}
        onChange={(event) => scene.setPalette(event.currentTarget.value)}
      >
        {PALETTES.map((name) => (
          <option key={name} value={name}>
            {text.palettes[name]}
          </option>
        ))}
      </select>
    </div>
  );
}
