// What hosts, keyboards, translators and mail programs do to a page.
import { expect, test } from "./fixtures.js";

const FAILURES = {
  "is missing": [(route) => route.fulfill({ status: 404 }), /app-.*wasm did not arrive \(HTTP 404\)/],
  "is blocked": [(route) => route.abort(), /app-.*wasm did not arrive/],
  "is a login page": [(route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" }), /arrived damaged, or this browser is too old/],
};

for (const [failure, [handle, message]] of Object.entries(FAILURES)) {
  test(`if the wasm ${failure}, the page says so`, async ({ app, page, site }) => {
    await page.route("**/app-*.wasm", handle);
    await page.goto(`${site.url}#/generate`);
    await expect(app.alert).toContainText(message);
  });
}

test("without WebAssembly, the page says so", async ({ app, page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(`${site.url}#/generate`);
  await expect(app.alert).toContainText("has no WebAssembly");
});

/** As Chrome does: each text node gives way to a font element, now and whenever the page changes. Its language is capitals. */
function translate() {
  const pass = () => {
    const [walker, nodes] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((node) => /[a-z]/i.test(node.data) && !node.parentElement.closest("font, script, textarea, [translate=no], .notranslate"))) {
      const font = document.createElement("font");
      font.append(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
      node.replaceWith(font);
    }
  };
  pass();
  setInterval(pass, 30);
}

test("a translated page stays true, and its words and formulas stay as they are", async ({ app, page }) => {
  const sentences = async () => (await page.locator("main").textContent()).toUpperCase();
  await app.open("#/generate?n=4&language=x1+or+x2&at=10&v=1");
  const expected = await sentences();
  await app.press("Home");
  await page.evaluate(translate);
  await expect(page.locator("main")).toContainText("0 OF 12 PRINTED");
  for (let moment = 1; moment <= 10; moment++) {
    await app.press("ArrowRight");
    await expect(page.locator("main")).toContainText(`${moment} OF 12 PRINTED`);
  }
  await expect.poll(sentences).toBe(expected);
  await expect(app.word("1111").locator("font")).toHaveCount(0);

  await page.evaluate(() => { location.hash = "#/lesson?id=monotone&slide=claim-2&step=3&v=1"; });
  await expect(page.locator("main math").first()).toBeVisible();
  await expect(page.locator("main font").first()).toBeAttached();
  await expect(page.locator("main math font")).toHaveCount(0);
});

test("shortcuts work with AltGr, with Option and in Cyrillic, and autofill's keydown does no harm", async ({ app, page }) => {
  const press = (key) => page.evaluate((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...key })), key);
  const speed = () => app.field("Speed").evaluate((select) => select.selectedIndex);
  await app.open("#/generate?example=monotone&at=0&v=1");
  const usual = await speed();
  await press({ key: "]", code: "Digit9", ctrlKey: true, altKey: true });
  await press({ key: "]", code: "Digit6", altKey: true });
  await expect.poll(speed).toBe(usual + 2);
  await press({ key: "х", code: "BracketLeft" });
  await expect.poll(speed).toBe(usual + 1);
  await press({ key: "ь", code: "KeyM" });
  await expect(app.slider).toHaveValue("3");

  for (const target of [page.locator("body"), app.field("Language"), app.field("Word"), app.word("1111")]) {
    await target.evaluate((node) => node.dispatchEvent(new Event("keydown", { bubbles: true })));
  }
  await app.press("ArrowRight");
  await expect(app.slider).toHaveValue("4");
  await expect(app.alert).toBeHidden();
});

test("with forced colours, only the current room looks selected", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open();
  const underlined = await page.locator("header > nav a").evaluateAll((tabs) => {
    const paper = getComputedStyle(document.body).backgroundColor;
    return tabs.filter((tab) => getComputedStyle(tab).borderBottomColor !== paper).map((tab) => tab.textContent);
  });
  expect(underlined).toEqual(["Generate"]);
});

test("a fragment that was encoded once more opens as it was meant", async ({ app }) => {
  await app.open(`#${encodeURIComponent("/generate?n=4&language=x1+or+%28x2+and+x3%29&at=2&v=1")}`);
  await expect(app.field("Language")).toHaveValue("x1 or (x2 and x3)");
  await expect(app.slider).toHaveValue("2");
});
