import { writeFileSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { driver, expect, test } from "./fixtures.js";
import { serve } from "./server.js";

test("a clicker reveals the output, the verdict and the language in turn, and then steps", async ({ app, page }) => {
  await app.open("#/generate?example=monotone&hide=language.output.verdict&v=1");
  const everything = () => page.locator("main").innerHTML();
  await expect(app.status).toContainText("What should the generator output now?");
  expect(await everything()).not.toMatch(/x1 or|x₁|maxterm|output: |of 10/);
  await app.press("PageDown");
  await expect(app.word("0011")).toHaveAccessibleName(/output$/);
  await app.press("PageDown");
  await expect(app.word("0011")).toHaveAccessibleName(/^0011, unmarked.*mistake$/);
  await app.press("PageDown");
  await expect(app.word("0011")).toHaveAccessibleName(/maxterm/);
  await expect(app.slider).toHaveValue("6");
  await app.press("PageDown");
  await expect(app.slider).toHaveValue("7");
  await expect(app.status).toContainText("What should");
});

test("a clicker's F5 presents, its dot and B blank the screen, and its Escape leaves", async ({ app, page }) => {
  await app.open("#/lesson");
  await page.evaluate("window.isSamePage = true");
  await app.press("F5");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await app.press("ArrowDown", "ArrowDown", "ArrowUp");
  await expect(page).toHaveURL(/step=2&present=1&v=1$/);
  const blank = app.button("Show the screen again");
  for (const [on, off] of [[".", "."], ["b", "PageDown"]]) {
    await app.press(on);
    expect(await blank.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await app.press(off);
    await expect(blank).toBeHidden();
  }
  await app.press("Escape");
  await expect(page).toHaveURL(/step=2&v=1$/);
  expect(await page.evaluate("window.isSamePage")).toBe(true);
});

test("presenting is full screen, in larger type, without set-up, and ? lists the keys", async ({ app, page }) => {
  await app.open();
  const size = () => app.status.evaluate((status) => parseFloat(getComputedStyle(status).fontSize));
  const before = await size();
  await app.button("Present").click();
  await expect(app.field("Language")).toBeHidden();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await size()).toBeGreaterThan(1.2 * before);
  await app.press("PageDown", "?");
  await expect(page.getByText("Play or pause")).toBeVisible();
  await expect(page).toHaveURL(/at=7&present=1&v=1$/);
  await app.press("Escape", "p");
  await expect(app.field("Language")).toBeVisible();
});

test("the QR code scans as the link, or the link is said to be too long", async ({ app, page }) => {
  await app.open();
  await app.button("Share").click();
  const image = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(jsQR(new Uint8ClampedArray(image.data), image.width, image.height).data).toBe(page.url());
  await app.press("Escape");
  await app.open(`#/board?moves=${"e1z1.".repeat(300)}&v=1`);
  await app.button("Share").click();
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test("a lecturer strings scenarios and captions into one link, and the captions stay text", async ({ app, page }) => {
  const caption = '=1+1 <script>window.ran = true</script> <img src=x onerror="window.ran = true"> $x$ 100% \\end & more';
  for (const fragment of ["#/generate?example=parity&v=1", "#/board?goal=4&v=1"]) {
    await app.open(fragment);
    await app.button("Share").click();
    await app.button("Add to my lesson").click();
    await app.press("Escape");
  }
  await page.getByRole("link", { name: "Lessons" }).click();
  await app.button("Lessons").click();
  await page.getByRole("link", { name: "My own lesson" }).click();
  await app.field("Caption").fill(caption);
  const link = await app.share();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".caption")).toHaveText(caption);
  await expect(app.panel("Basis")).toBeVisible();
  expect(await page.evaluate("window.ran")).toBeUndefined();
  await app.button("Next").click();
  await expect(app.panel("Coins")).toContainText("make a 4");
});

test("an undone edit of my lesson is saved, and so are the edits after it", async ({ app, page }) => {
  const openMine = async () => {
    await app.open("#/lesson");
    await app.button("Lessons").click();
    await page.getByRole("link", { name: "My own lesson" }).click();
  };
  await openMine();
  await app.field("Add a slide from a link").fill("#/board?goal=4&v=1");
  await app.press("Enter");
  await app.button("Remove").click();
  await app.button("Undo the edit").click();
  await app.field("Caption").fill("kept");
  await page.goto("about:blank");
  await openMine();
  await app.button("Next").click();
  await expect(app.field("Caption")).toHaveValue("kept");
});

test("an edit never overwrites what another tab has added to my lesson", async ({ app, page, context, site }) => {
  await app.open("#/lesson?scenario1=%2Fboard&v=1");
  await app.button("Edit").click();
  await app.field("Caption").fill("first");
  const other = driver(await context.newPage(), site);
  await other.open("#/limit");
  await other.button("Share").click();
  await other.button("Add to my lesson").click();
  await expect(other.page.getByText("It is slide 2")).toBeVisible();
  await app.field("Caption").fill("second");
  await expect(page.getByText("This is not your saved lesson")).toBeVisible();
  expect(await page.evaluate(() => localStorage["unseen.lesson"])).toContain("scenario2=");
});

test("Space plays after a click on Present", async ({ app, page }) => {
  await app.open();
  await app.button("Present").click();
  await app.press(" ");
  await expect(page).toHaveURL(/at=7&present=1&v=1$/);
});

test("an embedded frame shows the chosen panels, without storage, and lets its page scroll", async ({ app, page, site }, info) => {
  await app.open("#/generate?example=threshold-12&v=1");
  await app.button("Share").click();
  await page.getByRole("checkbox", { name: "Chart" }).uncheck();
  await app.button("Copy iframe").click();
  await expect(page.getByText("Snippet copied.")).toBeVisible();
  const snippet = await app.clipboard();
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } }));
  writeFileSync(info.outputPath("index.html"), `${snippet}<p style="height:3000px">`);
  const notes = await serve(info.outputDir);
  await page.goto(notes.url).finally(notes.close);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Step" }).click();
  await expect(frame.getByRole("region")).toHaveCount(2);
  await expect(frame.getByLabel("Language")).toBeHidden();
  await expect(frame.getByRole("link", { name: "Open in full" })).toHaveAttribute("href", `${site.url}#/generate?n=12&language=atleast%285%29&at=1201&v=1`);
  await frame.getByRole("application").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(100);
});
