import { driver, expect, run, test } from "./fixtures.js";

const labels = (app) => app.panel("Boolean lattice").locator("[role=button]").evaluateAll((all) => all.map((word) => word.ariaLabel));

test("a typed language, played by hand and to the end, is the same in a new page and on the command line", async ({ app, context, site }) => {
  await app.open();
  await app.field("Language").fill("(x1 and x2) or (x3 and x4)");
  for (const word of ["1111", "1101", "0111"]) await app.word(word).click();
  await expect(app.slider).toHaveValue("3");

  const lines = run(await app.share());
  expect(lines.slice(1, 4).map((line) => line.printed)).toEqual(["1111", "1101", "0111"]);
  for (const line of lines.slice(3, 7)) {
    await expect(app.word(line.output)).toHaveAccessibleName(line.mistake ? /output: mistake/ : /output: correct/);
    await expect(app.status).toContainText(line.crucial ? "Crucial" : "Safe");
    await app.button("Step").click();
  }
  await expect(app.status).toContainText("Game over");

  const link = await app.share();
  const other = driver(await context.newPage(), site);
  await other.open(new URL(link).hash);
  expect(await labels(other)).toEqual(await labels(app));
  const { mistakes, bound } = run(link).at(-1);
  await expect(other.status).toContainText(new RegExp(`${mistakes} mistakes?, against a bound of ${bound}`));
  for (const line of run(link).slice(1, -1)) await expect(other.word(line.printed)).toHaveAccessibleName(new RegExp(`word number ${line.i}$`));
});

test("a click in the past forks the run, and undo brings the old one back", async ({ app, page }) => {
  await app.open("#/generate?n=3&language=x1&words=111.110.101&v=1");
  await app.press("ArrowLeft", "PageUp");
  await app.word("100").click();
  await expect(page).toHaveURL(/words=111\.100&v=1$/);
  await app.button("Undo").click();
  await expect(page).toHaveURL(/words=111\.110\.101&at=1&v=1$/);
  await app.press("y", "ArrowRight");
  await app.word("110").click();
  await expect(page).toHaveURL(/words=111\.100\.a1\.110&v=1$/);
});

test("a marked word and one outside the language are refused with the reason", async ({ app }) => {
  await app.open();
  await app.word("1111").click();
  await expect(app.alert).toContainText("1111 is already marked");
  await app.word("0011").click();
  await expect(app.alert).toContainText("0011 is outside the language");
  await app.field("Word").fill("10");
  await app.button("Print").click();
  await expect(app.alert).toContainText("has length 2");
  await expect(app.slider).toHaveValue("6");
});

test("jumps, the timeline and play move through the run", async ({ app }) => {
  await app.open("#/generate?example=monotone&at=0&v=1");
  await app.button("Next mistake").click();
  await expect(app.slider).toHaveValue("3");
  await app.press("m");
  await expect(app.slider).toHaveValue("5");
  await app.press("c");
  await expect(app.slider).toHaveValue("6");
  await app.slider.fill("2");
  await expect(app.word("1101")).toHaveAccessibleName(/unmarked/);
  await app.field("Speed").selectOption("60 / s");
  await app.button("Play").click();
  await expect(app.status).toContainText("Game over");
  await expect(app.button("Play")).toBeVisible();
});

test("pointing at a word lights up its stack", async ({ app }) => {
  await app.open();
  await app.word("0101").hover();
  await expect(app.panel("Board").locator("g:has(.Pointed)")).toContainText("0101");
});

test("200 steps add one history entry, and reload, paste, Back and Forward work", async ({ app, page, site }) => {
  await app.open("#/generate?n=9&language=x1&v=1");
  const entries = await page.evaluate("history.length");
  await app.button("Step").evaluate((step) => Array.from({ length: 200 }, () => step.click()));
  await expect(page).toHaveURL(/at=200&v=1$/);
  expect(await page.evaluate("history.length")).toBe(entries + 1);
  await page.reload();
  await expect(app.slider).toHaveValue("200");
  await page.goto(`${site.url}#/generate?n=3&language=x2&at=1&v=1`);
  await expect(app.field("Language")).toHaveValue("x2");
  for (const [way, moment] of [["goBack", "200"], ["goBack", "0"], ["goForward", "200"], ["goForward", "1"]]) {
    await page[way]();
    await expect(app.slider).toHaveValue(moment);
  }
});

