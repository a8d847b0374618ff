import type { Description } from "../host/host.js";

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
  picture: { png?: Uint8Array; alt: string },
): string {
  const data = btoa(Array.from(picture.png ?? [], (byte) => String.fromCharCode(byte)).join(""));
  return [
    `<script src="${escaped(script)}" defer></script>`,
    `<style>${placeholder(attributes.mode ?? "play")}</style>`,
    `<ten-steps${attributesOf(attributes)}>`,
    data
      ? `  <img alt="${escaped(picture.alt)}" src="data:image/png;base64,${data}">`
      : `  <p>${escaped(picture.alt)}</p>`,
    "</ten-steps>",
  ].join("\n");
}

export function iframeSnippet(site: string, attributes: Description, title: string): string {
  // After the #, a long lesson is never sent to the server.
  const src = `${new URL("embed.html", site).href}#${new URLSearchParams(attributes)}`;
  const height = attributes.mode === "figure" ? "400" : "600";
  return `<iframe${attributesOf({ src, title, width: "100%", height, loading: "lazy", allow: "fullscreen", style: "border:0" })}></iframe>`;
}

/** About the height that the element will take, held while its script downloads. */
function placeholder(mode: string): string {
  const heights: Record<string, [wide: number, overWidth: number]> = {
    figure: [396, -32],
    demo: [466, 222],
    lab: [476, 396],
    lesson: [560, 480],
  };
  const [wide, overWidth] = heights[mode] ?? [466, 272];
  const waiting = `ten-steps[mode=${mode}]:not(:defined)`;
  const narrow =
    mode === "figure" ? `min(100vw + ${overWidth}px,${wide}px)` : `calc(min(100vw,560px) + ${overWidth}px)`;
  return `${waiting}{display:block;min-height:${wide}px}@media(max-width:680px){${waiting}{min-height:${narrow}}}`;
}
