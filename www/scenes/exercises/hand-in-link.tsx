import type { VNode } from "preact";
import { CopyBox } from "../../parts/controls/copy-box.js";
import { commonText } from "../../parts/language/common.js";
import { WithPublicSite } from "../../parts/qr/site-field.js";
import type { Host } from "../../parts/scene/host.js";

/** The sheet's link, at an address that the teacher can open. */
export function HandInLink({ host, link }: { host: Host; link?: string }): VNode {
  const { language } = host;
  return (
    <WithPublicSite host={host}>
      {(site) => (
        <CopyBox
          label={commonText[language].link}
          value={link ? new URL(new URL(link).hash, site).href : ""}
          language={language}
        />
      )}
    </WithPublicSite>
  );
}
