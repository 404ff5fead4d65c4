import puppeteer from "puppeteer-core";
import { PHONE, TOUR, expect, test, violations } from "./fixtures.js";

for (const colorScheme of ["light", "dark"]) {
  for (const [device, options] of Object.entries({ laptop: {}, phone: PHONE })) {
    test.describe(`${colorScheme}, on a ${device}`, () => {
      test.use({ colorScheme, ...options });

      test("every room meets WCAG 2.2 AA, describes its figures and fits the screen", async ({ app, page }) => {
        test.slow();
        for (const fragment of TOUR) {
          await app.open(fragment);
          await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
          await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
          expect.soft(await violations(page), fragment).toEqual([]);
          for (const figure of await page.locator(".body > svg").all()) await expect(figure).toHaveAccessibleDescription(/\w/);
          const spill = await page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
          expect.soft(device === "phone" ? [spill[0], 0] : spill, fragment).toEqual([0, 0]);
          expect(await page.evaluate("innerWidth")).toBe(page.viewportSize().width);
        }
        await app.open("#/generate?language=x1^x2&v=1");
        for (const sheet of ["Examples", "More", "View", "Export", "Share"]) {
          await app.button(sheet).click();
          expect.soft(await violations(page), sheet).toEqual([]);
          const cutOff = (box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().left < 0 || box.getBoundingClientRect().right > innerWidth;
          expect.soft(await page.locator(".sheet").evaluate(cutOff), sheet).toBe(false);
          await app.press("Escape");
        }
      });
    });
  }
}

test("the chosen theme is kept", async ({ app, page }) => {
  await app.open();
  await app.button("View").click();
  await app.button("Light or dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("arrows walk the lattice, and Enter prints", async ({ app }) => {
  await app.open("#/generate?n=3&language=x1&v=1");
  await app.button("Layers").focus();
  await app.press("Tab");
  await expect(app.word("111")).toBeFocused();
  await app.press("ArrowDown", "ArrowLeft", "Enter");
  await expect(app.word("110")).toHaveAccessibleName(/^110, marked/);
  await expect(app.slider).toHaveValue("1");
  await app.press("Escape", "ArrowRight");
  await expect(app.slider).toHaveValue("2");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a long press inspects a word, and a tap prints it", async ({ app, page }) => {
    await app.open();
    const { x, y, width, height } = await app.word("1001").boundingBox();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
    await expect(app.panel("Boolean lattice").locator(".note")).toContainText("1001, unmarked, in L, maximal");
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.slider).toHaveValue("6");
    await app.word("1010").tap();
    await expect(page).toHaveURL(/1011\.1010&v=1$/);
  });

  test("a refused list says why in sight and outlives its sheet, and a taken one is shown", async ({ app }) => {
    await app.open();
    await app.button("More").tap();
    await app.field("List of words").fill("101\n1111");
    await app.button("Use as the language").tap();
    await expect(app.alert).toBeInViewport({ ratio: 1 });
    await app.press("Escape");
    await app.button("More").tap();
    await expect(app.field("List of words")).toHaveValue("101\n1111");
    await app.field("List of words").fill("0101\n1111");
    await app.button("Use as the language").tap();
    await expect(app.word("1111")).toBeInViewport();
  });
});

// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
test("the main flow passes in Firefox", async ({ site }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1280, height: 720 } });
  try {
    const page = await firefox.newPage();
    const text = (selector) => page.$eval(selector, (node) => node.textContent);
    await page.goto(site.url);
    await page.locator("#door a[href='#/generate']").click();
    await page.locator("#key-language").fill("(x1 and x2) or (x3 and x4)");
    await page.keyboard.press("Enter");
    for (const word of ["1111", "1101"]) await page.locator(`[aria-label^="${word}, unmarked"]`).click();
    for (let step = 0; step < 5; step++) await page.keyboard.press("PageDown");
    await expect.poll(() => text("[role=status]")).toContain("Game over");
    await page.locator("header button.primary").click();
    await page.waitForSelector("svg.qr path");
    const [link, ending] = [await page.$eval("[aria-label=Link]", (field) => field.value), await text("[role=status]")];
    expect(link).toMatch(/words=1111\.1101&at=7&v=1$/);
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("[role=status]");
    expect(await text("[role=status]")).toBe(ending);
  } finally {
    await firefox.close();
  }
});
