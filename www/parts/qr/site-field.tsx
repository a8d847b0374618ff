import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { LineField } from "../controls/fields.js";
import type { Language, Translated } from "../language/language.js";
import { type Fault, isPublic, publicSite, tellSite } from "./site.js";

const en = {
  why: "This copy opens only on this computer. Where can other people open Ten Steps?",
  label: "Public address, such as example.org/ten-steps/",
  use: "Use this address",
  malformed: "That is not a web address. Look for a slip in it.",
  local: "Others could not open that. Give a web address that is not this computer’s.",
  change: "Change the address",
};

const zh: typeof en = {
  why: "这份副本只能在本机打开。别人可以从哪个网址打开十步万度？",
  label: "公开网址，如 example.org/ten-steps/",
  use: "就用这个网址",
  malformed: "这不是一个网址，请检查有没有输错。",
  local: "别人打不开这个地址。请填一个不是本机的网址。",
  change: "更改网址",
};

const TEXT: Translated<typeof en> = { en, zh };

interface SiteProps {
  host: { language: Language; site?: string };
  onTold?(site: string): void;
  /** What needs the address. */
  children(site: string): VNode | null;
}

/** Where the site has no public address of its own, it asks for one once. */
export function WithPublicSite({ host, onTold, children }: SiteProps): VNode {
  const text = TEXT[host.language];
  const site = publicSite(host);
  const [form, setForm] = useState<{ typed: string; fault?: Fault }>();
  if (site && !form) {
    return (
      <>
        {children(site)}
        {!isPublic(host.site ?? "") && (
          <Button action="change-site" look="quiet" onPress={() => setForm({ typed: site })}>
            {text.change}
          </Button>
        )}
      </>
    );
  }
  const { typed = "", fault } = form ?? {};
  const use = (): void => {
    const found = tellSite(typed);
    setForm(found && { typed, fault: found });
    if (!found) onTold?.(publicSite(host) ?? "");
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Enter in its own box, since a sandbox may forbid forms
    <div class="site-form" onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && use()}>
      <p class="say">{text.why}</p>
      <LineField label={text.label} value={typed} onEdit={(value) => setForm({ typed: value })} />
      {fault && <p role="alert">{text[fault]}</p>}
      <Button action="use-site" look="primary" onPress={use}>
        {text.use}
      </Button>
    </div>
  );
}
