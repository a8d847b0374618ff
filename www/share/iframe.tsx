import type { VNode } from "preact";
import { CopyBox } from "../parts/controls/copy-box.js";
import { LineField } from "../parts/controls/fields.js";
import { LocalNote } from "../parts/controls/local-note.js";
import { answerOf } from "../wasm/problem.js";
import { attributesFor, type FormProps } from "./choices.js";
import { iframeSnippet } from "./snippets.js";
import { shareText } from "./strings.js";

export function IframeTab({ request, choices, onChoose }: FormProps): VNode {
  const { language } = request;
  const text = shareText[language];
  const typed = choices.site.trim();
  const namesHost = /^[\w-]+(\.[\w-]+)+(?<!\.html)(:\d+)?(\/|$)/.test(typed);
  const address = (namesHost ? `https://${typed}` : typed)
    .replace(/[?#].*|[^/]*\.html.*/, "")
    .replace(/(?<=[^/])$/, "/");
  const protocol = answerOf(() => new URL(address, "https://example.org").protocol).value;
  return (
    <>
      <p class="say">{text.iframeNote}</p>
      <LineField label={text.siteAddress} value={choices.site} onEdit={(site) => onChoose({ site })} />
      {typed && protocol?.startsWith("http") && (
        <CopyBox
          label={text.tabs.iframe}
          value={iframeSnippet(address, attributesFor(request, choices), text.frameTitle)}
          language={language}
          rows={4}
        />
      )}
      <LocalNote address={typed} language={language} />
    </>
  );
}
