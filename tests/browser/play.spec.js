import { expect, run, test } from "./fixtures.js";

const TOUCH = { hasTouch: true, isMobile: true };
const level = (page, title) => page.getByRole("link", { name: title });

async function openLevels(page, site) {
  await page.goto(`${site.url}#/play`);
  await expect(level(page, "1. Raise and erase")).toBeVisible();
}

for (const viewport of [{ width: 390, height: 720 }, { width: 844, height: 390 }]) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, ...TOUCH });

    test("every level is won by taps on one screen, and leads to the next", async ({ app, page, site }) => {
      test.setTimeout(300_000);
      await openLevels(page, site);
      const levels = await page.locator(".levels .list a").count();
      await level(page, "1. Raise and erase").tap();
      for (let number = 1; number <= levels; number++) {
        await expect(page.getByRole("heading", { name: new RegExp(`^${number}\\. `) })).toBeVisible();
        for (const part of [page.locator(".goal"), page.locator(".body"), ...["Undo", "Hint", "Done"].map(app.button)]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect((await page.locator(".body").boundingBox()).height).toBeGreaterThan(300);
        await expect(app.slider).toBeHidden();
        while (await app.button("Hint").isVisible()) {
          await app.button("Hint").tap();
          // Where the player makes the raise, a hint makes it, and that may win.
          await expect(page.locator(".goal.met, .narration:has-text('Hint:')")).toBeVisible();
          if (await app.button("Done").isVisible()) await app.button("Done").tap();
          await expect(app.status).not.toContainText("Hint:");
        }
        await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeInViewport();
        // Any sooner, it would be the second half of a double tap.
        await page.waitForTimeout(500);
        await level(page, number < levels ? "Next level" : "Levels").tap();
      }
      await page.reload();
      await expect(page.getByRole("img", { name: "2 of 3 stars" })).toHaveCount(levels);
    });
  });
}

test("a step is two taps, and a friend gets the unsolved puzzle with the score, all without storage", async ({ app, page, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } }));
  await openLevels(page, site);
  await level(page, "3. Two make one").click();
  for (const [stack, finish] of [[0, "+2"], [0, "Done"], [1, "Done"]]) {
    await app.button(`Stack of ${stack}`).last().click();
    await app.button(finish).dblclick();
  }
  await expect(app.status).toContainText("A 3 in 4 steps!");
  await app.button("Challenge a friend").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await app.clipboard();
  await level(page, "Levels").click();
  await expect(level(page, "3. Two make one")).toHaveAccessibleName(/3 of 3 stars/);
  await page.goto(link);
  await expect(page.locator(".goal")).toContainText("step 1, par 4Your friend took 4 steps.");
});

test("a link that opens solved earns no stars", async ({ app, page }) => {
  await app.open("#/board?zeros=2&goal=3&moves=e0z2.e0.e1.r&play=1&v=1");
  await expect(app.status).toContainText("A 3 in 4 steps!");
  await level(page, "Levels").click();
  await expect(level(page, "3. Two make one")).toHaveAccessibleName(/0 of 3 stars/);
});

test("New puzzle deals another each time, as a link that the command line plays", async ({ app, page, site }) => {
  const links = new Set();
  for (let deal = 0; deal < 3; deal++) {
    await openLevels(page, site);
    await app.button("Hard").click();
    await app.button("New puzzle").click();
    await expect(page).toHaveURL(/#\/generate\?n=5&language=.*&goal=\d+&play=1&v=1$/);
    links.add(page.url());
  }
  expect(links.size).toBeGreaterThan(1);
  await app.word("11111").click();
  await expect(app.status).toContainText("11111 releases");
  await page.getByRole("button", { name: /^Stack of 1, 11111/ }).click();
  await expect(page).toHaveURL(/words=11111&/);
  await app.button("Undo").click();
  await app.word("11111").dblclick();
  await expect(app.word("11111")).toHaveAccessibleName("11111, printed");
  await app.press(..."hd".repeat(18));
  await expect(app.status).toContainText("No order forces more");
  await expect.poll(() => run(page.url()).at(-1).goal_met).toBe(true);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("erasing, adding and raising are shown one after another", async ({ app, page }) => {
    await app.open("#/board?goal=4&play=1&v=1");
    await app.button("Stack of 0").click();
    await page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
    await page.addStyleTag({ content: ".stage.stage { --beat: 10s; }" });
    await app.button("+2").click();
    await expect(page.locator(".leave")).toBeAttached();
    const spans = await page.evaluate(() => Object.fromEntries(document.getAnimations().map((animation) => {
      const { delay, endTime } = animation.effect.getComputedTiming();
      return [animation.animationName, [delay / 1000, endTime / 1000]];
    })));
    expect(spans).toMatchObject({ leave: [0, 10], enter: [10, 20], drop: [20, 30] });
  });
});
