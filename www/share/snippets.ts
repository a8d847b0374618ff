import type { Description } from "../element/scene.js";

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
  picture: { png: Uint8Array; alt: string },
): string {
  const data = btoa(Array.from(picture.png, (byte) => String.fromCharCode(byte)).join(""));
  return [
    `<script src="${escaped(script)}" defer></script>`,
    `<ten-steps${attributesOf(attributes)}>`,
    `  <img alt="${escaped(picture.alt)}" src="data:image/png;base64,${data}">`,
    "</ten-steps>",
  ].join("\n");
}

export function iframeSnippet(site: string, attributes: Description, title: string): string {
  // After the #, a long lesson is never sent to the server.
  const src = `${new URL("embed.html", site).href}#${new URLSearchParams(attributes)}`;
  const height = attributes.mode === "figure" ? "400" : "600";
  return `<iframe${attributesOf({ src, title, width: "100%", height, loading: "lazy", allow: "fullscreen", style: "border:0" })}></iframe>`;
}
