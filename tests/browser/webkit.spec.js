import { FROZEN, TOUR, digest, expect, printedAsFar, run } from "./fixtures.js";
import { test } from "./webkit.js";

const [ENTER, PAGE_DOWN] = ["\uE007", "\uE00F"];

test("in WebKit a first visit downloads the wasm once, and a typed language is played and shared", async ({ webkit, site }) => {
  await webkit.open("");
  await webkit.click("#door a[href='#/generate']");
  await webkit.click("#key-language");
  await webkit.evaluate(() => document.activeElement.select());
  await webkit.type("#key-language", `x1x2 or x3x4${ENTER}`);
  for (const word of ["1111", "1101"]) await webkit.click(`[aria-label^="${word}, unmarked"]`);
  await webkit.type("body", PAGE_DOWN.repeat(5));
  await expect.poll(() => webkit.text("[role=status]")).toContain("Game over");
  await webkit.press("Share");
  const link = await webkit.evaluate(() => document.querySelector("[aria-label=Link]").value);
  expect(link).toMatch(/words=1111\.1101&at=7&v=1$/);
  expect(await webkit.text("[role=status]")).toContain(`${run(link).at(-1).mistakes} mistake`);
  await expect.poll(() => webkit.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  expect(site.asked.filter((path) => /\/app-.*wasm$/.test(path))).toHaveLength(1);
});

test("in WebKit every room opens and fits, and a lesson follows the clicker", async ({ webkit }) => {
  test.slow();
  for (const fragment of TOUR) {
    await webkit.open(fragment);
    await expect.poll(() => webkit.evaluate(() => document.querySelector("progress")), { timeout: 60_000 }).toBeNull();
    const faults = await webkit.evaluate(() => [document.querySelector("[role=alert]:not([hidden])")?.textContent ?? "", document.documentElement.scrollWidth - innerWidth]);
    expect(faults, fragment).toEqual(["", 0]);
  }
  await webkit.open("#/lesson?id=monotone&slide=claim-2&v=1");
  await webkit.type("body", PAGE_DOWN);
  await expect.poll(() => webkit.evaluate(() => location.hash)).toContain("step=2");
});

test("in WebKit several jobs can ask for Python at once", async ({ webkit }) => {
  await webkit.open("#/board");
  const compiled = await webkit.evaluate(() => {
    const file = new URL(`${document.querySelector("meta[name=release]").content}python/fetch.js`, location.href).href;
    return Promise.all([file, file].map(async (file) => (await (await import(file)).default) instanceof WebAssembly.Module));
  });
  expect(compiled).toEqual([true, true]);
});

/** Presses the export button, and takes the file before the browser saves it. */
async function exported() {
  const button = (name) => [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === name);
  const file = new Promise((take) => { URL.createObjectURL = (blob) => (take(blob), ""); });
  HTMLAnchorElement.prototype.click = () => {};
  button("Give up, and see it")?.click();
  // A link that has just arrived closes the sheet, and it may do so after its figure is drawn.
  const pressing = setInterval(() => {
    if (!document.querySelector("[aria-label=Exporting], .working progress")) (button("Data as JSON Lines") ?? button("Export")).click();
  }, 50);
  const blob = await file;
  clearInterval(pressing);
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join(""), await blob.slice(-2000).text()];
}

// WebKit lets a terminated worker finish its search. So that sweeps do not pile up, each has a browser of its own.
const apart = ([room, links]) => (room === "#/solve" ? links.map((link) => [link.slice(0, 50), [link]]) : [[room, links]]);

for (const [room, links] of FROZEN.flatMap(apart)) {
  test(`in WebKit the frozen links of ${room} replay the same`, async ({ webkit }) => {
    test.setTimeout(600_000);
    for (const link of links) {
      await webkit.open(link);
      const [sum, ending] = await test.step(link.slice(0, 100), () => webkit.evaluate(exported));
      expect(sum, link).toBe(digest(printedAsFar(link, ending)));
    }
  });
}
