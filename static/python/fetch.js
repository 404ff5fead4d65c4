// Importing this fetches the interpreter, with progress, and compiles it.

const notice = /** @type {HTMLElement} */ (document.getElementById("fetching"));
const bar = document.createElement("progress");

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  // A compressed response does not tell how many bytes will come out of it.
  bar.max = await (await fetch(new URL("size.json", import.meta.url))).json();
  const response = await fetch(new URL("python_bg.wasm", import.meta.url));
  const counter = new TransformStream({
    transform(chunk, controller) {
      bar.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  return WebAssembly.compile(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

bar.ariaLabel = "Fetching Python";
notice.prepend(bar);
notice.hidden = false;
// A promise, and no top-level await: WebKit lets a second import of such a module finish before the module has.
const interpreter = compile().finally(() => notice.remove());
export default interpreter;

// From then on the service worker keeps it too. A sandboxed frame throws at the mere mention of one.
interpreter
  .then(() => navigator.serviceWorker.ready)
  .then(({ active }) => active?.postMessage("python"))
  .catch(() => {});
