// Starts the worker, and gives it the way to Python.
/* global wasm_bindgen, python */

importScripts("worker.js");
// A failed download rejects a promise, which the page would never hear of.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);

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
