// Drives the release build in Chromium. Each measurement gets a fresh page, so nothing is warm.
import { chromium } from "@playwright/test";
import { CHROMIUM, serve } from "../tests/browser/server.js";

export const site = await serve();
export const browser = await chromium.launch(CHROMIUM);

export async function finish() {
  await browser.close();
  site.close();
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** The median of each field. */
export const medians = (results) => Object.fromEntries(Object.keys(results[0]).map((key) => [key, median(results.map((result) => result[key]))]));

function helpers() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const started = await instantiate(...source);
    window.megabytes = () => started.instance.exports.memory.buffer.byteLength / 1e6;
    return started;
  };
  // The longest task that began with no progress bar in the page.
  window.longest = 0;
  const bars = [[0, false]];
  new MutationObserver(() => bars.at(-1)[1] === window.idle() && bars.push([performance.now(), !window.idle()])).observe(document, { subtree: true, childList: true });
  new PerformanceObserver((list) => list.getEntries().forEach((task) => {
    if (!bars.findLast(([time]) => time <= task.startTime)[1]) window.longest = Math.max(window.longest, task.duration);
  })).observe({ type: "longtask" });
  window.frame = () => new Promise(requestAnimationFrame);
  window.painted = async () => { await window.frame(); await scheduler.postTask(() => {}); };
  window.button = (name) => [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === name);
  /** Resolves as soon as a change to the page makes `holds` true. */
  window.until = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => holds() && (observer.disconnect(), resolve()));
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  });
  window.idle = () => !document.querySelector("progress");
  /** Milliseconds from starting `act` to the last change that it makes to the page. */
  window.settled = async (act) => {
    const start = performance.now();
    let last;
    const observer = new MutationObserver(() => { last = performance.now(); });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    await act();
    while (!last || !window.idle() || performance.now() < last + 200) await new Promise((done) => setTimeout(done, 200));
    observer.disconnect();
    return last - start;
  };
  window.visit = (fragment) => window.settled(() => { location.hash = fragment; });
}

/** `use(page, mainThreadMs)`, in the Generate room or on a blank one. */
export async function withPage(use, { blank = false } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  try {
    page.setDefaultTimeout(300_000);
    await page.addInitScript(helpers);
    await page.goto(blank ? "data:text/html,<body style=margin:0;overflow:hidden>" : `${site.url}#/generate`);
    if (!blank) await page.waitForSelector("[role=button]");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    await page.waitForTimeout(600);
    await page.evaluate("longest = 0");
    const mainThreadMs = async () => 1000 * (await session.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "TaskDuration").value;
    const run = async (expression) => (await session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
    return await use(page, { mainThreadMs, run });
  } finally {
    await page.context().close();
  }
}

const show = (cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 }) : cell);

/** A row of a Markdown table. */
export const row = (...cells) => console.log(`| ${cells.map(show).join(" | ")} |`);

export function table(title, ...columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

export const times = (ratio) => `${show(ratio)}×`;
