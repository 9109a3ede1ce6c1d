// Keeps one whole version of the site. The build fills in `release`, so this file changes whenever another does.

declare const release: { name: string; files: string[] };

// TypeScript cannot load a worker's types beside a page's.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  message: unknown;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

const { scope } = worker.registration;
/** Another copy of the site, in another folder of the host, keeps its own caches. */
const cachePrefix = `gistmark ${scope} `;
const cacheName = cachePrefix + release.name;
const urls = new Set(release.files.map((file) => scope + file));

/** Stores every file or, if one fails, none. An asset's name holds its hash, so the HTTP cache's copy will do. */
async function store(): Promise<void> {
  const requests = release.files.map(
    (file) => new Request(scope + file, { cache: file.startsWith("assets/") ? "default" : "reload" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !urls.has(url)) return;
  event.respondWith(
    caches.match(url, { cacheName, ignoreVary: true }).then((stored) => stored ?? fetch(event.request)),
  );
});

export {};
