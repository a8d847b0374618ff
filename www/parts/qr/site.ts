// The address at which other people's devices can open the site.
import { answerOf } from "../../wasm/problem.js";
import { Shelf } from "../storage/shelf.js";
import type { Work } from "../storage/work.js";

const THIS_COMPUTER = /^((.*\.)?localhost\.?|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function isPublic(address: string): boolean {
  const url = answerOf(() => new URL(address)).value;
  return url !== undefined && /^https?:$/.test(url.protocol) && !THIS_COMPUTER.test(url.hostname);
}

const told = (): Work => new Shelf("teacher").work("site");

/** The site's own, or the one that a teacher has typed in its place. */
export function publicSite({ site = "" }: { site?: string }): string | undefined {
  return [site, told().scene?.address ?? ""].find(isPublic);
}

/** Where a link should lead, on a page that has a site. It is a local one only if no other is known. */
export const siteToShare = (host: { site?: string }): string | undefined =>
  host.site && (publicSite(host) ?? host.site);

export type Fault = "malformed" | "local";

/** Keeps a typed address, unless something is wrong with it. */
export function tellSite(typed: string): Fault | undefined {
  const bare = typed
    .normalize("NFKC")
    .trim()
    .replace(/[?#].*/s, "");
  // A room's own server has a bare number, and no certificate.
  const scheme = /^\w+:\/\/|^file:/i.test(bare) ? "" : /^[\d.]+([:/]|$)/.test(bare) ? "http://" : "https://";
  const url = answerOf(() => new URL(scheme + bare + (/(\/|\.html?)$/.test(bare) ? "" : "/"))).value;
  if (!url || !/^(https?|file):$/.test(url.protocol) || url.username || /\s/.test(bare)) return "malformed";
  if (!isPublic(url.href)) return "local";
  if (!/^([\w-]+[.:])+[\w-]+$|^\[/.test(url.host)) return "malformed";
  told().move({ address: url.href });
  return undefined;
}
