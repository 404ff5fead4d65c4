import { expect, run, test } from "./fixtures.js";

test("a rival is added, and weights gets a family that has the language", async ({ app, page }) => {
  await app.open("#/generate?n=4&language=x1&at=8&v=1");
  await app.button("More").click();
  await page.getByRole("checkbox", { name: "stubborn" }).check();
  await app.press("Escape");
  await expect(app.panel("Rivals")).toContainText("stubborn: 7 mistakes");
  await app.field("Generator").selectOption("Weights");
  await expect(app.field("Family")).toHaveValue("conjunctions");
  await app.button("Find a worse order").click();
  await expect(page.getByText("Proved: none forces more.")).toBeVisible();
  await expect(app.status).toContainText("Game over");
  const { mistakes, bound } = run(await app.share()).at(-1);
  await expect(app.panel("Mistakes")).toContainText(`${mistakes} of at most ${bound}`);
});

test("as the generator the user sees no language and no verdict until the end", async ({ app, page }) => {
  await app.open("#/generate?n=3&language=x1+and+x2&v=1");
  await app.button("More").click();
  await app.button("On this one, to send to someone").click();
  await expect(app.status).toContainText("L is hidden, and your rival assumes that it is monotone");
  await app.word("000").click();
  expect(page.url() + (await page.locator("main").innerHTML())).not.toMatch(/x1 and|x₁|output: |outside L|1 mistake/);
  await app.word("111").click();
  await expect(app.alert).toContainText("111 is marked");
  await app.word("110").click();
  await expect(app.status).toContainText("You made 1 mistake. On the same words, monotone made 1");
  await expect(app.field("Language")).toHaveValue("x1 and x2");
});

test("a language is made by clicks, by lot, or from a file, and a list gives the order", async ({ app, page }) => {
  await app.open("#/generate?n=3&language=true&v=1");
  await app.button("More").click();
  await app.button("Click maxterms").click();
  for (const word of ["001", "011", "110"]) await app.word(word).click();
  await expect(app.field("Language")).toHaveValue("maxterms(011, 110)");
  await app.button("Done").click();
  await app.button("More").click();
  await app.button("Tree").click();
  await expect(app.field("Language")).toHaveValue(/^if x/);
  await page.getByLabel("Load a file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("\ufeffx1;x2;x3\r\n0;1;1\r\n\r\n1;0;0\r\n") });
  await expect(app.field("List of words")).toHaveValue(/x1;x2/);
  await app.button("Use as the language").click();
  await expect(app.field("Language")).toHaveValue("words(011, 100)");
  await app.button("More").click();
  await app.field("List of words").fill("100\n11");
  await app.button("Use as the order").click();
  await expect(app.alert).toContainText("leading zeros");
  await app.field("List of words").fill("100\n011");
  await app.button("Use as the order").click();
  await expect(page).toHaveURL(/words=100\.011&at=0&v=1$/);
});

test("the solver agrees with the command line, sweeps on, and opens a worst case as a run", async ({ app, page }) => {
  await app.open("#/solve");
  const lines = run(page.url());
  await expect(app.status).toContainText(`The optimum is ${lines.at(-1).optimum}.`);
  await expect(app.status).toContainText("ignores running time");
  await expect(app.panel("Sweep")).toContainText(/conjunction: [^.]*at least \d+ at n = 10/, { timeout: 60_000 });
  const { worst } = lines.find((line) => line.generator === "affine");
  await app.button(`affine: ${worst} mistakes. Open the run`).click();
  await expect(app.field("Generator")).toHaveValue(/Affine/);
  await app.press("End");
  await expect(app.status).toContainText(`${worst} mistakes`);
});

test("a stopped search keeps the bounds that it has proved", async ({ app }) => {
  await app.open("#/solve?n=5&family=clauses&v=1");
  await expect(app.status).toContainText(/the optimum is from [3-6] to [5-7]/);
  await app.button("Stop").click();
  await expect(app.button("Start again")).toBeVisible();
  await expect(app.status).toContainText(/Proved so far: the optimum is from [3-6]/);
});

test("the user plays the optimal adversary, who names its language at the end", async ({ app, page }) => {
  await app.open("#/solve?n=2&family=conjunctions&view=duel&v=1");
  for (let picks = 1; !(await app.status.textContent()).includes("Game over"); picks++) {
    await page.getByRole("button", { name: /^\d\d, unmarked/ }).first().click();
    await expect(page.getByText(`${picks} printed`)).toBeVisible();
  }
  const { played } = run(await app.share(), "--summary")[0];
  expect(played.language).not.toBeNull();
  await expect(app.status).toContainText(`You made ${played.mistakes} mistakes`);
});

test("a hidden language stays hidden until the user gives up, and the game is kept", async ({ app, page }) => {
  await app.open("#/generate?example=be-the-generator&outputs=0000.1111&v=1");
  await expect(app.field("Length")).not.toBeEditable();
  await app.button("Export").click();
  await expect(app.button("Data as CSV")).toHaveCount(0);
  await app.press("Escape");
  await expect(page.locator("body")).not.toContainText("maxterms(");
  await app.button("Give up, and see it").click();
  await expect(app.field("Language")).toHaveValue("maxterms(0110, 1001)");
  const { mistakes, versus, finished } = run(await app.share()).at(-1);
  expect(finished).toBe(false);
  await expect(app.status).toContainText(new RegExp(`You made ${mistakes} mistake.*made ${versus.monotone.mistakes}\\.`));
});

test("with help turned off, neither an example nor an adversary does the homework", async ({ app }) => {
  await app.open("#/generate?example=force-four&assist=off&v=1");
  await expect(app.button("Examples")).toHaveCount(0);
  await expect(app.field("Generator")).toHaveCount(0);
  await app.open("#/generate?n=4&language=x1&assist=off&v=1");
  await expect(app.field("Adversary")).not.toContainText(/spiteful|worst/i);
  await expect(app.field("Adversary")).toContainText(/random/i);
});

test("no family is made from a covered language", async ({ app, page }) => {
  await app.open("#/generate?n=4&language=x1+or+(x2+and+not+x4)&hide=language&v=1");
  await app.field("Generator").selectOption("Weights");
  await expect(app.alert).toContainText("would give the hidden language away");
  await expect(app.field("Generator")).toHaveValue(/^Monotone/);
  await expect(page.locator("main")).not.toContainText("not x4");
});

test("another adversary starts the user's picks afresh", async ({ app, page }) => {
  await app.open("#/generate?example=be-the-generator&outputs=1111.0101&v=1");
  await app.field("Adversary").selectOption("Dictionary");
  await expect(page).toHaveURL(/adversary=dictionary&role=generator&v=1$/);
});
