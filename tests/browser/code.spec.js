// A user's generator in Python: the editor, the sandbox, and who pays for it.
import { readFileSync } from "node:fs";
import { PHONE, expect, printed, test, violations } from "./fixtures.js";

const template = (name) => readFileSync(`static/templates/${name}.py`, "utf8");
const choose = (body) => `def choose(n, marked, memory):\n    ${body.replaceAll("\n", "\n    ")}\n`;
const run = (keys, source) => `#/generate?${keys}&generator=code&code=${encodeURIComponent(source)}&v=1`;
const editor = (page) => page.getByRole("textbox", { name: /^Python code/ });
const SOON = { timeout: 30_000 };

test("a researcher types a rule, mends its fault, finds its worst order and shares it", async ({ app, page }) => {
  await app.open("#/generate?n=3&language=x1+or+not+x2&at=1&v=1");
  await app.field("Generator").selectOption("Your own, in Python");
  await expect(app.status).toContainText("Your code outputs 110", SOON);
  await editor(page).press("Control+a");
  await page.keyboard.type("def choose(n, marked, memory):\nprint('seen', len(marked))\nreturn 7 // (2 - len(marked))");
  await expect(app.alert).toContainText("Line 3, at moment 2, with 111 and 101 marked: ZeroDivisionError", SOON);
  await expect(page.locator(".faulty")).toHaveText("    return 7 // (2 - len(marked))");
  await expect(app.panel("Memory")).toContainText("seen 1");
  expect(await violations(page)).toEqual([]);
  await app.button("Go to that moment").click();
  await expect(app.status).toContainText("The code has failed");
  await page.reload();
  await expect(editor(page)).toContainText("7 // (2", SOON);

  await app.button("Templates").click();
  await app.button("Theorem 5: monotone").click();
  await expect(app.panel("Memory")).toContainText("'count'", SOON);
  await app.button("Find its worst case").click();
  await expect(app.status).toContainText("Your code makes 7 mistakes at worst", SOON);
  await page.getByRole("button", { name: /^code: 7 mistakes/ }).click();
  await expect(app.status).toContainText("Your code outputs", SOON);
  expect(printed(await app.share(), "--summary")).toContain('"mistakes":7');
});

test("the page and the command line agree, at n = 64 too", async ({ app }) => {
  for (const link of [run("n=64&language=x1+or+x2&adversary=random&at=300", template("parity")), run("n=64&language=x1&at=40", template("monotone"))]) {
    await app.open(link);
    await expect(app.status).toContainText("Your code outputs", SOON);
    expect((await app.download("Data as JSON Lines")).toString()).toBe(printed(link, "--moments", link.match(/at=(\d+)/)[1]));
  }
});

test("a stranger's link ends with a message, and the page stays usable", async ({ app, page }) => {
  test.slow();
  for (const [body, message] of [
    ["while True: pass", "longer than the limit"],
    ["x = 3\nwhile len(marked) == 2: x *= x\nreturn 7", "moment 2, with 111 and 101 marked: One call took longer"],
    ["return len([0] * 10**9)", "128 MB"],
    ["return choose(n, marked, memory)", "nested deeper"],
    [`return 0 #${"x".repeat(8200)}`, "8 kB"],
    ["import time\nreturn int(time.time())", "no clock"],
  ]) {
    await page.goto("about:blank");
    await app.open(run("n=3&language=x1", choose(body)));
    await expect(app.alert).toContainText(message, SOON);
    await expect(editor(page)).toContainText(body.slice(0, 5));
  }
  await app.field("Generator").selectOption("Random");
  await expect(app.status).toContainText("at random");
});

test("the interpreter is given no way to the network or to storage", async ({ app, page }) => {
  await app.open();
  const imports = await page.evaluate(async () => {
    const module = await WebAssembly.compileStreaming(fetch(`${document.querySelector("meta[name=release]").content}python/python_bg.wasm`));
    return WebAssembly.Module.imports(module).map(({ name }) => name);
  });
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((name) => !/^__wbindgen|wbindgen_|static_accessor|_(now|performance|getRandomValues|new_0|getTime)_/.test(name))).toEqual([]);
});

test.describe("with offline storage", () => {
  test.use({ serviceWorkers: "allow" });

  test("Python is fetched on first use, with progress, and then works offline", async ({ app, page, site }) => {
    const kept = () => page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().filter(({ url }) => url.includes("/python/")).length;
    });
    await app.open("#/solve");
    await expect(app.status).toContainText("The optimum is", SOON);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await kept()).toBe(0);
    const shown = page.waitForSelector("#fetching progress", { state: "attached" });
    await app.button("Add your own generator").click();
    await shown;
    await expect(app.status).toContainText("at worst", SOON);
    await expect.poll(kept, SOON).toBe(6);

    site.close();
    await page.context().newCDPSession(page).then((session) => session.send("Network.clearBrowserCache"));
    await page.reload();
    await expect(app.status).toContainText("at worst", SOON);
    await expect(editor(page)).toContainText("def choose");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the editor fits, and its keys are no shortcuts", async ({ app, page }) => {
    await app.open(run("n=3&language=x1", template("starter")));
    await editor(page).click(SOON);
    await app.press("Control+End");
    await page.keyboard.type("# z p ? ]");
    await expect(page).toHaveURL(/%23\+z\+p\+%3F\+%5D&v=1$/, SOON);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("the Solver undoes a change of code, and the browser asks before unsaved code is left", async ({ app, page }) => {
  await app.open(`#/solve?n=2&family=clauses&code=${encodeURIComponent(template("starter"))}&v=1`);
  await expect(app.status).toContainText("at worst", SOON);
  const isGuarded = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await isGuarded()).toBe(false);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await editor(page).press("Control+End");
  await page.keyboard.type("# mine");
  await expect.poll(isGuarded).toBe(true);
  await page.clock.resume();
  await expect(page).toHaveURL(/mine/, SOON);
  expect(await isGuarded()).toBe(false);
  await app.button("Undo").click();
  await expect(editor(page)).not.toContainText("mine");
});

test("slow code in a link opens before its run is over", async ({ app, page }) => {
  // All that is rehearsed of quick code would pass the limit on a run's time.
  await app.open(run("n=12&language=x1", choose("for i in range(4000000): pass\nreturn 0")));
  await expect(editor(page)).toContainText("4000000", SOON);
  await app.button("Step").click();
  await app.button("Step").click();
  await expect(page).toHaveURL(/at=2/, SOON);
  await expect(app.alert).toHaveCount(0);
});
