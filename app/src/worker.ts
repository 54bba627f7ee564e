// The service worker. It keeps a copy of the app, so that a page visited once loads while its host is down.
// It imports nothing, since not every browser runs a worker as a module.

/** The build's files, which vite.config.ts fills in. Their names hold hashes of their contents. */
declare const BUILT_FILES: string[];

// TypeScript's library for workers can't be loaded beside the one for pages.
interface Lifetime {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Lifetime {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
interface WorkerScope {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lifetime) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
}

/** How long the host has to answer before the copy is used. */
const TIMEOUT_MS = 4000;
const [PAGE, CONFIG] = ["./", "config.json"];
const ASSETS = BUILT_FILES;
const FILES = [PAGE, CONFIG, "icon.svg", ...ASSETS];

const worker = self as unknown as WorkerScope;
const { scope } = worker.registration;
// One origin may hold several copies of the app, each in its own folder.
const CACHE = `${scope} ${ASSETS.join()}`;

async function keepCopy(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The host comes first for whatever can change, so that a new version or setting is used at once. */
async function answer(request: Request, file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const copy = await cache.match(file, { ignoreVary: true });
  if (!copy) return fetch(request);
  if (ASSETS.includes(file)) return copy;
  const late = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  // A proxy or a tunnel answers with an error page for a host that is down.
  if (!fresh || fresh.status >= 400) return copy;
  // The kept page is never replaced here, as it must name the kept assets.
  if (file === CONFIG && fresh.ok) await cache.put(file, fresh.clone()).catch(() => undefined);
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  const file = FILES.find((each) => new URL(each, scope).href === url);
  if (file && event.request.method === "GET") event.respondWith(answer(event.request, file));
});

export {};
