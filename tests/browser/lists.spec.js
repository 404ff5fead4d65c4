import { expect, test } from "./fixtures.js";

test("a table with two readings is shown, and used only once its columns are named", async ({ app, page }) => {
  await app.open("#/agnostic");
  const before = await app.field("Distribution").inputValue();
  await app.button("More").click();
  await app.field("List of numbers").fill("pupil,age\n1,12\n2,31\n3,17\n");
  await app.button("Use as the distribution").click();
  await expect(page.getByText("Say which column has the numbers.")).toBeVisible();
  await app.field("age").selectOption("Numbers");
  await expect(page.getByText("Read 3 numbers, from 12 to 31.")).toBeVisible();
  await page.getByRole("checkbox", { name: "Line 3" }).uncheck();
  await expect(page.getByText("Read 2 numbers, from 12 to 17.")).toBeVisible();
  await expect(app.field("Distribution")).toHaveValue(before);
  await app.button("Use as the distribution").click();
  await expect(app.field("Distribution")).toHaveValue("counts(12:1,17:1)");
  await expect(app.field("List of numbers")).toBeHidden();
});

test("an error names its line and leaves the form open, and the line can be left out", async ({ app, page }) => {
  await app.open();
  await app.button("More").click();
  await app.field("List of words").fill("0101\n1111\n01x1\n0011");
  await app.button("Use as the language").click();
  await expect(app.alert).toContainText("Line 3");
  await page.getByRole("checkbox", { name: "Line 3" }).uncheck();
  await expect(page.getByText("Read 3 words of length 4")).toBeVisible();
  await app.button("Use as the language").click();
  await expect(app.field("Language")).toHaveValue("words(0101, 1111, 0011)");
});
