// Keeps the whole site for use without a network. tools/seal-release puts two constants above this.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may share this origin, and with it the list of caches.
const PREFIX = `unseen ${worker.registration.scope} `;

// A lecture hall's network may hang instead of failing.
const PATIENCE_MS = 2500;

/** @type {(file: string) => boolean} */
const isPython = (file) => file.includes("/python/");

/**
 * Python is stored only once the page has used it.
 * @returns {Promise<void>}
 */
async function keepPython() {
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(FILES.filter(isPython).map(async (file) => (await cache.match(file)) ?? cache.add(file)));
}

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await cache.addAll(FILES.filter((file) => !isPython(file)).map((file) => new Request(file, { cache: "no-cache" })));
  // A release published meanwhile would leave a page here without its files.
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(`release-${RELEASE}/`)) throw new Error("The site changed while it was being stored.");
  await worker.skipWaiting();
}

/**
 * Keeps the release before this one too: a tab that is still open needs its own worker.
 * @returns {Promise<void>}
 */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when there is one, so a new release shows at the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const stored = await caches.match("index.html", { cacheName: PREFIX + RELEASE });
  if (!stored) return fetch(request);
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return fresh?.ok && !fresh.redirected ? fresh : stored;
}

/**
 * Code and styles have a hash in their names, so a stored copy is the right one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { cacheName: PREFIX + RELEASE })) ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepPython()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (request.mode === "navigate") {
    if (path === worker.registration.scope) event.respondWith(page(request));
  } else if (request.method === "GET" && path.startsWith(worker.registration.scope)) {
    event.respondWith(file(request));
  }
});
