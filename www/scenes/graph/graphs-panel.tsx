import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../parts/controls/button.js";
import { PasteField, SelectField, Tick } from "../../parts/controls/fields.js";
import { FilePicker } from "../../parts/controls/file-picker.js";
import { Failure, reveal } from "../../parts/controls/panel.js";
import { Readings } from "../../parts/controls/readings.js";
import { attributesOf } from "../../parts/scene/readings.js";
import type { PanelProps } from "./panels.js";
import { FORMATS } from "./position.js";
import { PRESETS } from "./presets.js";
import { readingOf } from "./status.js";
import { graphText } from "./strings.js";

/** Presets, and a graph that is pasted or opened. */
export function GraphsPanel({ scene }: PanelProps): VNode {
  const text = graphText[scene.host.language];
  const { box, problem } = scene;
  return (
    <>
      {problem?.readings ? (
        <Readings
          readings={problem.readings}
          question={text.whichGraph}
          name={({ graph, options }) =>
            graph ? text.choice(text.forms[graph.form], graph, options.header) : ""
          }
          onChoose={(reading) => scene.read(attributesOf(reading))}
        />
      ) : (
        <>
          <Failure error={problem} language={scene.host.language} />
          {(box.refused ?? box.reading) && <Choices scene={scene} />}
        </>
      )}
      <PasteField
        label={text.paste}
        rows={4}
        value={box.text ?? scene.position.graph.text}
        onEdit={(graph) => scene.type({ graph })}
      />
      <div class="row">
        <Button action="load-graph" onPress={() => scene.read()}>
          {text.load}
        </Button>
        <FilePicker action="open-graph" label={text.openFile} onOpen={(file) => scene.open(file)} />
      </div>
      <div class="row">
        {Object.entries(PRESETS).map(([name, [graph, chips]]) => (
          <Button key={name} action={`preset-${name}`} onPress={() => scene.load(graph, chips, "fire")}>
            {text.presets[name as keyof typeof PRESETS]}
          </Button>
        ))}
      </div>
    </>
  );
}

/** How the text was read, and the ways to read it otherwise. */
function Choices({ scene }: PanelProps): VNode {
  const { box, position } = scene;
  const source = box.refused ?? box.source;
  const reading = source.graph === box.source.graph ? box.reading : undefined;
  const text = graphText[scene.host.language];
  const element = useRef<HTMLDivElement>(null);
  const words = readingOf(scene);
  useLayoutEffect(() => reveal(element.current), [words]);
  const sinks = [...new Set([reading?.sink ?? [], position.graph.names].flat())];
  return (
    <div class="reading" ref={element}>
      {reading && <p class="say">{words}</p>}
      <div class="row">
        {reading?.format !== null && (
          <SelectField
            action="format"
            label={text.format}
            value={source.format ?? ""}
            options={[["", text.anyFormat], ...FORMATS.map((name) => [name, text.forms[name]] as const)]}
            onEdit={(format) => scene.read({ format })}
          />
        )}
        {reading && (
          <SelectField
            action="sink"
            label={text.chooseSink}
            value={source.sink ?? ""}
            options={[["", text.noSink], ...sinks.map((name) => [name, name] as const)]}
            onEdit={(sink) => scene.read({ sink })}
          />
        )}
        <Tick
          label={text.undirected}
          value={source.directed === "false" || source.undirected === "true"}
          onEdit={(isOn) => scene.read({ directed: String(!isOn) })}
        />
        {source.header && (
          <Tick
            label={text.header}
            value={source.header === "true"}
            onEdit={(isOn) => scene.read({ header: String(isOn) })}
          />
        )}
      </div>
    </div>
  );
}
