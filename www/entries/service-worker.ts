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
  const files = self.registration.active ? [...RELEASE.first, ...RELEASE.rest] : RELEASE.first;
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

self.addEventListener("message", (event) =>
  event.waitUntil(keep(RELEASE.rest).then(() => self.clients.claim())),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path =
    request.url
      .slice(scope.length)
      .replace(/[?#].*/, "")
      .replace("index.html", "") || "./";
  const isOurs =
    path.startsWith("site/") ||
    [...RELEASE.first, ...RELEASE.rest].some(([address]) => address.split("?")[0] === path);
  if (isOurs) event.respondWith(request.mode === "navigate" ? page(request, path) : file(request));
});

async function page(request: Request, path: string): Promise<Response> {
  const [kept, fresh] = [await caches.match(path, { cacheName: CACHE }), fetch(request)];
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
