// What a slow machine brings out: actions that overtake the drawing, and work that outlives its scenario.

import { readFileSync } from "node:fs";
import { expect, run, test } from "./fixtures.js";

test.beforeEach(async ({ page, context }) => {
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
});

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name });

async function openExample(app, title) {
  await app.button("Examples").click();
  await app.page.getByRole("link", { name: title }).click();
}

/** Nothing is left that moves the moment on. */
async function expectAtRest(app) {
  await expect(app.button("Play")).toBeVisible();
  await expect(app.page.getByRole("progressbar")).toBeHidden();
  const moment = await app.slider.inputValue();
  await app.page.waitForTimeout(400);
  await expect(app.slider).toHaveValue(moment);
}

/** Collects the text of every alert from now on, however briefly it shows. */
async function watchAlerts(page) {
  await page.evaluate(() => {
    window.alerts = [];
    const look = () => window.alerts.push(...[...document.querySelectorAll("#app [role=alert]")].map((alert) => alert.textContent));
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
  return () => page.evaluate(() => window.alerts);
}

test.describe("nothing is stale", () => {
  test("Pause pauses a fast play every time", async ({ app }) => {
    await app.open("#/generate?example=million&at=1000&view=layers&v=1");
    await app.field("Speed").selectOption("1,000 / s");
    for (let round = 0; round < 4; round++) {
      const moment = await app.slider.inputValue();
      await app.button("Play").click();
      await expect(app.slider).not.toHaveValue(moment);
      await app.button("Pause").click();
      await expectAtRest(app);
    }
  });

  test("Stop ends Play", async ({ app, page }) => {
    await app.open("#/generate?n=64&language=true&adversary=random&at=16000000&v=1");
    await app.press(" ");
    await expect(app.button("Pause")).toBeVisible();
    await app.button("Stop").click();
    await expectAtRest(app);
    await expect(page).not.toHaveURL(/at=16000000/);
  });

  test("a word clicked just after typing is printed in the new language", async ({ app, page }) => {
    await app.open("#/generate?n=4&language=x1&v=1");
    await app.field("Language").fill("x2 or x3");
    await app.word("0100").click();
    await expect(page).toHaveURL(/language=x2\+or\+x3&words=0100&v=1$/);
  });

  test("Share just after a slow edit copies the link with that edit", async ({ app }) => {
    await app.open("#/generate?n=6&language=x1&family=conjunctions&generator=weights&v=1");
    await app.field("Generator").selectOption("Optimal");
    expect(await app.share()).toContain("generator=optimal");
  });

  test("fast typing in the lesson editor is all saved", async ({ app, page }) => {
    const caption = "Every letter of this is kept.";
    await app.open("#/lesson?scenario1=%2Fboard&v=1");
    await app.button("Edit").click();
    await app.field("Markdown").press("Control+End");
    await app.field("Markdown").pressSequentially(caption);
    await page.goto("about:blank");
    await app.open("#/lesson");
    await app.button("Lessons").click();
    await page.getByRole("link", { name: "My own lesson" }).click();
    await expect(app.field("Markdown")).toHaveValue(new RegExp(`\n${caption}$`));
  });

  test("two picks in the duel before a drawing both count", async ({ app, page }) => {
    await app.open("#/solve?n=3&family=conjunctions&view=duel&v=1");
    const picks = [await app.word("000").elementHandle(), await app.word("011").elementHandle()];
    await page.evaluate((picks) => picks.forEach((pick) => pick.dispatchEvent(new MouseEvent("click", { bubbles: true }))), picks);
    await expect(page).toHaveURL(/outputs=000\.011&/);
  });

  test("a double click prints one number", async ({ app, page }) => {
    await app.open("#/limit?collection=all&v=1");
    await page.getByRole("button", { name: /^9,/ }).first().dblclick();
    await expect(page).toHaveURL(/words=9&v=1$/);
    await expect(app.slider).toHaveValue("1");
    await expect(app.alert).toBeHidden();
  });
});

test.describe("waiting is no error", () => {
  test("when optimal is ticked, or a long list is loaded", async ({ app, page }) => {
    await app.open("#/generate?n=6&language=x1&v=1");
    const alerts = await watchAlerts(page);
    await app.button("More").click();
    await page.getByRole("checkbox", { name: "optimal" }).click();
    await expect(page).toHaveURL(/versus=optimal/, { timeout: 60_000 });

    await app.open("#/generate?n=20&language=x1&v=1");
    const words = Array.from({ length: 500 }, (_, i) => (i * 40503 % 2 ** 20).toString(2).padStart(20, "0"));
    await app.button("More").click();
    await page.getByLabel("Load a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(words.join("\n")) });
    await expect(app.field("List of words")).toHaveAttribute("placeholder", /is loaded/);
    await app.button("Use as the language").click();
    await expect(app.field("Language")).toHaveValue(/^words\(/, { timeout: 60_000 });
    expect(await alerts()).toEqual([]);
  });

  test("and a hard optimum leaves the page free", async ({ app, page }) => {
    await app.open();
    await page.route("**/start.js", () => {});
    await page.evaluate((link) => (location.hash = link), readFileSync("tests/hard-optimum.link", "utf8").trim());
    await app.button("Stop").click();
    await expect(app.alert).toContainText("Stopped");
  });
});

test.describe("what is covered stays covered", () => {
  test("from the generator who tries an order or another generator", async ({ app, page }) => {
    const said = [];
    for (const language of ["x1", "x1+xor+x2"]) {
      await app.open(`#/generate?n=3&language=${language}&role=generator&v=1`);
      await app.field("Generator").selectOption({ index: 1 });
      await expect(page).toHaveURL(/generator=conjunction/);
      await app.button("More").click();
      await app.field("List of words").fill("110");
      await app.button("Use as the order").click();
      await expect(app.alert).toContainText("hidden language");
      said.push(await page.locator("main").ariaSnapshot());
    }
    expect(said[0]).toBe(said[1]);
  });

  test("in the limit and in the Agnostic room", async ({ app, page }) => {
    await app.open("#/limit?collection=multiples(i)&target=2&at=5&hide=language&v=1");
    await expect(page.locator("main")).not.toContainText(", the target");
    await app.open("#/agnostic?example=settles&trials=10&sizes=10&hide=verdict&v=1");
    await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
    await expect(page.locator("main")).not.toContainText("i* =");
  });
});

test.describe("no mode outlives its scenario", () => {
  test("Play, a search and clicking maxterms end with another example", async ({ app, page }) => {
    await app.open("#/generate?n=4&language=x1&v=1");
    await app.button("More").click();
    await app.button("Click maxterms").click();
    await app.button("Play").click();
    await page.evaluate(() => (location.hash = "#/generate?example=disjunction&v=1"));
    await expect(app.field("Language")).toHaveValue("x1 or x2 or x3");
    await expectAtRest(app);
    await app.word("1000").click();
    await expect(page).toHaveURL(/x3&words=1000&v=1$/);

    await app.open("#/generate?n=64&language=true&generator=conjunction&v=1");
    await app.button("Next mistake").click();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await openExample(app, "A disjunction: one maxterm");
    await expectAtRest(app);
    await expect(app.slider).toHaveValue("0");
  });

  test("Share pauses, and copies the link that it shows", async ({ app, page }) => {
    await app.open("#/generate?n=12&language=true&v=1");
    await app.field("Speed").selectOption("60 / s");
    await app.button("Play").click();
    await expect(app.slider).not.toHaveValue("0");
    await app.button("Share").click();
    await expect(page.getByText("Link copied.")).toBeVisible();
    await expectAtRest(app);
    await expect(app.field("Link")).toHaveValue(await app.clipboard());
  });

  test("a typo goes when another language runs", async ({ app }) => {
    await app.open("#/generate?n=4&language=x1&v=1");
    await app.field("Language").fill("x1 oor x2");
    await app.press("Enter");
    await expect(app.alert).toBeVisible();
    await app.button("More").click();
    await app.button("Tree").press("Enter");
    await expect(app.field("Language")).toHaveValue(/^if x/);
    await expect(app.alert).toBeHidden();
  });
});

test.describe("no work is lost", () => {
  test("on leaving a room at once, with its Undo", async ({ app, page }) => {
    await app.open("#/generate?n=4&language=true&v=1");
    await app.word("0101").click();
    await app.press(...Array(12).fill("ArrowRight"));
    await tab(page, "Board game").click();
    await expect(page).toHaveURL(/#\/board/);
    await page.goBack();
    await expect(app.slider).toHaveValue("13");
    await tab(page, "Solver").click();
    await tab(page, "Generate").click();
    await expect(app.slider).toHaveValue("13");
    await app.button("Undo").click();
    await expect(page).toHaveURL(/language=true&v=1$/);
  });

  test("to a space in the formula, or to another adversary", async ({ app, page }) => {
    await app.open("#/generate?n=4&language=x1+or+x2&goal=2&words=0100.1000&v=1");
    await app.field("Language").fill("x1  or x2");
    await app.press("Enter");
    await expect(page).toHaveURL(/x1\+\+or\+x2&goal=2&words=0100\.1000&v=1$/);
    await app.field("Adversary").selectOption({ index: 1 });
    await expect(page).toHaveURL(/adversary=bottom-up&goal=2&words=0100\.1000&v=1$/);
  });

  test("between a run and the game that was made of it", async ({ app, page }) => {
    await app.open("#/generate");
    await app.button("To the board").click();
    await page.getByRole("button", { name: /^Stack of/ }).first().click();
    await app.button("+3").click();
    await app.button("Done").click();
    await expect(page).toHaveURL(/z3&v=1$/);
    const game = page.url();
    await page.getByRole("link", { name: "See the run" }).click();
    await expect(app.field("Language")).toBeVisible();
    await expect(app.slider).not.toHaveValue("0");
    await app.button("To the board").click();
    await expect(page).toHaveURL(game);
    expect(run(game, "--summary")[0].steps).toBe(Number(await app.slider.inputValue()));
  });

  test("in silence when storage is full", async ({ app, page }) => {
    await app.open();
    await page.evaluate(() => { Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); }; });
    await app.button("Share").click();
    await app.button("Add to my lesson").click();
    await expect(app.alert).toContainText("was not saved");
    await expect(page.getByText("It is the last slide")).toBeHidden();
  });
});
