import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "./server.js";

export { expect };

/** The page as its users know it: by roles and names. */
export function driver(page, site) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    status: page.getByRole("status"),
    alert: page.getByRole("alert"),
    slider: page.getByRole("slider", { name: "Moment" }),
    field: (name) => page.getByLabel(name, { exact: true }),
    word: (word) => page.getByRole("button", { name: new RegExp(`^${word},`) }),
    panel: (name) => page.getByRole("region", { name, exact: true }),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async open(fragment = "#/generate") {
      await page.keyboard.press("Escape");
      await page.goto(site.url + fragment);
      await page.locator("main :is(.body svg g, .alone .step, .levels, .desk)").first().waitFor({ state: "attached" });
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async share() {
      await button("Share").click();
      await expect(page.getByText("Link copied.")).toBeVisible();
      const link = await this.clipboard();
      await page.keyboard.press("Escape");
      return link;
    },
    /** The bytes of the file that a button of the Export sheet gives. */
    async download(name) {
      if ((await button("Export").getAttribute("aria-expanded")) === "false") await button("Export").click();
      // Chromium drops all but ten downloads a second.
      await page.waitForTimeout(100);
      const [file] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), button(name).click()]);
      return readFile(await file.path());
    },
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  // Every test also checks that nothing throws, and that no other origin is asked for anything.
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()) || faults.push(request.url()));
    await use(driver(page, site));
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What the command line prints. */
export const unseen = (options, input) => execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/unseen`, options, { input, encoding: "utf8", maxBuffer: 1e9 });

/** What `unseen run` prints. */
export const printed = (link, ...options) => unseen(["run", "-", ...options], link);

/** The same, as one value a line. */
export const run = (link, ...options) => printed(link, ...options).trim().split("\n").map(JSON.parse);

/** What it prints as far as the page's file, which has this `ending`. A run that is too long ends at the moment shown. */
export function printedAsFar(link, ending) {
  const { i } = JSON.parse(ending.split("\n").at(-3)?.match(/^\{"i".*/) ?? "{}");
  return printed(link, ...(i === undefined ? [] : ["--moments", i]));
}

export const digest = (text) => createHash("sha256").update(text).digest("hex");

const frozen = readFileSync("tests/frozen-links.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line).link)
  // A course's slide may cover something, and then has no data to export. A homework exports its problem, not its marks.
  .filter((link) => !/^#\/(lesson\?id=|homework)/.test(link));

const roomOf = (link) => decodeURIComponent(link).split("?")[0];

/** Each room with its frozen links. */
export const FROZEN = [...new Set(frozen.map(roomOf))].map((room) => [room, frozen.filter((link) => roomOf(link) === room)]);

/** One link for each room and each kind of figure in it. */
export const TOUR = [
  "#/generate",
  "#/generate?example=conjunction&goal=3&v=1",
  "#/generate?example=parity&view=cost&v=1",
  "#/generate?example=threshold-12&view=stacks&v=1",
  "#/generate?example=sixty-four&v=1",
  "#/board",
  "#/board?example=many-zeros&view=numbers.counter&v=1",
  "#/generate?example=race&v=1",
  "#/generate?example=weights&v=1",
  "#/generate?example=tree&v=1",
  "#/generate?example=be-the-generator&outputs=1111&v=1",
  "#/solve?n=3&family=x1%3B+x2+xor+x3%3B+not+x1&v=1",
  "#/solve?n=3&family=x1%3B+x2+xor+x3%3B+not+x1&outputs=000&v=1",
  "#/play",
  "#/board?zeros=2&goal=5&moves=e0z2&play=1&v=1",
  "#/board?zeros=2&goal=3&moves=e0z2.e0.e1.r&play=1&v=1",
  "#/generate?n=4&language=maxterms(0011,1010)&words=1111.0111&play=1&friend=4&v=1",
  "#/solve?n=3&family=parities&outputs=000&play=1&v=1",
  "#/homework?problem1=%2Fboard%3Fgoal%3D3%26v%3D1&mode=set&v=1",
  "#/homework?problem1=%2Fgenerate%3Fexample%3Dforce-four%26v%3D1&problem2=%2Fboard%3Fgoal%3D2%26v%3D1&answer2=e0&v=1",
  "#/lesson?scenario1=%2Fboard&caption1=Mine&v=1",
  "#/lesson?text=%23%23+A%0A%0A%24x%24%0A%60%60%60%0A%23%2Fgenerate%0A%60%60%60&edit=1&v=1",
  "#/feedback?example=conjunctions&words=000.001&v=1",
  "#/feedback?example=sample&v=1",
  "#/limit",
  "#/agnostic",
  "#/agnostic?example=settles&view=wrong&v=1",
  "#/agnostic?example=theorem-2.3&view=curves.tail&v=1",
  "#/agnostic?example=appendix-a&v=1",
  "#/generate?example=monotone&view=pseudocode&v=1",
  "#/lesson?id=game&slide=what-it-sees&step=2&v=1",
  "#/lesson?id=game&slide=definition-2&v=1",
  "#/lesson?id=monotone&slide=claim-2&step=3&v=1",
];

/** Where the page falls short of WCAG 2.2 AA. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await page.evaluate((options) => window.axe.run(options), { runOnly });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 2).map((node) => node.html.slice(0, 140) + node.failureSummary).join(" | ")}`);
}
