import type { VNode } from "preact";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

const PATHS = {
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  again: "M5 12a7 7 0 1 0 2.3-5.2M6.5 3v4.5H11",
  watch: "M4 5h16v14H4zM10 9v6l5-3z",
  chapters: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  scan: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14v3h3v3h3M20 14v2M14 20h.1",
  days: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  pen: "M5 19l1-4L16 5l3 3L9 18z",
  notes: "M6 4h12v16H6zM9 9h6M9 13h6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  back: "M15 6l-6 6 6 6",
  step: "M9 6l6 6-6 6",
  backClick: "M12 6l-6 6 6 6M18 6l-6 6 6 6",
  stepClick: "M6 6l6 6-6 6M12 6l6 6-6 6",
  skip: "M7 6l6 6-6 6M17 6v12",
  previous: "M19 12H5M11 6l-6 6 6 6",
  next: "M5 12h14M13 6l6 6-6 6",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
