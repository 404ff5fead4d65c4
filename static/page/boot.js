// What must work before the wasm has arrived, and if it never does.

// Before the first paint, so that a link never flashes the front door.
const chooseEntrance = () => document.documentElement.toggleAttribute("data-inside", location.hash !== "");
chooseEntrance();
addEventListener("hashchange", chooseEntrance);

/**
 * A panic, or running out of memory or stack, stops all of the page's code. So the notice is HTML that is already there.
 * @param {Error | undefined} error
 */
function noticeCrash(error) {
  if (error?.name === "RuntimeError" || /wasm/.test(error?.stack ?? "")) document.getElementById("crashed")?.removeAttribute("hidden");
}
addEventListener("error", ({ error }) => noticeCrash(error));
addEventListener("unhandledrejection", ({ reason }) => noticeCrash(reason));

const SLOW_START_MS = 15_000;

/**
 * @param {string} text
 * @returns {void}
 */
function sayWhileLoading(text) {
  const notice = document.querySelector("#app > .loading");
  notice?.setAttribute("role", "alert");
  notice?.replaceChildren(text);
}

/**
 * @param {string} script The glue that wasm-bindgen writes.
 * @param {string} wasm
 * @returns {Promise<Response>} A copy of the wasm. It rejects with a reason that a student can act on.
 */
async function startProgram(script, wasm) {
  if (location.protocol === "file:") throw new Error("It must be served by a web server, and not opened as a file.");
  if (typeof WebAssembly === "undefined") throw new Error("This browser has no WebAssembly, or has it switched off, as in Lockdown Mode.");
  const lost = (/** @type {string} */ file, detail = "") => new Error(`The file ${file.split("/").pop()} did not arrive${detail}. Check the connection, and reload.`);
  const [glue, response] = await Promise.all([
    import(script).catch(() => Promise.reject(lost(script))),
    fetch(wasm).catch(() => Promise.reject(lost(wasm))),
  ]);
  if (!response.ok) throw lost(wasm, ` (HTTP ${response.status})`);
  const copy = response.clone();
  await glue.default({ module_or_path: response }).catch((/** @type {Error} */ error) => {
    if (error.name !== "CompileError") throw new Error(`${error.message}. Try reloading.`);
    throw new Error("Its program arrived damaged, or this browser is too old for it. It needs Safari 15.4, Chrome 109 or Firefox 121.");
  });
  return copy;
}

/**
 * The wasm goes straight into the service worker's cache: a private window has no other, and would download it again.
 * @param {string} wasm
 * @param {Response} copy
 * @returns {Promise<void>}
 */
async function keepForOffline(wasm, copy) {
  const release = document.querySelector("meta[name=release]")?.getAttribute("content")?.slice("release-".length, -1);
  const cache = await caches.open(`unseen ${new URL(".", location.href)} ${release}`);
  if (!(await cache.match(wasm))) await cache.put(wasm, new Response(await copy.blob(), { headers: { "content-type": "application/wasm" } }));
  await navigator.serviceWorker.register("service-worker.js");
}

/**
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<void>}
 */
async function boot(script, wasm) {
  const slow = setTimeout(() => sayWhileLoading("Unseen is still loading its program, about 1 MB. The network is slow, or has stalled."), SLOW_START_MS);
  try {
    // A sandboxed frame or an insecure address has no offline use.
    keepForOffline(wasm, await startProgram(script, wasm)).catch(() => {});
  } catch (error) {
    sayWhileLoading(`Unseen could not start. ${/** @type {Error} */ (error).message}`);
  } finally {
    clearTimeout(slow);
  }
}

// For the wasm, since `import()` is no function.
Object.assign(window, { boot, importModule: (/** @type {string} */ url) => import(url) });
