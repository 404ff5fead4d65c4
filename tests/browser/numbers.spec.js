import { PHONE, expect, run, test } from "./fixtures.js";

test("in the limit, numbers are printed by hand or refused, and the scores are the command line's", async ({ app, page }) => {
  await app.open("#/limit?collection=multiples(i)&target=6&v=1");
  await app.word("12").click();
  await expect(page).toHaveURL(/words=12&v=1$/);
  for (const [number, reason] of [["12", "already printed, in round 1"], ["7", "outside the target"]]) {
    await app.field("Number").fill(number);
    await app.button("Print").click();
    await expect(app.alert).toContainText(reason);
  }
  await app.field("Number").fill("600");
  await app.press("Enter");
  await expect(page).toHaveURL(/words=12\.600&v=1$/);
  const { km } = run(page.url()).at(-1);
  await app.slider.fill("50");
  await expect(app.panel("Scores")).toContainText(`${km.mistakes} mistakes · the last in round ${km.last}`);
});

test("a thousand rounds play to the end, and an unfair adversary is called out", async ({ app }) => {
  await app.open("#/limit?collection=multiples(i)&target=6&rounds=1000&v=1");
  await app.field("Speed").selectOption("1,000 / s");
  await app.button("Play").click();
  await expect(app.status).toContainText("After 1,000 rounds");
  await app.field("Adversary").selectOption("intersection");
  await expect(app.status).toContainText("never prints 6");
});

test("an agnostic sample grows, or is typed, and the curves are the command line's", async ({ app, page }) => {
  await app.open("#/agnostic");
  await app.button("Step").click();
  await app.button("× 2").click();
  await app.button("× 10").click();
  await expect(app.status).toContainText("220 draws");
  await expect(app.panel("Conditions")).toContainText("W = 3");
  await expect(app.panel("Error")).toContainText(`witness at n = 10: ${run(page.url())[4].exact.toPrecision(3)}`);
  await expect(app.panel("Error")).toContainText("witness at n = 1000: 1.2·10⁻¹²⁵");
  await app.button("More").click();
  await app.field("Sample by hand").fill("1, 1, 4");
  await app.press("Enter");
  await expect(app.status).toContainText("the output is 3. It is outside the support");
});

test("a field keeps what is typed in it through pauses, until it is left", async ({ app, page }) => {
  await app.open("#/agnostic");
  await app.button("More").click();
  await app.field("Sizes").fill("100 2 ");
  await expect(page).toHaveURL(/sizes=2\.100&/);
  await page.keyboard.type("30");
  await expect(page).toHaveURL(/sizes=2\.30\.100&/);
  await expect(app.field("Sizes")).toHaveValue("100 2 30");
  await app.press("Tab");
  await expect(app.field("Sizes")).toHaveValue("2 30 100");
});

test("pasted data becomes the distribution, and bad masses are named", async ({ app }) => {
  await app.open("#/agnostic?example=noisy&v=1");
  await app.button("More").click();
  await app.field("List of numbers").fill("value;count\n5;30\n10;8\n3;2\n");
  await app.button("Use as the distribution").click();
  await expect(app.field("Distribution")).toHaveValue("counts(3:2,5:30,10:8)");
  await expect(app.panel("Conditions")).toContainText("i* = 3, Δ = 0.75");
  await app.field("Distribution").fill("0.5 point(1) + 0.6 point(2)");
  await expect(app.alert).toContainText("add up to 11/10");
});

test("long sampling fills in as it goes, and can be stopped", async ({ app, page }) => {
  await app.open("#/agnostic?example=infinite-witness&trials=10000000&v=1");
  await expect(app.panel("Error")).toContainText("witness at n = 2");
  await app.button("Stop").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(app.panel("Error")).toContainText("witness at n = 2");
});

test("a long file in UTF-16 is read whole, and stays out of its field", async ({ app, page }) => {
  await app.open("#/agnostic?example=settles&v=1");
  await app.button("More").click();
  const buffer = Buffer.from(`\ufeff${"12\r\n7\r\n7\r\n".repeat(20_000)}`, "utf16le");
  await page.getByLabel("Load a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(app.field("List of numbers")).toHaveAttribute("placeholder", /is loaded/);
  await app.button("Use as the distribution").click();
  await expect(app.field("Distribution")).toHaveValue("counts(7:40000,12:20000)");
});

test("a link of half a megabyte opens", async ({ app }) => {
  await app.open(`#/board?moves=${Array(100_000).fill("e1z1").join(".")}&v=1`);
  await expect(app.slider).toHaveValue("100000");
});

test("two numbers are not joined into one, and more rounds keep the round shown", async ({ app }) => {
  await app.open("#/limit?collection=multiples(i)&target=6&at=30&v=1");
  await app.field("Number").fill("24 30");
  await app.press("Enter");
  await expect(app.alert).toContainText("“24 30” is not a whole number");
  await app.field("Rounds").fill("100");
  await expect(app.slider).toHaveAttribute("aria-valuetext", "30 of 100 printed");
});

test("the line stays still under the pointer, and can be moved", async ({ app, page }) => {
  await app.open("#/limit?collection=multiples(i)&target=1&words=40&v=1");
  const numbers = page.getByRole("button", { name: /^\d+, / });
  const shown = async () => (await numbers.evaluateAll((all) => all.map((number) => number.ariaLabel))).map((name) => parseInt(name));
  const before = await shown();
  await numbers.last().click();
  await expect(page).toHaveURL(new RegExp(`words=40.${before.at(-1)}&`));
  expect(await shown()).toEqual(before);
  await app.button("Larger numbers").click();
  await expect.poll(async () => (await shown()).at(-1)).toBeGreaterThan(before.at(-1));
  await app.button("Follow").click();
  await expect.poll(shown).toContain(40);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a chart puts its values beside the point", async ({ app }) => {
    await app.open("#/agnostic?example=witness&view=curves&v=1");
    for (const name of ["Error curves", "Error"]) {
      await expect(app.panel(name)).toContainText("at n = 1000");
      await app.panel(name).locator("svg").tap({ position: { x: 150, y: 100 } });
      await expect(app.panel(name).getByText(/^witness: exactly/)).toBeInViewport();
    }
  });

  test("the user is the algorithm of each lower bound", async ({ app, page }) => {
    for (const example of ["theorem-2.2", "theorem-2.3", "theorem-3.1", "three-shared"]) {
      await app.open(`#/agnostic?example=${example}&v=1`);
      await app.button("Be the algorithm").tap();
      await expect(app.status).toContainText("You are the algorithm.");
      await page.getByRole("button", { name: /^Guess / }).first().tap();
      await expect(app.status).toContainText(/You were (right|wrong)\./);
    }
  });
});
