import { useLayoutEffect, useRef } from "preact/hooks";

// A layer is a menu, a map or a dialog. Each open one has an entry in the history, above its place's.

/** What such an entry holds. The place's own has depth 0, and the same `stack`. */
interface Mark {
  stack?: number;
  depth?: number;
  /** Whether the clicks in its address are the visitor's, which a link cannot say. */
  isOwn?: boolean;
}

const layers: { close(): void }[] = [];
/** The current entry's stack and address, which are gone by the time that `popstate` is heard. */
let stack: number | undefined;
let address: string;
/** The browser takes a moment to go back, and nothing may be written until it has. */
let isLeaving = false;
/** Whether the next `hashchange` comes only from leaving a layer's entry. */
let isEcho = false;
/** A link that is followed once the layers' entries are gone. */
let destination: string | undefined;

const mark = (): Mark => history.state ?? {};

/** Has Back call `close` in place of leaving. Call the result when the layer has closed, however it did. */
export function backCloses(close: () => void): () => void {
  const layer = { close };
  layers.push(layer);
  followHistory();
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    queueMicrotask(settle);
  };
}

/** The same while a component is mounted. On someone else's page it does nothing. */
export function useBackToClose(isOwnPage: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => (isOwnPage ? backCloses(() => latest.current()) : undefined), [isOwnPage]);
}

/** Changes the address of the place, whichever layers are over it. */
export function replaceAddress(next: string, isOwn?: boolean): void {
  address = new URL(next, location.href).href;
  try {
    if (!isLeaving && address !== location.href) history.replaceState({ ...mark(), isOwn }, "", address);
  } catch {
    // Safari refuses more than a hundred of these in half a minute, and the next will catch up.
  }
}

export const isOwnAddress = (): boolean | undefined => mark().isOwn;

/** Hears of each move to another address, and not of a layer's closing. */
export function onAddressChange(listener: () => void): void {
  addEventListener("hashchange", () => {
    if (!isEcho) listener();
    isEcho = false;
  });
}

/** Called as a page starts, it drops the entries of layers that were open before a reload. */
export function followHistory(): void {
  addEventListener("popstate", arrive);
  addEventListener("click", followLink);
  settle();
}

/** Makes the entries match the open layers. */
function settle(): void {
  if (isLeaving) return;
  let { depth = 0 } = mark();
  address = location.href;
  if (layers.length > 0 && !mark().stack) history.replaceState({ ...mark(), stack: Date.now() }, "");
  stack = mark().stack;
  while (depth < layers.length) history.pushState({ ...mark(), depth: ++depth }, "");
  isLeaving = depth > layers.length;
  if (isLeaving) history.go(layers.length - depth);
  else if (destination) {
    const link = destination;
    destination = undefined;
    location.assign(link);
  }
}

function arrive(): void {
  const isSamePlace = stack !== undefined && stack === mark().stack;
  const arrival = location.href;
  const closing = isLeaving && isSamePlace ? [] : layers.splice(isSamePlace ? (mark().depth ?? 0) : 0);
  isLeaving = false;
  // The address moved on while a layer was open, and the router must not follow it back.
  isEcho = isSamePlace && arrival !== address;
  if (isEcho) replaceAddress(address);
  for (const { close } of closing.reverse()) close();
  if (!isSamePlace) replaceAddress(arrival);
  settle();
}

function followLink(event: MouseEvent): void {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const staysHere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!mark().depth || !link?.href || link.target || link.hasAttribute("download") || staysHere) return;
  event.preventDefault();
  destination = link.href;
  for (const { close } of layers.splice(0).reverse()) close();
  settle();
}
