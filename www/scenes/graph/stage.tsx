import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { sharesOf } from "../../parts/controls/pointer.js";
import { grouped } from "../../parts/language/language.js";
import type { GraphArrow, Point } from "../../wasm/engine.js";
import { onStage } from "./layout.js";
import { useMoving } from "./moving.js";
import type { ChipFiring } from "./state.js";
import { graphText } from "./strings.js";

/** The point at a share of the way along a path. */
function along(path: Point[], share: number): Point {
  const reached = share * (path.length - 1);
  const piece = Math.min(Math.floor(reached), path.length - 2);
  const [[x0, y0], [x1, y1]] = path.slice(piece) as [Point, Point];
  return [x0 + (x1 - x0) * (reached - piece), y0 + (y1 - y0) * (reached - piece)];
}

const written = (path: Point[]): string =>
  `M${path.map((point) => point.map((share) => share.toFixed(2))).join("L")}`;

interface Edges {
  radius: number;
  edges: VNode;
  pathOf(from: number, to: number): Point[];
}

function layEdges(scene: ChipFiring, points: Point[]): Edges {
  const { radius, labelSize, arrows, lines } = scene.position.network.drawing(points.flat(), scene.hasStubs);
  const paths = new Map(arrows.map(({ from, to, path }) => [`${from} ${to}`, path]));
  const edge = ({ from, to, path, head, label, labelAt: [x, y] }: GraphArrow): VNode => (
    <g key={`${from} ${to}`}>
      <path class="edge" d={written(path)} />
      <path class="head" d={written(head)} />
      {label && (
        <text x={x} y={y}>
          {label}
        </text>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard erases an edge by its two vertices */}
      <path
        class="grip"
        data-edge={`${from},${to}`}
        d={written(path)}
        onClick={() => scene.tapEdge(from, to)}
      />
    </g>
  );
  const places = points.map((point) => point.map((share) => share.toFixed(1)).join(","));
  const plain = lines.map((vertex, at) => (at % 2 ? "L" : "M") + places[vertex]).join("");
  return {
    radius,
    edges: plain ? <path class="edge faint" d={plain} /> : <g font-size={labelSize}>{arrows.map(edge)}</g>,
    pathOf: (from, to) => paths.get(`${from} ${to}`) ?? ([points[from], points[to]] as Point[]),
  };
}

/** The graph, with a real button for each vertex. */
export function Stage({ scene }: { scene: ChipFiring }): VNode {
  const { position, frame, reel, host } = scene;
  const { graph } = position;
  const [points, listeners] = useMoving(scene);
  const text = graphText[host.language];
  const { radius, edges, pathOf } = useMemo(() => layEdges(scene, points), [scene, points, scene.hasStubs]);
  const flown = host.reducedMotion ? 0 : reel.position % 1;
  // Names go outside the drawing, unless the arrows to the sink are there.
  const inwards = scene.hasStubs;
  const rotors = scene.tool === "rotors";

  const addHere = (event: MouseEvent): void => {
    if (event.target !== event.currentTarget) return;
    const [x, y] = sharesOf((event.target as Element).parentElement as Element)(event.clientX, event.clientY);
    scene.tapEmpty(onStage([100 * x, 100 * y]));
  };
  const vertex = (name: string, index: number): VNode => {
    const [x, y] = points[index] ?? [0, 0];
    const [chips, fired = "0", pointed] = [frame.chips[index], frame.firings[index], frame.rotors[index]];
    const ready = !rotors && frame.ready[index];
    const shown = chips === undefined ? text.sink : rotors ? "" : grouped(chips);
    return (
      <button
        key={name}
        type="button"
        class={`vertex${chips === undefined ? " sink" : ""}${ready ? " ready" : ""}`}
        data-vertex={name}
        style={{ left: `${x}%`, top: `${y}%`, "--length": Math.max(2, shown.length) }}
        aria-pressed={scene.tool === "edit" ? scene.selected === index : undefined}
        {...listeners(index)}
      >
        {rotors && typeof pointed === "number" ? (
          <Needle from={[x, y]} to={along(pathOf(index, pointed), 0.2)} />
        ) : (
          <b aria-hidden="true">{shown}</b>
        )}
        <em class="unseen">
          {chips === undefined
            ? `${name}: ${text.sink}`
            : rotors
              ? text.rotor(name, graph.names[pointed ?? -1])
              : text.vertex(name, chips, fired, ready === true)}
        </em>
        <span
          aria-hidden="true"
          class={`${y > 50 !== inwards || (inwards && chips === undefined) ? "below" : ""} ${x > 50 !== inwards ? "after" : ""}`}
        >
          {name}
        </span>
        {!rotors && fired !== "0" && <i aria-hidden="true">{fired.length > 7 ? "…" : fired}</i>}
      </button>
    );
  };
  return (
    <div class="stage" style={{ "--across": 100, "--high": 100 }}>
      <div
        class={`board network${scene.tool === "edit" ? " editing" : ""}`}
        part="board"
        style={{ "--radius": radius }}
      >
        <svg viewBox="0 0 100 100" aria-hidden="true" onClick={addHere}>
          {edges}
          {rotors &&
            frame.rotors.map(
              (to, from) =>
                to !== null && <path key={from} class="edge rotor" d={written(pathOf(from, to))} />,
            )}
          {flown > 0 &&
            frame.flights.map(([from, to]) => {
              const [x, y] = along(pathOf(from, to), flown);
              return (
                <circle key={`${from} ${to}`} class="chip" cx={x} cy={y} r={Math.max(1, radius * 0.3)} />
              );
            })}
        </svg>
        {graph.names.map(vertex)}
      </div>
    </div>
  );
}

function Needle({ from, to }: { from: Point; to: Point }): VNode {
  return (
    <svg
      viewBox="-10 -10 20 20"
      aria-hidden="true"
      style={{ rotate: `${Math.atan2(to[1] - from[1], to[0] - from[0])}rad` }}
    >
      <path d="M8 0L1 4V1.5H-6V-1.5H1V-4z" />
    </svg>
  );
}
