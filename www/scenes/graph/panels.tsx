import type { VNode } from "preact";
import { Button } from "../../parts/controls/button.js";
import { Entry } from "../../parts/controls/entry.js";
import type { ChipFiring } from "./state.js";
import { readingOf } from "./status.js";
import { graphText } from "./strings.js";

export interface PanelProps {
  scene: ChipFiring;
}

export function ChipsEntry({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const value = (): string => scene.box.typed.chips ?? scene.position.network.chipsText();
  return (
    <Entry
      action="set-chips"
      label={text.chips}
      value={value()}
      verb={text.set}
      onEdit={(chips) => scene.type({ chips })}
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
      {scene.box.reading && scene.host.shows("tools") && (
        <div class="reading">
          <p class="say">{readingOf(scene)}</p>
        </div>
      )}
      <p class="say">
        {text.legend} {scene.hasStubs && text.stubs}
      </p>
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
      <p class="say">{text.moving}</p>
    </div>
  );
}
