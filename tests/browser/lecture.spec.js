import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./fixtures.js";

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

test("Space plays after a click on Present", async ({ app, page }) => {
  await app.open();
  await app.button("Present").click();
  await app.press(" ");
  await expect(page).toHaveURL(/at=7&present=1&v=1$/);
});
