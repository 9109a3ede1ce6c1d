// Keeps one whole version of the site. The build fills in `release`, so this file changes whenever another does.

declare const release: {
  name: string;
  /** All but index.html. */
  files: string[];
  /** The file that this version's index.html runs. */
  script: string;
  /** For the marker's files, which pass from version to version: one that was half uploaded would never be replaced. */
  integrity: Record<string, string>;
};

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
const urls = new Set([scope, ...release.files.map((file) => scope + file)]);

/** Fails unless it has stored every file. */
async function store(): Promise<void> {
  const page = await fetch(`${scope}index.html`, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(release.script)) throw new Error("index.html is another version's: the upload may be under way");
  const cache = await caches.open(cacheName);
  await Promise.all(release.files.map((file) => storeFile(cache, file)));
  // Some hosts redirect index.html to its folder, and a redirected response cannot serve a navigation.
  await cache.put(scope, new Response(html, { headers: page.headers }));
}

/** An asset's name holds its hash, so a copy will do: an earlier version's, the page's (hosted.ts) or the HTTP cache's. */
async function storeFile(cache: Cache, file: string): Promise<void> {
  const url = scope + file;
  if (!file.startsWith("assets/")) return cache.add(new Request(url, { cache: "reload" }));
  const copy = await caches.match(url, { ignoreVary: true });
  return copy ? cache.put(url, copy) : cache.add(new Request(url, { integrity: release.integrity[file] }));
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
