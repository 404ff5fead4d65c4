// Prints the tables of docs/performance.md. Usage: ./dev bench [NAME…]
import { cpus } from "node:os";
import * as code from "./code.mjs";
import * as generate from "./generate.mjs";
import { browser, finish } from "./harness.mjs";
import * as others from "./others.mjs";
import * as search from "./search.mjs";
import * as wide from "./wide.mjs";

const benchmarks = { ...generate, ...code, ...search, ...others, ...wide };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
try {
  const unknown = names.filter((name) => !(name in benchmarks));
  if (unknown.length) throw new Error(`No benchmark ${unknown}. There are ${Object.keys(benchmarks).join(", ")}.`);
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}`);
  for (const name of names) await benchmarks[name]();
} finally {
  await finish();
}
