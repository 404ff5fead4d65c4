// Starts the worker, and gives it the way to Python.
/* global wasm_bindgen, python */

importScripts("worker.js");

/**
 * The first worker compiles the program and gives it to the page, which hands it to all later ones.
 * @param {WebAssembly.Module | undefined} known
 * @returns {Promise<unknown>}
 */
async function start(known) {
  const module = known ?? (await WebAssembly.compile(await (await fetch("worker_bg.wasm")).arrayBuffer()));
  if (!known) postMessage(module);
  return wasm_bindgen({ module_or_path: module });
}

// A failed download rejects a promise, which the page would never hear of.
addEventListener("message", (event) => start(event.data).catch(reportError), { once: true });

let isReady = false;

/**
 * @param {WebAssembly.Module} interpreter
 * @param {Uint8Array} question
 * @returns {Uint8Array}
 */
function askPython(interpreter, question) {
  if (!isReady) {
    isReady = true;
    importScripts("python/python.js");
    python.initSync({ module: interpreter });
  }
  return python.ask(question);
}

Object.assign(self, { askPython });
