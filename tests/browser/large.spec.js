import { gzipSync } from "node:zlib";
import { expect, run, test } from "./fixtures.js";

const note = (app, panel) => app.panel(panel).locator(".note");

test.describe("at three device pixels to one", () => {
  test.use({ deviceScaleFactor: 3 });

  test("the Hasse diagram is sharp, takes hover and clicks, and gains labels as it is zoomed", async ({ app, page }) => {
    await app.open("#/generate?n=14&language=atleast(3)&at=500&v=1");
    const panel = app.panel("Hasse diagram");
    const box = await panel.locator("canvas").boundingBox();
    expect(Math.abs((await panel.locator("canvas").evaluate((canvas) => canvas.width)) - 3 * box.width)).toBeLessThan(3);
    const middle = [box.x + box.width / 2, box.y + box.height / 2 - 12];
    await page.mouse.move(...middle);
    await expect.poll(() => page.mouse.wheel(0, -600).then(() => panel.locator("text").count()), { intervals: [50] }).toBeGreaterThan(50);
    const before = await panel.locator("text").allTextContents();
    await page.mouse.down();
    await page.mouse.move(middle[0] + 200, middle[1] + 3, { steps: 4 });
    await page.mouse.up();
    await expect(app.slider).toHaveValue("500");
    expect(await panel.locator("text").allTextContents()).not.toEqual(before);
    await page.mouse.move(...middle);
    await expect(note(app, "Hasse diagram")).toContainText(/^[01]{14}, unmarked, in L/);
    const word = (await note(app, "Hasse diagram").textContent()).slice(0, 14);
    await page.mouse.click(...middle);
    await expect(page).toHaveURL(new RegExp(`words=a500\\.${word}&`));
  });
});

test("a canvas that is repainted step by step equals one painted afresh", async ({ app, page }) => {
  const pixels = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await app.open("#/generate?n=10&language=x1|x2&at=60&v=1");
  const first = await pixels();
  await app.press(...Array(12).fill("ArrowRight"));
  await expect(page).toHaveURL(/at=72/);
  const stepped = await pixels();
  await page.reload();
  await expect(app.slider).toHaveValue("72");
  await expect.poll(pixels).toBe(stepped);
  expect(stepped).not.toBe(first);
});

test("the map is walked by keyboard, and views switch through the link", async ({ app, page }) => {
  await app.open("#/generate?n=16&language=true&adversary=dictionary&at=1&v=1");
  await page.getByRole("application").focus();
  await app.press("ArrowDown");
  await expect(note(app, "Map")).toContainText("0000000100000001");
  await app.press("Enter");
  await expect(page).toHaveURL(/words=a1\.0000000100000001&/);
  await app.button("Layers").click();
  await expect(page).toHaveURL(/view=layers/);
});

test("at length 64 a typed word is shown with its neighbours, and printed", async ({ app, page }) => {
  await app.open("#/generate?example=sixty-four&v=1");
  const word = "10".repeat(32);
  await app.field("Word").fill(word);
  await expect(app.word(`11${word.slice(2)}`)).toBeVisible();
  await app.press("Enter");
  await expect(page).toHaveURL(new RegExp(`words=a3000\\.${word}&`));
  await expect(app.status).toContainText("Safe");
});

test("a million moments agree with the command line, and a longer run can be stopped", async ({ app, page }) => {
  const link = "#/generate?n=20&language=x1&generator=stubborn&at=524288&v=1";
  await app.open(link);
  await expect(app.status).toContainText(`${run(link, "--summary")[0].mistakes.toLocaleString("en")} mistakes`);
  await app.open("#/generate?n=64&language=true&adversary=random&at=16000000&v=1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Stop").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page).not.toHaveURL(/at=16000000/);
  await expect(app.status).toContainText("Safe");
});

test("the cost chart is measured in the browser, for every generator", async ({ app }) => {
  await app.open();
  await app.button("Cost").click();
  for (const name of ["monotone", "conjunction", "parity", "affine", "stubborn"]) {
    await expect(app.panel("Cost")).toContainText(new RegExp(`${name} [\\d,]+ ns at n = 64`), { timeout: 40_000 });
  }
  await expect(app.panel("Cost")).toContainText(/weights [\d,]+ ns at n = 10/);
});

test("a worker that cannot start is reported, and the link is kept", async ({ app, page }) => {
  await page.route("**/start.js", (route) => route.abort());
  await app.open("#/generate?language=x1&view=cost&v=1");
  await expect(app.alert).toContainText("The worker stopped");
  await expect(page).toHaveURL(/language=x1&view=cost&v=1$/);
});

