import { PHONE, expect, run, test } from "./fixtures.js";

const stack = (app, number) => app.button(`Stack of ${number}`).last();

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 3 is made in 4 steps by taps, on targets of 44 px that need no scrolling", async ({ app, page }) => {
    await app.open("#/board");
    for (const target of [stack(app, 0), app.button("+2"), app.button("Done"), stack(app, 0), app.button("Done"), stack(app, 1), app.button("Done")]) {
      const { width, height, y } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(y + height).toBeLessThan(740 - 56);
      await target.tap();
    }
    await expect(app.status).toContainText("You made a 3 at step 4");
    await expect(page).toHaveURL(/moves=e0z2\.e0\.e1\.r&v=1$/);
    expect(run(page.url()).at(-1)).toMatchObject({ steps: 4, goal_met: true, par: 4 });
  });
});

test("a 3 is made in 4 steps by keyboard alone", async ({ app, page }) => {
  await app.open("#/board");
  const reach = async (name) => {
    for (let tabs = 0; tabs < 60 && !(await page.evaluate(() => document.activeElement.ariaLabel))?.startsWith("Stack"); tabs++) await app.press("Tab");
    await app.press("ArrowRight", "ArrowRight");
    await expect(stack(app, name)).toBeFocused();
  };
  for (const [number, zeros] of [[0, "2"], [0, "0"], [1, "0"]]) {
    await reach(number);
    await app.press("Enter", zeros, "d");
  }
  await expect(app.status).toContainText("You made a 3 at step 4");
});

test("an illegal step is refused, an empty board ends the game, and each part can be undone", async ({ app, page }) => {
  await app.open("#/board?zeros=1&v=1");
  await app.button("Done").click();
  await expect(app.alert).toContainText("must erase at least one number");
  const raised = app.button("Stack of 1, just raised");
  await raised.click();
  await app.button("Done").click();
  await expect(app.status).toContainText("Game over");
  await app.button("Undo").click();
  await expect(raised).toHaveAttribute("aria-pressed", "true");
  await app.button("Undo").click();
  await expect(raised).toHaveAttribute("aria-pressed", "false");
  await app.press("y", "y");
  await expect(page).toHaveURL(/moves=e1&v=1$/);
  await page.reload();
  await app.button("Undo").click();
  await expect(raised).toBeVisible();
});

test("hundreds of stacks are one group, and any number of them is erased at once", async ({ app, page }) => {
  await app.open("#/board?example=many-zeros&v=1");
  await expect(app.button("499 stacks of 0")).toBeVisible();
  await app.field("How many 0s to erase").fill("600");
  await expect(app.alert).toContainText("499 stacks of 0, not 600");
  await app.field("How many 0s to erase").fill("123");
  await app.field("Zeros to add").fill("7");
  await app.button("Done").click();
  await app.button("All 0s").click();
  await app.button("Done").click();
  await expect(page).toHaveURL(/moves=e0x123z7\.e0x382&v=1$/);
});

test("after a bad move par is out of reach, and hints still give the best finish", async ({ app }) => {
  await app.open("#/board?goal=3&moves=e1z1&v=1");
  await expect(app.status).toContainText("Par is out of reach: a 3 comes at step 5");
  for (let step = 0; step < 3; step++) await app.press("h", "d");
  await expect(app.status).toContainText("You made a 3 at step 5");
});

test("Show me plays the best line beside its counter, unless help is off", async ({ app }) => {
  await app.open("#/board?goal=16&v=1");
  await app.button("Show me").click();
  await expect(app.panel("Counter")).toBeVisible();
  await expect(app.status).toContainText("You made a 16 at step 32,768! That is par", { timeout: 45_000 });
  await app.open("#/board?goal=4&assist=off&v=1");
  await expect(app.button("Hint")).toBeHidden();
  await expect(app.button("Show me")).toBeHidden();
});

test("a tap during Show me takes over, and a win leads on", async ({ app, page }) => {
  await app.open("#/board?goal=5&v=1");
  await app.button("Show me").click();
  await expect(app.slider).toHaveValue("3");
  // A step would pass between the press and the release.
  await app.button("Stack of 2").click({ delay: 1300 });
  await expect(app.button("Stack of 2")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Play")).toBeVisible();

  await app.open("#/board?goal=2&v=1");
  await stack(app, 0).click();
  await app.button("Done").dblclick();
  await expect(app.status).toContainText("You made a 2");
  await expect(app.button("Done")).toBeHidden();
  await app.button("Next: make a 3").click();
  await expect(page).toHaveURL(/zeros=2&goal=3&v=1$/);
});

test("a monotone run opens as its game, with its words, and can be taken over", async ({ app, page }) => {
  await app.open();
  await app.button("To the board").click();
  await expect(app.status).toContainText("Step 7");
  await expect(app.button("Stack of 1, just raised, 0011")).toBeVisible();
  await app.button("Stack of 2, 0101").click();
  await app.button("Done").click();
  await expect(page).toHaveURL(/moves=([^.]+\.){6}e2&v=1$/);
});

test("the way to the board and back keeps the homework", async ({ app, page }) => {
  const link = "#/generate?n=4&language=x1+or+x2&versus=stubborn&goal=4&at=1&view=map&assist=off&v=1";
  await app.open(link);
  await app.button("To the board").click();
  await page.getByRole("link", { name: "See the run" }).click();
  await expect.poll(() => new URL(page.url()).hash).toBe(link);
});

test("a mistyped count stays as typed and is never played, and the keyboard keeps its place", async ({ app, page }) => {
  await app.open("#/board?goal=3&v=1");
  await app.button("Stack of 0").press("Enter");
  await app.field("Zeros to add").pressSequentially("2.5");
  await app.button("Done").click();
  await expect(app.alert).toContainText("Mend or clear the count");
  await expect(app.field("Zeros to add")).toHaveValue("2.5");
  await app.field("Zeros to add").fill("2");
  await app.button("Stack of 0").press("d");
  await expect(page).toHaveURL(/moves=e0z2&/);
  await expect(page.locator(".main [role=button]:focus")).toHaveCount(1);
});