test("stepping and sharing survive a history that throws", async ({ app, page }) => {
  await page.addInitScript(() => {
    history.replaceState = history.pushState = () => { throw new DOMException("Too many", "SecurityError"); };
  });
  await app.open();
  await app.press("ArrowRight", "PageDown");
  await expect(app.slider).toHaveValue("8");
  expect(await app.share()).toMatch(/at=8&v=1$/);
});

test("bad typing keeps the last good scenario and the text, and offers a way out", async ({ app, page }) => {
  await app.open();
  for (const [text, message] of [["x1 or or", "Expected a variable"], ["x1 and not x1", "empty"], ["x1 and x2 xor x3", "two readings"]]) {
    await app.field("Language").fill(text);
    await expect(app.alert).toContainText(message);
    await expect(app.field("Language")).toHaveValue(text);
    await expect(app.slider).toHaveValue("6");
  }
  await expect(app.alert.locator("mark")).toHaveText("xor");
  await app.button("x1 and (x2 xor x3)").click();
  await expect(page).toHaveURL(/language=x1\+and\+%28x2\+xor\+x3%29&v=1$/);
  await app.field("Language").fill("x1 or x5");
  await expect(app.alert).toContainText("no x5 in a word of length 4");
  await app.button("Set n to 5").click();
  await expect(app.word("10000")).toBeVisible();
});

test("a bad link is never a blank page, and stays in the address bar", async ({ app, page }) => {
  for (const [fragment, message] of [
    ["#/generate?n=4&language=x1&wor", "cut off"],
    ["#/generate?language=x1&colour=red&v=1", "“colour”"],
    ["#/generate?language=x1&n=3&words=11&v=1", "length 2"],
    ["#/generate?language=x1+%26%26%26&v=1", "Expected a variable"],
  ]) {
    await page.goto("about:blank");
    await app.open(fragment);
    await expect(app.alert).toContainText(message);
    expect(new URL(page.url()).hash).toBe(fragment);
  }
  await expect(app.field("Language")).toHaveValue("x1 &&&");
  await app.open("#/generate?n=3&language=x1&words=a2.111&v=1");
  await expect(app.alert).toContainText("111 is already marked");
});

test("each visitor gets another hidden member", async ({ app, page }) => {
  const secrets = new Set();
  for (let visitor = 0; visitor < 4; visitor++) {
    await page.goto("about:blank");
    await app.open("#/generate?n=6&language=x1&v=1");
    await app.button("More").click();
    await app.button("On a hidden member of its class").click();
    await expect(page).toHaveURL(/secret=/);
    secrets.add(page.url().match(/secret=([^&]+)/)[1]);
  }
  expect(secrets.size).toBeGreaterThan(1);
});

test("the Examples menu opens each example", async ({ app, page }) => {
  await app.open();
  await app.button("Examples").click();
  const titles = await page.locator(".sheet a").allTextContents();
  expect(titles.length).toBeGreaterThan(9);
  for (const title of titles) {
    if (title !== titles[0]) await app.button("Examples").click();
    await page.getByRole("link", { name: title, exact: true }).click();
    await expect(page).toHaveURL(/(language|secret)=/);
    await expect(app.button("Stop")).toBeHidden();
    await expect(app.alert).toBeHidden();
  }
});

test("homework says when its goal is met, as the command line does", async ({ app, page }) => {
  await app.open("#/generate?example=force-four&v=1");
  await expect(page.getByText("force 4 mistakes")).toBeVisible();
  for (const word of "1111.0111.1110.1101.1100.1011.1001.1010.0110".split(".")) await app.word(word).click();
  await expect(page.getByText("Goal met")).toBeVisible();
  expect(run(await app.share(), "--summary")[0].goal_met).toBe(true);
});

test("the click that commits a formula acts on that formula, also on a slow machine", async ({ app, page }) => {
  await app.open();
  // Every action seems long, so its drawing is put off, and here for far longer than a click takes.
  await page.evaluate(() => {
    const [now, later] = [performance.now.bind(performance), window.setTimeout];
    performance.now = () => 1000 * now();
    window.setTimeout = (act, wait) => later(act, wait || 1000);
  });
  await app.field("Language").fill("(x1 and x2) or (x3 and x4)");
  await app.word("1111").click();
  await expect(app.slider).toHaveValue("1");
  await expect(app.field("Language")).toHaveValue("(x1 and x2) or (x3 and x4)");
});
