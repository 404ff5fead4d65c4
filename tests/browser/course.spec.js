import { PHONE, expect, test } from "./fixtures.js";

const slide = (id, name, step = 1) => `#/lesson?id=${id}&slide=${name}&step=${step}&v=1`;

/** Calls `look` at every click of the whole course. */
async function clickThrough(app, page, display, look) {
  test.setTimeout(400_000);
  await app.open(`#/lesson?${display}v=1`);
  for (;;) {
    await expect(page.locator(".newest")).toBeAttached();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await look();
    if (await app.button("Next").getAttribute("aria-disabled")) break;
    const before = page.url();
    await app.press("PageDown");
    await page.waitForURL((url) => url.href !== before);
  }
  expect(page.url()).toContain("id=feedback&slide=exercises");
}

function measure() {
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
  const spillOf = (element) => Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth);
  const labels = [...document.querySelectorAll("main svg text")].filter((label) => label.textContent).map((label) => sizeOf(label) * label.getScreenCTM().a);
  const prose = document.querySelector(".prose");
  return {
    type: sizeOf(prose),
    label: Math.round(Math.min(99, ...labels)),
    spill: spillOf(prose),
    pageSpill: spillOf(document.documentElement),
    figure: document.querySelector("main .body")?.clientHeight,
    problem: document.querySelector("main [role=alert]")?.textContent,
  };
}

for (const [width, height, type] of [[1024, 768, 24], [1920, 1080, 40]]) {
  test(`every click of the course fits ${width} × ${height}, in type that a hall can read`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await clickThrough(app, page, "present=1&", async () => {
      const found = await page.evaluate(measure);
      expect.soft(found, page.url()).toMatchObject({ spill: 0, pageSpill: 0, problem: undefined });
      expect.soft(found.type, page.url()).toBeGreaterThanOrEqual(type);
      expect.soft(found.label, page.url()).toBeGreaterThanOrEqual(14);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the text, the figure and Next are in view together at every click", async ({ app, page }) => {
    await clickThrough(app, page, "", async () => {
      const { pageSpill, figure = 100 } = await page.evaluate(measure);
      expect.soft([pageSpill, figure >= 100], page.url()).toEqual([0, true]);
      await expect(page.locator(".newest")).toBeInViewport();
    });
  });
});

test("a click adds a claim and moves the light, and PageUp takes both back", async ({ app, page }) => {
  await app.open(slide("monotone", "claim-1"));
  const figure = () => app.panel("Boolean lattice").locator("svg").innerHTML();
  await expect(page.locator(".step")).toHaveCount(1);
  const before = await figure();
  await app.press("PageDown");
  await expect(page.locator(".newest")).toContainText("is marked, and so is in");
  await expect.poll(figure).not.toBe(before);
  await app.press("PageUp");
  await expect(page.locator(".step")).toHaveCount(1);
  await expect.poll(figure).toBe(before);
  await app.press("Shift+PageDown");
  await expect(page).toHaveURL(/slide=is-that-enough&v=1$/);
});

test("a prediction takes words, a number or a choice, and a wrong one gets its reason", async ({ app, page }) => {
  const reply = page.locator(".reply");
  await app.open(slide("monotone", "maxterms"));
  expect(await page.locator(".stage").innerHTML()).not.toContain("maxterm");
  await app.word("0100").click();
  await expect(reply).toHaveText(/^Not 0100. It is outside .+, but so is 0101 above it.$/);
  await app.word("0101").click();
  await expect(reply).toHaveText("Yes, 0101. Find 1 more.");
  await app.field("Your answer").fill("0011");
  await app.press("Enter");
  await expect(reply).toContainText("Right.");
  await expect(app.word("0101")).toHaveAccessibleName("0101, outside L");

  await app.press("PageDown");
  await expect(page).toHaveURL(/step=2/);
  await app.open(slide("monotone", "is-that-enough"));
  await expect(page.locator("main")).not.toContainText("bound");
  await app.field("Your answer").fill("1");
  await app.button("Check").click();
  await expect(reply).toContainText("Not 1. Only one word can be wrong");

  await app.open(slide("game", "no-feedback"));
  await app.button("That it was wrong").click();
  await expect(reply).toContainText("No. An online learner would.");
});

test("a term gives its definition, in a lesson and in a room's sentence", async ({ app, page }) => {
  const definition = page.getByRole("complementary", { name: "Definition" });
  for (const fragment of [slide("monotone", "claim-1"), "#/generate"]) {
    await app.open(fragment);
    await app.button("maxterm").click();
    await expect(definition).toContainText("outside");
    await app.press("Escape");
    await expect(definition).toBeHidden();
  }
});

test("an exercise can be played on its slide, and reset", async ({ app }) => {
  await app.open(slide("game", "exercises"));
  await app.word("1100").click();
  await expect(app.word("1100")).toHaveAccessibleName(/^1100, marked/);
  await app.button("Reset the scenario").click();
  await expect(app.word("1100")).toHaveAccessibleName(/^1100, unmarked/);
});

test("the Generate room shows the pseudocode, with the line of the moment", async ({ app, page }) => {
  await app.open("#/generate?n=3&language=x1&words=100.101.110.111&at=1&v=1");
  await app.button("Pseudocode").click();
  const figure = app.panel("Pseudocode").locator(".body > svg");
  await expect(figure).toHaveAccessibleDescription(/first such word \(now\)/);
  await app.press("Home");
  await expect(figure).toHaveAccessibleDescription(/least count \(now\)/);
  await expect(page).toHaveURL(/view=pseudocode/);
});

test.describe("in the dark", () => {
  test.use({ colorScheme: "dark" });

  test("a lesson prints in light colours, with every slide and its figures", async ({ app, page }) => {
    await app.open("#/lesson?id=board&v=1");
    await page.evaluate(() => { window.print = () => { window.isPrinted = dispatchEvent(new Event("beforeprint")); }; });
    const slides = Number((await page.locator(".pages span").textContent()).split("/")[1]);
    await app.button("Lessons").click();
    await app.button("Print a handout").click();
    await page.waitForFunction("window.isPrinted");
    await page.emulateMedia({ media: "print" });
    const handout = page.locator("#handout");
    await expect(handout.getByRole("heading", { level: 2 })).toHaveCount(slides);
    expect(await handout.locator("svg").count()).toBeGreaterThan(2 * slides);
    await expect(handout).not.toContainText("not ready");
    await expect(handout).toHaveCSS("color", "rgb(22, 32, 44)");
    await expect(app.button("Next")).toBeHidden();
    expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length).toBeGreaterThan(4);
  });
});
