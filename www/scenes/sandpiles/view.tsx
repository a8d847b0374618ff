import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Entry } from "../../parts/controls/entry.js";
import { HandedFile } from "../../parts/controls/handed-file.js";
import { Icon } from "../../parts/controls/icon.js";
import panelStyles from "../../parts/controls/panel.css";
import { Failure } from "../../parts/controls/panel.js";
import { commonText } from "../../parts/language/common.js";
import { grouped } from "../../parts/language/language.js";
import { sceneCode } from "../../parts/scene/kind.js";
import type { Way } from "../../parts/storage/history.js";
import type { Avalanche } from "./avalanche.js";
import type { Kind } from "./computation.js";
import { coloursOf } from "./painter.js";
import { PALETTES, Sandpiles } from "./state.js";
import { sandText } from "./strings.js";
import styles from "./styles.css";
import { Surface } from "./surface.js";

/** The five pictures in the article. */
const PRESETS: [Kind, number][] = [
  ["identity", 128],
  ["identity", 198],
  ["identity", 243],
  ["identity", 521],
  ["pile", 30_000_000],
];

export const code = sceneCode({
  open: (description, host, shelf) => new Sandpiles(description, host, shelf),
  view,
  styles: [panelStyles, styles],
});

function view(scene: Sandpiles): VNode {
  const { host, problem, avalanche, saved } = scene;
  const { progress, pile, kind } = scene.computation;
  const [text, common] = [sandText[host.language], commonText[host.language]];
  const resting = pile !== undefined && !avalanche?.moving;
  const history = (way: Way, isPossible: boolean): VNode | false =>
    host.shows(way) && (
      <Button action={way} label={common[way]} disabled={!isPossible} onPress={() => scene[way]()}>
        <Icon name={way} />
      </Button>
    );
  return (
    <>
      <Surface scene={scene} />
      {host.shows("panel") && (
        <div class="panel" part="panel">
          <div class="note line">
            {problem ? (
              <Failure error={problem} language={host.language} inLine />
            ) : (
              <p class={avalanche?.unchanged ? "good" : undefined}>{scene.status}</p>
            )}
            {progress !== undefined && <progress value={progress} aria-label={text.progress} />}
            {progress !== undefined && (
              <Button action="stop" look="small" onPress={() => scene.stop()}>
                {common.stop}
              </Button>
            )}
            {avalanche && <AvalancheControls scene={scene} avalanche={avalanche} />}
          </div>
          {saved && saved.pile === scene.picture && saved.palette === scene.palette && (
            <HandedFile file={saved.file} language={host.language} />
          )}
          {host.shows("tools") && <Choices scene={scene} />}
          <Legend scene={scene} />
        </div>
      )}
      <div class="foot">
        {host.shows("playback") && (
          <div class="actions" part="controls">
            {(scene.canUndo || scene.canRedo) && history("undo", scene.canUndo)}
            {scene.canRedo && history("redo", true)}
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
                starts
                look="primary"
                disabled={!resting}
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

function AvalancheControls({ scene, avalanche }: { scene: Sandpiles; avalanche: Avalanche }): VNode {
  const { language } = scene.host;
  const common = commonText[language];
  const { moving, hurried, paused } = avalanche;
  const small = (action: "stop" | "skip" | "restart", act: () => void): VNode => (
    <Button action={action} look="small" onPress={act}>
      {common[action]}
    </Button>
  );
  if (!moving) return small("restart", () => scene.restart());
  if (hurried) {
    return (
      <>
        <progress value={avalanche.progress} aria-label={sandText[language].progress} />
        {small("stop", () => scene.togglePause())}
      </>
    );
  }
  return (
    <>
      <Button action="play" label={paused ? common.play : common.pause} onPress={() => scene.togglePause()}>
        <Icon name={paused ? "play" : "pause"} />
      </Button>
      {small("skip", () => scene.finish())}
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
            pressed={kind === scene.computation.kind && size === scene.computation.size}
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
