import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { TOUR, expect, test } from "./fixtures.js";

test("SVG stands alone, PNG is twice its size, and each carries its link", async ({ app, page }) => {
  await app.open();
  const link = page.url();
  const svg = (await app.download("Boolean lattice as SVG")).toString();
  const bytes = await app.download("Boolean lattice as PNG");
  const { width, height, data } = PNG.sync.read(bytes);
  expect([width, height]).toEqual([1520, 880]);
  expect(data.filter((value) => value === 0x0b).length).toBeGreaterThan(5000);
  expect(bytes.includes(link)).toBe(true);
  const parsed = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return { href: file.querySelector("a").getAttribute("href"), texts: [...file.querySelectorAll("text")].map((node) => node.textContent) };
  }, svg);
  expect(parsed.href).toBe(link);
  expect(parsed.texts).toEqual(await app.panel("Boolean lattice").locator("text").allTextContents());
  expect((await app.download("Data as CSV")).toString()).toContain("3,0b1101,0b0101,true,true,\n");
});

test("the first PNG has its text, in a font that the page has not used yet", async ({ app, page }) => {
  await app.open("#/generate?example=weights&v=1");
  const pngs = [await app.download("Mistakes as PNG"), await app.download("Mistakes as PNG")];
  expect(pngs[0].equals(pngs[1])).toBe(true);
  // Left of the axis there is nothing but its numbers.
  const { width, data } = PNG.sync.read(pngs[0]);
  expect(data.filter((value, index) => value < 128 && (index >> 2) % width < 60).length).toBeGreaterThan(100);
  expect(await page.evaluate(() => document.fonts.check("1em 'Unseen Math'", "⌊"))).toBe(true);
});

test("a chart that is exported while it fills in is whole", async ({ app, page }) => {
  const held = new Promise((hold) => page.route("**/start.js", hold, { times: 1 }));
  await app.open("#/agnostic?example=settles&v=1");
  const early = app.download("Error as SVG");
  await expect(page.getByText("Waiting until the figures are complete")).toBeVisible();
  await (await held).continue();
  expect((await early).toString()).toContain("erm at n = 10000");
  expect(await app.download("Error as SVG")).toEqual(await early);
});

test("a scenario is saved to a file and opened from one, however it was stored", async ({ app, page }) => {
  await app.open("#/board?moves=e0z2.e0&v=1");
  const saved = await app.download("Save to a file");
  await app.open("#/generate");
  await expect(app.field("Language")).toBeVisible();
  await app.button("Export").click();
  const open = (text) => page.getByLabel("Open a file").setInputFiles({ name: "a.unseen", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open("no link here");
  await expect(app.alert).toContainText("no link in it");
  await open(`\ufeffWeek 3\r\n\r\n${saved.toString().replace("\n", "\r\n")}`);
  await expect(page).toHaveURL(/#\/board\?zeros=2&moves=e0z2\.e0&v=1$/);
});

function pdflatex(info, documentClass, body) {
  writeFileSync(info.outputPath("a.tex"), `\\documentclass{${documentClass}}\\usepackage{tikz}\\begin{document}\n${body}\n\\end{document}`);
  // Without compression, so that the link can be found in the file.
  const source = "\\pdfcompresslevel=0\\pdfobjcompresslevel=0\\input{a.tex}";
  const log = execFileSync(process.env.PDFLATEX, ["-halt-on-error", "-interaction=batchmode", "-jobname=a", source], { cwd: info.outputDir });
  return { log, pages: Number(/\((\d+) pages?/.exec(readFileSync(info.outputPath("a.log"), "latin1"))[1]), pdf: readFileSync(info.outputPath("a.pdf"), "latin1") };
}

test("every figure's TikZ compiles in article and in beamer", async ({ app, page }, info) => {
  test.slow();
  const figures = [];
  for (const fragment of [...TOUR, "#/generate?language=%24x_%7B1%7D+%5Clor+%5Cneg+x2%24&v=1"]) {
    await app.open(fragment);
    await app.download("Save to a file");
    for (const name of await page.getByRole("button", { name: "as TikZ" }).evaluateAll((all) => all.map((button) => button.ariaLabel))) {
      figures.push((await app.download(name)).toString());
    }
  }
  expect(figures.filter((figure) => /\{[^%\n]*\?[^\n]*\};/.test(figure)), "characters that TeX lacks").toEqual([]);
  expect(pdflatex(info, "article", figures.join("\\newpage\n")).pages).toBe(figures.length);
  expect(pdflatex(info, "beamer", figures.map((figure) => `\\begin{frame}\n${figure}\\end{frame}`).join("\n")).pages).toBe(figures.length);
});

test("a run compiles as overlays, and the Beamer link survives a frame", async ({ app, page }, info) => {
  await app.open();
  const overlays = await app.download("Boolean lattice as Beamer overlays");
  await app.open("#/generate?language=%24x_%7B1%7D+%5Clor+~x2%24&v=1");
  await app.button("Share").click();
  await app.button("Copy for Beamer").click();
  await expect(page.getByText("Beamer link copied.")).toBeVisible();
  const { pages, pdf } = pdflatex(info, "beamer", `${overlays}\\begin{frame}${await app.clipboard()}\\end{frame}`);
  expect(pages).toBe(11 + 1);
  expect(pdf).toContain(`/URI(${page.url()})`);
});

for (const room of ["generate", "board", "solve", "limit", "agnostic"]) {
  test(`the overlays of every example of ${room} compile`, async ({ app, page }, info) => {
    test.slow();
    await app.open(`#/${room}`);
    await app.button("Examples").click();
    const links = await page.locator(".sheet a").evaluateAll((all) => all.map((anchor) => anchor.hash));
    if (room === "generate") links.push("#/generate?n=6&language=x1&v=1");
    for (const link of links) {
      await app.open(link);
      await app.button("Export").click();
      const name = await page.getByRole("button", { name: "as Beamer overlays" }).first().getAttribute("aria-label");
      const refusal = app.alert.waitFor({ timeout: 0 }).then(() => app.alert.textContent(), () => "");
      const frame = await Promise.race([app.download(name), refusal]);
      // A map of a million words is refused, and says what to do.
      if (typeof frame === "string") {
        expect(link + frame).toMatch(/million.*Zoom in/);
        continue;
      }
      // TeX reads the whole frame for each overlay, and drawing one takes about a second. So it draws the last alone.
      const last = frame.toString().match(/\\only</g).length;
      expect(pdflatex(info, "beamer", frame.toString().replace("\\begin{frame}", `\\begin{frame}<${last}>`)).pages, link).toBe(1);
    }
  });
}
