import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Entry } from "../../parts/controls/entry.js";
import { PasteField } from "../../parts/controls/fields.js";
import { Failure } from "../../parts/controls/panel.js";
import { hasBusySink } from "./layout.js";
import { PRESETS, type Preset } from "./presets.js";
import type { ChipFiring } from "./state.js";
import { graphText } from "./strings.js";

export interface PanelProps {
  scene: ChipFiring;
}

export function ChipsEntry({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const value = (): string => scene.typed.chips ?? scene.position.network.chipsText();
  return (
    <Entry
      action="set-chips"
      label={text.chips}
      value={value()}
      verb={text.set}
      onEdit={(chips) => Object.assign(scene.typed, { chips })}
      onSubmit={() => scene.make({ do: "setChips", counts: value() })}
    />
  );
}

export function FirePanel({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  return (
    <>
      <div class="row">
        <Button action="tap-adds" pressed={!scene.tapFires} onPress={() => scene.choose({ tapFires: false })}>
          {text.tapAdds}
        </Button>
        <Button action="tap-fires" pressed={scene.tapFires} onPress={() => scene.choose({ tapFires: true })}>
          {text.tapFires}
        </Button>
      </div>
      {scene.host.shows("tools") && <ChipsEntry scene={scene} />}
      <p class="say">
        {text.legend} {hasBusySink(scene.position.graph) && text.stubs}
      </p>
    </>
  );
}

export function GraphsPanel({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const value = (): string => scene.typed.graph ?? scene.position.graph.text;
  return (
    <>
      <div class="row">
        {(Object.keys(PRESETS) as Preset[]).map((name) => (
          <Button key={name} action={`preset-${name}`} onPress={() => scene.loadPreset(name)}>
            {text.presets[name]}
          </Button>
        ))}
      </div>
      <PasteField
        label={text.paste}
        rows={4}
        value={value()}
        onEdit={(graph) => Object.assign(scene.typed, { graph })}
      />
      <Button action="load-graph" onPress={() => scene.load(value())}>
        {text.load}
      </Button>
      <Failure error={scene.problem} language={scene.host.language} />
    </>
  );
}

export function EditPanel({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const { selected: vertex, erasing } = scene;
  return (
    <div class="row">
      <Button action="draw-edges" pressed={!erasing} onPress={() => scene.choose({ erasing: false })}>
        {text.add}
      </Button>
      <Button action="erase" pressed={erasing} onPress={() => scene.choose({ erasing: true })}>
        {text.erase}
      </Button>
      <Button action="add-vertex" onPress={() => scene.edit({ do: "addVertex" })}>
        {text.addVertex}
      </Button>
      <Button
        action="make-sink"
        disabled={vertex === undefined}
        onPress={() => scene.edit({ do: "makeSink", vertex: vertex ?? 0 })}
      >
        {text.makeSink}
      </Button>
      <Button action="blank" onPress={() => scene.startBlank()}>
        {text.blank}
      </Button>
    </div>
  );
}
