// The search for a worse order, the Solver's figures, and learning with feedback.
import { PHONE, expect, run, test, unseen, violations } from "./fixtures.js";

test("a search shows its best so far, and Stop keeps that in the link", async ({ app, page }) => {
  await app.open("#/generate?n=10&language=x1&v=1");
  await app.button("Find a worse order").click();
  await expect(page.getByText("The worst so far forces 8 mistakes, against a bound of 10.")).toBeVisible();
  await app.button("Stop, and keep it").click();
  await expect(page.getByText("Not proved")).toBeVisible();
  await expect(app.status).toContainText("made 8 mistakes");
  expect(await violations(page)).toEqual([]);
  expect(run(await app.share(), "--summary")).toEqual([{ mistakes: 8, bound: 10 }]);
  await app.button("Undo").click();
  await expect(page).toHaveURL(/language=x1&v=1$/);
  await expect(page.getByText("Not proved")).toHaveCount(0);
});

test("a search ends with its language, and is not offered where it would tell", async ({ app, page }) => {
  await app.open("#/generate?n=12&language=x1&v=1");
  await app.button("Find a worse order").click();
  await expect(page.getByText("The worst so far")).toBeVisible();
  await app.field("Language").fill("x2");
  await app.press("Enter");
  await expect(page.getByText("The worst")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page).toHaveURL(/language=x2&v=1$/);
  for (const keys of ["hide=language", "assist=off", "role=generator"]) {
    await app.open(`#/generate?n=4&language=x1&${keys}&v=1`);
    await expect(app.button("Find a worse order")).toHaveCount(0);
  }
});

test("the Solver folds other classes away, switches series, and exports its sweep", async ({ app, page }) => {
  test.slow();
  await app.open("#/solve?n=2&family=parities&v=1");
  await expect(page.getByRole("button", { name: /^parity: 1 mistake/ })).toBeVisible();
  await expect(page.locator("main")).not.toContainText("no mistake");
  await expect(page.getByRole("button", { name: /^monotone: / })).toHaveCount(0);
  await app.button("+ 3 generators for other classes").click();
  await expect(page.getByRole("button", { name: /^monotone: / })).toBeVisible();

  await expect(app.button("The series monotone")).toHaveAttribute("aria-pressed", "false");
  await app.button("The series monotone").click();
  await expect(page).toHaveURL(/switch=monotone/);
  await expect(app.button("The series monotone")).toHaveAttribute("aria-pressed", "true");
  expect((await app.download("Sweep as CSV")).toString()).toBe(unseen(["sweep", "--format", "csv", page.url()]));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the user misleads halving to par, and then draws a sample", async ({ app, page }) => {
    await app.open("#/feedback?n=3&family=conjunctions&language=not+x1+and+not+x2+and+not+x3&v=1");
    await expect(app.status).toContainText("Force 4 mistakes.");
    for (const word of ["000", "001", "010", "100"]) await app.word(word).tap();
    await expect(app.status).toContainText("that is par");
    expect(run(page.url()).at(-1).bound).toBe(4);
    await app.button("PAC").tap();
    await app.button("Draw a word").tap();
    await app.button("× 2").tap();
    await expect(app.status).toContainText("After 2 words");
  });
});
