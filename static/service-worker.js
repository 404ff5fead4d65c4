// Keeps the whole site for use without a network. tools/seal-release puts two constants above this.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may share this origin, and with it the list of caches. static/page/boot.js uses the same name.
const PREFIX = `unseen ${worker.registration.scope} `;

// A lecture hall's network may hang instead of failing.
const PATIENCE_MS = 2500;

/** @type {(file: string) => boolean} */
const isPython = (file) => file.includes("/python/");

/**
 * A copy that has arrived whole. It does not say that it was redirected, which a browser refuses in a page, or that it
 * varies with who asks, which would make it miss.
 * @param {Response} response
 * @returns {Promise<Response>}
 */
async function whole(response) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(await response.blob(), { headers });
}

/** @type {(file: RequestInfo) => Promise<Response | undefined>} */
const stored = (file) => caches.match(file, { cacheName: PREFIX + RELEASE });

/**
 * The page and the fonts keep their names from release to release. Any copy of another file will do.
 * @param {string} file
 * @returns {Promise<void>}
 */
async function store(file) {
  const keepsItsName = file === "index.html" || file.startsWith("fonts/");
  if (!keepsItsName && (await stored(file))) return;
  const response = await fetch(file, { cache: keepsItsName ? "no-cache" : "default" });
  await (await caches.open(PREFIX + RELEASE)).put(file, await whole(response));
}

/**
 * Python is stored only once the page has used it.
 * @returns {Promise<unknown>}
 */
function keepPython() {
  return Promise.all(FILES.filter(isPython).map(store));
}

/** @returns {Promise<void>} */
async function install() {
  await Promise.all(FILES.filter((file) => !isPython(file)).map(store));
  // A release published meanwhile would leave a page here without its files.
  const page = await (await stored("index.html"))?.text();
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
  const old = await stored("index.html");
  if (!old) return fetch(request);
  // If the site has moved, the browser must follow it.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then((response) => (response.type === "opaqueredirect" ? response : whole(response)));
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, old));
  return Promise.race([fresh.catch(() => old), late]);
}

/**
 * Code and styles have a hash in their names, so a stored copy is the right one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await stored(request)) ?? (await caches.match(request)) ?? fetch(request);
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
