// Keeps one release of the site on the device. Every script's address names its release, so two never mix.

/** An address, and some text that the file has only if it is of this release. */
type File = [address: string, mark: string];

/** The build puts this before the script. */
declare const RELEASE: { name: string; first: File[]; rest: File[] };

/** As much of a service worker as is used here. Its own declarations cannot be loaded beside a page's. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = `ten-steps:${scope}:`;
const CACHE = PREFIX + RELEASE.name;
/** On a connection slower than this, the page that is kept is shown. */
const PATIENCE_MILLISECONDS = 3000;
/** Object stores say "forbidden" of a file that is not there. */
const GONE = [403, 404, 410];
const FILES = [...RELEASE.first, ...RELEASE.rest];

async function keep(files: File[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const keepOne = async ([address, mark]: File): Promise<void> => {
    if (await cache.match(address)) return;
    const response = await fetch(address, { cache: address.includes("?") ? "default" : "no-cache" });
    const body = await response.blob();
    if (!response.ok || !(await body.text()).includes(mark))
      throw new Error(`${address} is not of this release`);
    // A response that was redirected could not answer a navigation.
    await cache.put(address, new Response(body, { headers: { "content-type": body.type } }));
  };
  await Promise.all(files.map(keepOne));
}

async function ourCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

self.addEventListener("install", (event) => {
  // A new release takes over only when it is whole, since the old one may have been.
  const files = self.registration.active ? FILES : RELEASE.first;
  event.waitUntil(keep(files).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  // The release before stays for the tabs that are still open on it.
  const drop = (names: string[]): Promise<boolean>[] =>
    names
      .filter((name) => name !== CACHE)
      .slice(0, -1)
      .map((name) => caches.delete(name));
  event.waitUntil(ourCaches().then((names) => Promise.all(drop(names))));
});

self.addEventListener("message", (event) => event.waitUntil(keep(FILES).then(() => self.clients.claim())));

/** Many hosts redirect `post.html` to `post`, and `index.html` to its folder. */
function shortPath(address: string): string {
  return new URL(address, scope).pathname.replace(/(\/)index(?:\.html)?$|\.html$/, "$1");
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = shortPath(request.url);
  const [address] = FILES.find(([address]) => shortPath(address) === path) ?? [];
  if (request.mode === "navigate") event.waitUntil(followSite());
  if (address && !address.includes("?")) event.respondWith(freshOrKept(request, address));
  else if (address || path.startsWith(shortPath("ten-steps/"))) event.respondWith(file(request));
});

/**
 * A browser keeps a worker whose site is gone, so it must leave by itself. While the site is there,
 * it puts back what another app on the origin has cleared.
 */
async function followSite(): Promise<void> {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => undefined);
  if (!response) return;
  // A host may answer for a missing file with its front page.
  const isGone = response.ok
    ? !(await response.text()).includes("ten-steps:")
    : GONE.includes(response.status);
  if (!isGone) return keep(RELEASE.first);
  await self.registration.unregister();
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
}

/** For what has no release in its address: the pages, the manifest and its icon. */
async function freshOrKept(request: Request, address: string): Promise<Response> {
  const [kept, fresh] = [await caches.match(address, { cacheName: CACHE }), fetch(request)];
  if (!kept) return fresh;
  const slow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 500 ? kept : response),
      () => kept,
    ),
    slow,
  ]);
}

async function file(request: Request): Promise<Response> {
  for (const cacheName of (await ourCaches()).reverse()) {
    const kept = await caches.match(request, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

export {};