test("a slow formula is compiled by the worker, and one that explodes can be stopped or is refused", async ({ app, page }) => {
  const pairs = (count) => Array.from({ length: count }, (_, i) => `(x${i + 1} and x${i + 1 + count})`).join(" or ");
  await app.open(`#/generate?language=${pairs(15)}&at=40&v=1`);
  await expect(app.slider).toHaveValue("40");
  await expect(app.panel("Mistakes")).toContainText(`of at most ${run(page.url(), "--summary", "--moments", "0")[0].bound.toLocaleString("en")}`);
  await app.field("Language").fill(pairs(32));
  await app.button("Stop").click();
  await expect(app.alert).toContainText("Stopped");
  await app.field("Language").fill(`${pairs(32)} or false`);
  await expect(app.alert).toContainText("past the limit of 6,000,000 steps");
  await expect(app.slider).toHaveValue("40");
});

test("a large family, a long game in the limit and a large sample open by way of progress, as the command line has them", async ({ app, page }) => {
  await app.open("#/generate?n=5&language=x1&generator=weights&family=trees(5)&at=16&v=1");
  await expect(app.slider).toHaveValue("16");
  const { mistakes, bound } = run(page.url(), "--summary")[0];
  await expect(app.panel("Mistakes")).toContainText(`${mistakes} of at most ${bound}`);
  await app.field("Family").fill("trees(9)");
  await expect(app.alert).toContainText("limited to 60,000 languages");
  await expect(app.field("Family")).toHaveValue("trees(9)");

  await app.open("#/limit?collection=not+%7Bi%7D&target=2000&rounds=2000&at=1999&v=1");
  await expect(app.status).toContainText(`KM outputs ${run(page.url())[1999].km.output},`);

  await page.goto(page.url().replace(/#.*/, "#/solve?n=4&family=trees(16)&v=1"));
  await expect(app.alert).toContainText("limited to 60,000 languages");
  await expect(page.getByRole("textbox", { name: "Family" })).toHaveValue("trees(16)");

  const words = (from) => Array.from({ length: 100 }, (_, i) => ((from + i) * 40503 % 65536).toString(2).padStart(16, "0"));
  await app.open(`#/generate?n=16&language=x1&generator=weights&family=x1;${Array.from({ length: 200 }, (_, i) => `words(${words(100 * i)})`).join(";")}&at=3&v=1`);
  await expect(app.slider).toHaveValue("3");
  await app.field("Family").click();
  await expect(app.field("Family")).toHaveValue(/^x1;words\(/);

  await app.open("#/agnostic?collection=multiples(i)&distribution=uniform(range(1,1000000))&sizes=1000000&trials=1&at=1000000&v=1");
  await page.locator(".working").getByRole("button", { name: "Stop" }).click();
  await expect(app.slider).toHaveValue("0");
});

test("an edit that the worker refuses says why, also once its sheet is closed", async ({ app, page }) => {
  await app.open("#/generate?n=5&language=x1&generator=weights&family=clauses&v=1");
  const held = new Promise((hold) => page.route("**/start.js", hold, { times: 1 }));
  await app.button("More").click();
  await page.getByRole("checkbox", { name: "optimal" }).click();
  await app.press("Escape");
  await (await held).continue();
  await expect(app.alert).toContainText("“optimal” is limited to");
});

test("a long run opens as a game by way of progress, in its room and on a slide", async ({ app, page }) => {
  const game = "#/board?RUN=n%3D64%26language%3Dx1&at=30000&v=1";
  for (const link of [game, `#/lesson?scenario1=${encodeURIComponent(game)}&v=1`]) {
    await app.open();
    const shown = page.evaluate((link) => new Promise((done) => {
      new MutationObserver(() => document.querySelector("progress") && done(true)).observe(document, { subtree: true, childList: true });
      location.hash = link;
    }), link);
    expect(await shown).toBe(true);
    await expect(app.slider).toHaveValue("30000");
  }
});

test("if the wasm panics, the page says so and keeps the link", async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.goto(`${site.url}#/generate?language=x1+or+x2&at=1&v=1`);
  await expect(page.getByRole("status")).toBeVisible();
  await page.evaluate(() => { document.createElement = () => { throw new Error("refused"); }; });
  await page.getByRole("button", { name: "Keys" }).click();
  await expect(page.getByRole("alert")).toContainText("hit a fault");
  await expect(page).toHaveURL(/language=x1\+or\+x2&at=1&v=1$/);
  await page.close();
});

test("every room draws its first picture from under 1 MB", async ({ browser, site }) => {
  for (const room of ["generate", "board", "solve", "limit", "agnostic", "lesson"]) {
    const [page, sizes] = [await browser.newPage({ serviceWorkers: "block" }), []];
    page.on("response", (response) => /woff2$|\/release-/.test(response.url()) || sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length)));
    await page.goto(`${site.url}#/${room}`);
    await expect(page.locator(".panel.main svg text").first()).toBeVisible();
    expect((await Promise.all(sizes)).reduce((sum, size) => sum + size), room).toBeLessThan(1_000_000);
    await page.close();
  }
});
