import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { commonText } from "../language/common.js";
import type { Appearance } from "./appearance.js";
import { dialAt, extent, type Grid, MARGIN, nameOf, placeOf } from "./geometry.js";
import { bindGestures, type Grip } from "./gestures.js";
import type { BoardHost } from "./host.js";
import { Surface } from "./surface.js";

interface BoardProps {
  appearance: Appearance;
  host: BoardHost;
  /** Where the dials point once every chain has run, for their labels. */
  board: string;
  /** Without it, the board is only to look at. */
  onPress?: (dial: number) => void;
  grip?: Grip;
  /** What else a screen reader should say of a dial. */
  about?: (dial: number) => string;
  /** Says whether it used a key that was pressed on a dial. */
  onKey?: (event: KeyboardEvent, dial: number) => boolean;
  /** What lies over the board. */
  children?: ComponentChildren;
}

/** The canvas, with a real button over each dial. */
export function Board({
  appearance,
  host,
  board,
  onPress,
  grip: given,
  about,
  onKey,
  children,
}: BoardProps): VNode {
  const grip = host.marker ? undefined : given;
  const lit = [...appearance.directions.keys()].filter((dial) =>
    host.highlighted.includes(nameOf(appearance, dial)),
  );
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface | null>(null);
  const [lastFocused, setFocused] = useState(0);
  useLayoutEffect(() => {
    surface.current = canvas.current && new Surface(canvas.current);
    return () => surface.current?.dispose();
  }, []);
  useLayoutEffect(() => surface.current?.show({ ...appearance, lit }, host.inFrame));

  const text = commonText[host.language];
  const name = text.board(appearance.rows, appearance.columns);
  const [across, down] = extent(appearance);
  const letters = [...board.replaceAll("/", "")];
  const focused = Math.min(lastFocused, letters.length - 1);
  const latest = useRef({ grip, press: onPress });
  latest.current = { grip, press: onPress };
  const dials = useRef<HTMLFieldSetElement>(null);
  const isGripped = Boolean(grip && onPress);
  useLayoutEffect(
    () => (isGripped && dials.current ? bindGestures(dials.current, () => latest.current) : undefined),
    [isGripped],
  );
  const remarks = letters.map((_, dial) => about?.(dial) || undefined);
  // A running chain changes none of this, so its frames skip the buttons.
  const buttons = useMemo(
    () =>
      letters.map((letter, dial) => (
        <button
          key={dial}
          type="button"
          data-dial={nameOf(appearance, dial)}
          aria-label={text.dial(nameOf(appearance, dial), "URDL".indexOf(letter))}
          aria-description={remarks[dial]}
          data-clicked={grip && appearance.badges?.[dial] ? "" : undefined}
          tabIndex={dial === focused ? 0 : -1}
          onFocus={() => setFocused(dial)}
          onClick={() => host.marker?.(nameOf(appearance, dial)) ?? latest.current.press?.(dial)}
        />
      )),
    [board, focused, text, remarks.join(), grip && appearance.badges?.join()],
  );
  return (
    <div class="stage" style={{ "--across": across, "--high": down }}>
      <div class="board" part="board">
        <canvas ref={canvas} {...(!onPress && { role: "img", "aria-label": `${name}: ${board}` })} />
        {onPress && (
          <fieldset
            ref={dials}
            class="dials"
            aria-label={name}
            style={{
              "--columns": appearance.columns,
              inset: `${(100 * MARGIN) / down}% ${(100 * MARGIN) / across}%`,
            }}
            onKeyDown={(event) => {
              if (onKey?.(event, focused)) {
                event.preventDefault();
                event.stopPropagation();
              } else if (host.hasArrowKeys) moveFocus(event, appearance, focused);
            }}
          >
            {buttons}
          </fieldset>
        )}
        {children}
      </div>
    </div>
  );
}

/** Follows an arrow key, Home or End from one dial's button to another's, in the element that hears it. */
export function moveFocus(event: KeyboardEvent, grid: Grid, dial: number): void {
  const [row, column] = placeOf(grid, dial);
  const moves: Record<string, [number, number]> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, grid.rows - 1), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, grid.columns - 1)],
    Home: [row, 0],
    End: [row, grid.columns - 1],
  };
  const next = moves[event.key];
  if (!next || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  (event.currentTarget as Element).querySelectorAll("button")[dialAt(grid, next)]?.focus();
}
