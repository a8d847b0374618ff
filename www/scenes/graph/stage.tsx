import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { grouped } from "../../parts/language/language.js";
import { bowOf, onStage, type Point } from "./layout.js";
import { useMoving } from "./moving.js";
import type { ChipFiring } from "./state.js";
import { graphText } from "./strings.js";

const LARGEST_RADIUS = 8.5;
/** Past this many, edges are plain lines in one path. */
const DETAILED_EDGES = 300;

/** A place along an edge, from 0 to 1. */
type Curve = (share: number) => Point;
/** By the numbers of an edge's two ends. */
type Curves = Map<string, Curve>;

const between = ([x0, y0]: Point, [x1, y1]: Point, share: number): Point => [
  x0 + (x1 - x0) * share,
  y0 + (y1 - y0) * share,
];

function curveOf(from: Point, to: Point, bow: number, radius: number): Curve {
  if (from === to) {
    const outwards = Math.atan2(from[1] - 50, from[0] - 50) + Math.PI / 2;
    return (share) => {
      const angle = outwards + Math.PI + 2 * Math.PI * share;
      return [
        from[0] + radius * 0.9 * (Math.cos(outwards) + Math.cos(angle)),
        from[1] + radius * 0.9 * (Math.sin(outwards) + Math.sin(angle)),
      ];
    };
  }
  const [x, y] = between(from, to, 0.5);
  const control: Point = [x + (to[1] - from[1]) * bow, y - (to[0] - from[0]) * bow];
  return (share) => between(between(from, control, share), between(control, to, share), share);
}

function pathOf(curve: Curve): string {
  return `M${Array.from({ length: 21 }, (_, step) => curve(step / 20).map((value) => value.toFixed(2))).join("L")}`;
}

function arrowAt(curve: Curve, share: number): string {
  const [[x, y], [nextX, nextY]] = [curve(share), curve(share + 0.01)];
  return `translate(${x} ${y}) rotate(${(Math.atan2(nextY - y, nextX - x) * 180) / Math.PI})`;
}

function layEdges(scene: ChipFiring, points: Point[]): { radius: number; curves: Curves; edges: VNode } {
  const { graph } = scene.position;
  const gaps = points.map(([x, y], index) =>
    Math.min(99, ...points.slice(index + 1).map((other) => Math.hypot(other[0] - x, other[1] - y))),
  );
  const radius = Math.max(2, Math.min(LARGEST_RADIUS, Math.min(...gaps) * 0.33));
  const joined = new Set(graph.edges.map(([from, to]) => from * points.length + to));
  const leadsBack = (from: number, to: number): boolean => joined.has(to * points.length + from);
  const curves: Curves = new Map();
  const edge = ([from, to, count]: [number, number, number]): VNode => {
    const [start = [0, 0], end = [0, 0]] = [points[from], points[to]] as Point[];
    const isStub = scene.hasStubs && to === points.length - 1;
    const outside = between(start, [50, 50], (-2 * radius) / (Math.hypot(start[0] - 50, start[1] - 50) || 1));
    const bow = isStub ? 0 : bowOf(start, end, points, radius, leadsBack(from, to));
    const curve = curveOf(start, isStub ? outside : end, bow, radius);
    curves.set(`${from} ${to}`, curve);
    const [x, y] = isStub ? between(start, outside, 1.3) : curve(0.4);
    return (
      <g key={`${from} ${to}`}>
        <path class="edge" d={pathOf(curve)} />
        <path
          class="head"
          d="M1.9 0L-1.7 1.7V-1.7z"
          transform={`${arrowAt(curve, isStub ? 0.9 : 0.57)} scale(${Math.sqrt(radius / LARGEST_RADIUS)})`}
        />
        {count > 1 && (
          <text x={x} y={y}>
            ×{grouped(count)}
          </text>
        )}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard erases an edge by its two vertices */}
        <path
          class="grip"
          data-edge={`${from},${to}`}
          d={pathOf(curve)}
          onClick={() => scene.tapEdge(from, to)}
        />
      </g>
    );
  };
  const plain = (): string => {
    const places = points.map((point) => point.map((share) => share.toFixed(1)).join(","));
    return graph.edges
      .filter(([from, to]) => from < to || !leadsBack(from, to))
      .map(([from, to]) => `M${places[from]}L${places[to]}`)
      .join("");
  };
  const isPlain = graph.edges.length > DETAILED_EDGES;
  return {
    radius,
    curves,
    edges: isPlain ? <path class="edge faint" d={plain()} /> : <g>{graph.edges.map(edge)}</g>,
  };
}

/** The graph, with a real button for each vertex. */
export function Stage({ scene }: { scene: ChipFiring }): VNode {
  const { position, frame, reel, host } = scene;
  const { graph } = position;
  const [points, listeners] = useMoving(scene);
  const text = graphText[host.language];
  const { radius, curves, edges } = useMemo(() => layEdges(scene, points), [scene, points, scene.hasStubs]);
  const curve = (from: number, to: number): Curve =>
    curves.get(`${from} ${to}`) ?? curveOf(points[from] ?? [0, 0], points[to] ?? [0, 0], 0, radius);
  const flown = host.reducedMotion ? 0 : reel.position % 1;
  // Names go outside the drawing, unless the arrows to the sink are there.
  const inwards = scene.hasStubs;
  const rotors = scene.tool === "rotors";

  const addHere = (event: MouseEvent): void => {
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.target === event.currentTarget)
      scene.tapEmpty(
        onStage([(100 * (event.clientX - left)) / width, (100 * (event.clientY - top)) / width]),
      );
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
          <Needle from={[x, y]} to={curve(index, pointed)(0.2)} />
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
              (to, from) => to !== null && <path key={from} class="edge rotor" d={pathOf(curve(from, to))} />,
            )}
          {flown > 0 &&
            frame.flights.map(([from, to]) => {
              const [x, y] = curve(from, to)(flown);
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
