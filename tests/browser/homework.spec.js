import { readFile, writeFile } from "node:fs/promises";
import { expect, run, test, unseen } from "./fixtures.js";

test("homework is set, solved honestly and dishonestly, and marked", async ({ app, page }, info) => {
  for (const [fragment, button] of [["#/generate?example=force-four&v=1", "Set as homework"], ["#/board?zeros=2&goal=3&play=1&v=1", "Add to the homework"]]) {
    await app.open(fragment);
    await app.button("Share").click();
    await app.button(button).click();
    await expect(app.field("Title")).toBeVisible();
  }
  await app.field("Title").fill("Week 3");
  await page.getByRole("checkbox", { name: "equally hard variant" }).click();
  await expect(page.locator(".problems li")).toHaveText([/^Force 4 mistakes.*\d variants/, /^Make a 3/]);
  await app.button("Copy the students' link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const assignment = await app.clipboard();

  await page.goto(assignment);
  await app.field("Student ID").fill("s1");
  await app.button("Start").click();
  await expect(app.panel("Boolean lattice")).toBeVisible();
  for (const help of [app.field("Generator"), app.button("Examples"), app.button("To the board")]) await expect(help).toBeHidden();
  const language = (await page.locator(".bar > p").textContent()).split(" on ")[1];
  const order = run(`#/generate?n=4&language=${language}&adversary=worst&v=1`).map((row) => row.printed).filter(Boolean);
  for (const word of order) await app.word(word).press("Enter");
  await expect(app.button("Problem 1, solved")).toBeVisible();
  await app.button("Problem 2").click();
  await expect(app.button("Done")).toBeVisible();
  await expect(app.button("Hint")).toBeHidden();
  for (const name of ["Stack of 0", "+2", "Stack of 0", "Done", "Stack of 1", "Done"]) await app.button(name).click();
  await expect(page).toHaveURL(/answer2=e0z2\.e0\.e1\.r/);
  await page.reload();
  await app.button("Hand in").click();
  await expect(page.getByText("2 of 2 solved, by s1")).toBeVisible();
  await app.button("Copy my link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const honest = await app.clipboard();

  const easier = assignment.replace("goal%3D3", "goal%3D2").replace("&v=1", "&id=s2&answer2=e0.r&v=1");
  const rows = [["Student ID", "Your link"], ["s1", honest], [], ["s2", easier], ["=cmd", honest.slice(0, -30)], ["s4", honest]];
  const table = info.outputPath("answers.csv");
  await writeFile(table, `\uFEFF${rows.map((row) => row.join(";")).join("\r\n")}`);
  await page.goto("about:blank");
  await page.goto(assignment.split("?")[0]);
  await app.button("Mark it").click();
  await app.field("Assignment's link").fill(assignment);
  await app.button("Use it").click();
  await app.field("Load the CSV of answers").setInputFiles(table);
  await expect(page.locator("tbody tr")).toHaveText([
    /^s12group 1Replay$/,
    /^s20Problem 1: No moves were made. Problem 2: Makes a 2, and no 3. The link has other problems/,
    /^=cmd0.*cut off/,
    /^s4.*made for the ID “s1”.group 1/,
  ]);
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Download the marks").click()]);
  expect(await readFile(await file.path(), "utf8")).toBe(`\uFEFF${unseen(["mark", assignment, table])}`);
  await page.goto(await page.getByRole("link", { name: "Replay" }).first().getAttribute("href"));
  await expect(app.button("Problem 2, solved")).toBeVisible();
});
