// The address at which other people's devices can open the site.
import { answerOf } from "../../wasm/problem.js";
import { Shelf } from "../storage/shelf.js";
import type { Work } from "../storage/work.js";

const THIS_COMPUTER = /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

export function isPublic(address: string): boolean {
  const url = answerOf(() => new URL(address)).value;
  return url !== undefined && /^https?:$/.test(url.protocol) && !THIS_COMPUTER.test(url.hostname);
}

const told = (): Work => new Shelf("teacher").work("site");

/** The site's own, or the one that a teacher has typed in its place. */
export function publicSite({ site = "" }: { site?: string }): string | undefined {
  return [site, told().scene?.address ?? ""].find(isPublic);
}

/** Keeps a typed address, and says whether others could open it. */
export function tellSite(typed: string): boolean {
  const bare = typed
    .normalize("NFKC")
    .trim()
    .replace(/[?#].*/s, "");
  const whole = /^\w+:\/\/|^file:/i.test(bare) ? bare : `https://${bare}`;
  const address = /(\/|\.html?)$/.test(whole) ? whole : `${whole}/`;
  const isSound = isPublic(address) && !/\s/.test(bare) && /[.:]/.test(new URL(address).host);
  if (isSound) told().move({ address: new URL(address).href });
  return isSound;
}
