import type { Description } from "../parts/storage/description.js";
import { kindOf } from "../scenes/loader.js";

const WIDE_SCREEN = 680;

function escaped(text: string): string {
  return text.replace(/[&<>"\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributesOf(attributes: Description): string {
  const one = ([name, value]: [string, string]): string =>
    value === "" ? ` ${name}` : ` ${name}="${escaped(value)}"`;
  return Object.entries(attributes).map(one).join("");
}

/** The script and the tag. The picture shows until the script has loaded, and wherever it cannot. */
export function tagSnippet(
  script: string,
  attributes: Description,
  picture: { source?: string; alt: string },
): string {
  return [
    // The loader is small, and holds the room only if it runs before the tag is drawn.
    ...(script.endsWith("/load.js")
      ? [`<script src="${escaped(script)}"></script>`]
      : [
          `<script src="${escaped(script)}" defer></script>`,
          `<style>${placeholder(kindOf(attributes.mode).mode)}</style>`,
        ]),
    `<ten-steps${attributesOf(attributes)}>`,
    picture.source
      ? `  <img alt="${escaped(picture.alt)}" src="${picture.source}">`
      : `  <p>${escaped(picture.alt)}</p>`,
    "</ten-steps>",
  ].join("\n");
}

export function iframeSnippet(site: string, attributes: Description, title: string): string {
  // After the #, a long lesson is never sent to the server.
  const src = `${site}embed.html#${new URLSearchParams(attributes)}`;
  const [wide, narrow] = heightsOf(attributes.mode);
  // An inline style has no media queries, so the steep middle term switches between the two heights.
  const style = `border:0;height:${kindOf(attributes.mode).room.stage === "still" ? narrow : `clamp(${wide},(${WIDE_SCREEN}px - 100vw) * 999,${narrow})`}`;
  return `<iframe${attributesOf({ src, title, width: "100%", height: "600", loading: "lazy", allow: "fullscreen; clipboard-write", style })}></iframe>`;
}

/** About the height that the element takes on a wide screen, and on a narrow one. */
function heightsOf(mode: string | undefined): [wide: string, narrow: string] {
  const { stage, around } = kindOf(mode).room;
  if (stage === "still") return ["396px", "min(100vw - 32px,396px)"];
  return [`${Math.max(466, around + 40)}px`, `calc(min(100vw,560px) + ${around - 40}px)`];
}

/** Holds the element's room while its script downloads. */
function placeholder(mode: string): string {
  const [wide, narrow] = heightsOf(mode);
  const waiting = `ten-steps[mode=${mode}]:not(:defined)`;
  return `${waiting}{display:block;min-height:${wide}}@media(max-width:${WIDE_SCREEN}px){${waiting}{min-height:${narrow}}}`;
}
