import { writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { serve } from "./server.js";

/** Opens a page of notes with the frame that Share gives for the room that is open, in a column of this width. */
async function embed(app, page, info, width) {
  await app.button("Copy iframe").click();
  await expect(page.getByText("Snippet copied.")).toBeVisible();
  writeFileSync(info.outputPath("index.html"), `<div style="width:${width}px">${await app.clipboard()}</div><p style="height:3000px">`);
  const notes = await serve(info.outputDir);
  await page.goto(notes.url).finally(notes.close);
  return page.frameLocator("iframe");
}

test("an embedded frame shows the chosen panels, without storage, and lets its page scroll", async ({ app, page, site }, info) => {
  await app.open("#/generate?example=threshold-12&v=1");
  await app.button("Share").click();
  await page.getByRole("checkbox", { name: "Chart" }).uncheck();
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Denied", "SecurityError"); } }));
  const frame = await embed(app, page, info, 1200);
  await frame.getByRole("button", { name: "Step" }).click();
  await expect(frame.getByRole("region")).toHaveCount(2);
  await expect(frame.getByLabel("Language")).toBeHidden();
  await expect(frame.getByRole("link", { name: "Open in full" })).toHaveAttribute("href", `${site.url}#/generate?n=12&language=atleast%285%29&at=1201&v=1`);
  await frame.getByRole("application").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(100);
});

for (const width of [340, 720, 860]) {
  test(`in a column of ${width} px every figure that is shown has room, and stepping adds no history`, async ({ app, page }, info) => {
    for (const room of ["generate", "limit", "agnostic", "board"]) {
      await app.open(`#/${room}`);
      await app.button("Share").click();
      const frame = await embed(app, page, info, width);
      await expect(frame.locator(".panel.main svg text").first()).toBeVisible();
      const heights = await frame.locator(".body:visible").evaluateAll((all) => all.map((body) => body.clientHeight));
      expect(Math.min(...heights), room).toBeGreaterThan(230);
      expect(await frame.locator("html").evaluate((html) => [html.scrollHeight - innerHeight, html.scrollWidth - innerWidth]), room).toEqual([0, 0]);

      const entries = await page.evaluate("history.length");
      const moves = room === "board" ? ["Stack of 0", "+2", "Done", "Stack of 0", "Done", "Stack of 1", "Done"] : ["Step", "Step"];
      for (const name of moves) await frame.getByRole("button", { name, exact: true }).click();
      await expect.poll(() => page.frames()[1].url()).toMatch(room === "board" ? /e1\.r/ : /at=(8|5|\d+2)&/);
      expect(await page.evaluate("history.length")).toBe(entries);
    }
  });
}
