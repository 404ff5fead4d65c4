import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { PHONE, expect, test, violations } from "./fixtures.js";

async function name(app, word) {
  for (const [place, digit] of [...word].entries()) {
    const button = app.page.getByRole("button", { name: `Digit ${place + 1}` });
    if ((await button.textContent()) !== digit) await button.click();
  }
  await app.button("Name it").click();
}

test("the front door's game of three moves needs no wasm", async ({ app, page, site }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Here are some words of my secret language. Name another." })).toBeVisible();
  await name(app, "1010");
  await expect(page.getByText("I have shown you 1010 already")).toBeVisible();
  for (const word of ["1000", "0011", "1111"]) await name(app, word);
  await expect(page.locator("#verdicts li")).toHaveText(["1000: right", "0011: a mistake", "1111: right"]);
  await app.button("Play again").click();
  await expect(page.getByRole("list", { name: "My words" }).getByRole("listitem")).toHaveCount(3);
});

test("each way on leads inside, and Back leads to the door", async ({ page, site, app }) => {
  await page.goto(site.url);
  for (const way of ["Learn", "Play", "Teach", "Explore"]) {
    await page.getByRole("navigation", { name: "Ways on" }).getByRole("link", { name: way }).click();
    await expect(app.button("Share")).toBeVisible();
    await expect(app.button("Name it")).toBeHidden();
    await page.goBack();
    await expect(app.button("Name it")).toBeVisible();
    await expect(app.button("Share")).toBeHidden();
  }
  // The rooms' keys do nothing out here.
  await app.press("ArrowRight", "p");
  expect(page.url()).toBe(site.url);
});

test("the link preview has a picture of the size that sites ask for", async ({ page, site }) => {
  await page.goto(site.url);
  const picture = await page.locator("meta[property='og:image']").getAttribute("content");
  expect(PNG.sync.read(readFileSync(`dist/${picture}`))).toMatchObject({ width: 1200, height: 630 });
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`${colorScheme}, on a phone`, () => {
    test.use({ colorScheme, ...PHONE });

    test("the door fits one screen and meets WCAG 2.2 AA", async ({ app, page, site }) => {
      await page.goto(site.url);
      expect(await violations(page)).toEqual([]);
      for (const word of ["1000", "0011", "1111"]) await name(app, word);
      expect(await violations(page)).toEqual([]);
      await expect(page.getByRole("link", { name: "Explore" })).toBeInViewport({ ratio: 1 });
    });
  });
}
