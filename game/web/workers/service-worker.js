// Keeps one whole build for playing offline.
//
// A build's code lives in a folder named for its contents, and only index.html names that folder,
// so a page can never mix two builds. The save is in local storage, which this never touches.

const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ");
const PATIENCE_MILLISECONDS = 3000;

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = service.registration.scope;
// Copies of the game under other paths share this site's caches.
const family = `gachamate ${scope} `;
const cacheName = family + BUILD;

async function install() {
  const cache = await caches.open(cacheName);
  try {
    // Code can come from the HTTP cache, since its address changes with its contents.
    await cache.addAll(
      FILES.map((file) => new Request(file, { cache: file.startsWith(BUILD) ? "default" : "no-cache" })),
    );
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(BUILD)) throw new Error("the site changed during the download");
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
  await service.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  // The newest of the others stays, for a page that is still loading from it.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * The network's page if it comes promptly, so that an update shows at the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const kept = await caches.match(scope, { cacheName });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
  return Promise.race([fresh, tooSlow]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { cacheName })) ?? (await caches.match(request)) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(page(event.request));
  } else if (event.request.method === "GET" && event.request.mode !== "navigate") {
    event.respondWith(file(event.request));
  }
});
