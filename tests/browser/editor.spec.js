import { driver, expect, test } from "./fixtures.js";

const lessonOf = (text, keys = "") => `#/lesson?text=${encodeURIComponent(text)}${keys}&v=1`;

async function openSaved(app, title) {
  await app.open("#/lesson");
  await app.button("Lessons").click();
  await app.page.getByRole("link", { name: title, exact: true }).click();
}

async function replace(app, old, replacement) {
  await app.field("Markdown").evaluate((field, old) => {
    field.focus();
    field.setSelectionRange(field.value.indexOf(old), field.value.indexOf(old) + old.length);
  }, old);
  await app.page.keyboard.type(replacement);
}

test("a course is copied and changed, and reopens from its link, its file and the browser", async ({ app, page }) => {
  await app.open("#/lesson?id=monotone&slide=claim-1&v=1");
  await app.button("Lessons").click();
  await app.button("Edit a copy").click();
  const slide = page.getByRole("group", { name: "Slide" });
  await expect(slide).toContainText("A safe word is no mistake.");
  await replace(app, "A safe word is no mistake.", "Clearly $2^n > n$.");
  await expect(slide.locator("msup")).toBeVisible();

  await app.word("1101").click();
  await app.button("Keep what is played").click();
  await expect(app.field("Markdown")).toHaveValue(/words=a3\.1101/);
  await app.button("Undo the edit").click();
  await expect(app.field("Markdown")).not.toHaveValue(/words=a3\.1101/);
  await expect(slide).toContainText("Clearly");
  await app.button("Redo the edit").click();
  await expect(app.word("1101")).toHaveAccessibleName(/^1101, marked/);

  const text = await app.field("Markdown").inputValue();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Download .md").click()]);
  expect(file.suggestedFilename()).toBe("Copy of Monotone languages.md");
  const link = await app.share();
  await openSaved(app, "Copy of Monotone languages");
  await expect(app.field("Markdown")).toHaveValue(text);
  await app.button("Delete from this browser").click();

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByText("1 / 16")).toBeVisible();
  await expect(app.field("Markdown")).toBeHidden();
  await app.press(...Array(4).fill("Shift+PageDown"));
  await expect(slide).toContainText("Clearly");
  await expect(app.word("1101")).toHaveAccessibleName(/^1101, marked/);

  await app.button("Lessons").click();
  await expect(page.getByRole("link", { name: "Copy of" })).toBeHidden();
  await app.field("Import a .md file").setInputFiles(await file.path());
  await expect(app.field("Markdown")).toHaveValue(text);
});

test("the preview follows the caret, and shows a fault where it is", async ({ app, page }) => {
  await app.open(lessonOf("# T\n\n## One\n\né 😀\n\n## Two\n\nhere", "&edit=1"));
  await replace(app, "here", "so $\\nosuch$ on");
  await expect(page.getByRole("heading", { name: "Two" })).toBeVisible();
  await expect(page.locator(".fault")).toContainText("nosuch");
  await app.press("Control+Home");
  await expect(page.getByRole("heading", { name: "One" })).toBeVisible();
});

test("two tabs never overwrite each other", async ({ app, context, site }) => {
  await app.open(lessonOf("# Shared\n\n## A\n\nword", "&edit=1"));
  await app.button("Save in this browser").click();
  const other = driver(await context.newPage(), site);
  await openSaved(other, "Shared");
  await replace(app, "Shared", "First");
  await replace(other, "Shared", "Second");
  await replace(app, "word", "more");
  for (const [title, word] of [["First", "more"], ["Second", "word"]]) {
    await openSaved(app, title);
    await expect(app.field("Markdown")).toHaveValue(`# ${title}\n\n## A\n\n${word}`);
  }
  await app.button("Lessons").click();
  await expect(app.page.locator(".mine a")).toHaveCount(4);
});

test("Share adds to my lesson, also while that waits in its room", async ({ app, page }) => {
  const add = async () => {
    await app.button("Share").click();
    await app.button("Add to my lesson").click();
    await expect(page.getByText("last slide of “My lesson”")).toBeVisible();
    await app.press("Escape");
  };
  await app.open("#/generate?example=parity&v=1");
  await add();
  await openSaved(app, "My own lesson…");
  await expect(page.getByText("1 / 1")).toBeVisible();
  await page.getByRole("link", { name: "Board game" }).click();
  await add();
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.getByText("1 / 2")).toBeVisible();
  await app.button("Next").click();
  await expect(app.panel("Coins")).toContainText("make a 3");
});

test("the lesson that release 0.1.0 saved opens whole, with its caption as text", async ({ app, page }) => {
  const caption = '=1+1 <script>window.ran = true</script> *a* $x$ 100% \\end & more';
  await app.open("#/lesson");
  const link = `#/lesson?title=Old&scenario1=%2Fgenerate%3Fexample%3Dparity%26v%3D1&caption1=${encodeURIComponent(caption)}&scenario2=%2Fboard&v=1`;
  await page.evaluate((link) => localStorage.setItem("unseen.lesson", link), link);
  await openSaved(app, "Old");
  await app.button("Finish editing").click();
  await expect(page.getByRole("group", { name: "Slide" })).toHaveText(caption);
  await expect(app.panel("Basis")).toBeVisible();
  await expect(page.getByText("1 / 2")).toBeVisible();
});

// The fixture fails a test in which another origin is asked for anything.
test("a stranger's lesson runs no script and fetches nothing", async ({ app, page }) => {
  const ran = "window.ran=true";
  await app.open(lessonOf(`## <img src=x onerror=${ran}>

<script>${ran}</script>

![picture](https://example.org/a.png) [click](javascript:${ran}) $\\operatorname{<img src=x onerror=${ran}>}$

### a {onmouseover=${ran}}`));
  await page.getByText("picture click").click();
  await page.getByRole("heading", { level: 3 }).hover();
  await expect(page.locator("main :is(img, script, .prose a)")).toHaveCount(0);
  expect(await page.evaluate("window.ran")).toBeUndefined();
});
