// What tools/seal-release puts above the service worker.
declare const RELEASE: string;
declare const FILES: string[];

// The glue that wasm-bindgen writes for the worker and for the interpreter.
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare const python: { initSync(options: { module: WebAssembly.Module }): unknown; ask(question: Uint8Array): Uint8Array };
