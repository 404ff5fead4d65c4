import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { TOUR, expect, test } from "./fixtures.js";
import { serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

/** Waits until so many releases are stored, and the last one serves the page. */
const stored = (page, count) => expect.poll(() => page.evaluate(async () => {
  const pages = await Promise.all((await caches.keys()).map((cacheName) => caches.match("index.html", { cacheName })));
  const { installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  return navigator.serviceWorker.controller && !installing && !waiting && pages.filter(Boolean).length;
})).toBe(count);

test("after one visit everything works without a network, the worker included", async ({ app, page, site }) => {
  await app.open();
  await stored(page, 1);
  site.close();
  await page.context().newCDPSession(page).then((session) => session.send("Network.clearBrowserCache"));
  for (const fragment of TOUR) {
    await page.goto("about:blank");
    await app.open(fragment);
  }
  expect(await page.evaluate(async () => (await document.fonts.load("1em 'Unseen Math'")).length)).toBe(1);
  expect((await app.download("Data as CSV")).toString()).toContain("printed,output");
});

test("a new release shows at the next visit, and each page keeps its own worker", async ({ app, page, site, context }, info) => {
  await app.open();
  await stored(page, 1);
  const root = info.outputPath("release");
  cpSync("dist", root, { recursive: true });
  const old = readdirSync(root).find((name) => name.startsWith("release-"));
  renameSync(`${root}/${old}`, `${root}/release-next`);
  for (const file of ["index.html", "service-worker.js"]) {
    writeFileSync(`${root}/${file}`, readFileSync(`${root}/${file}`, "utf8").replaceAll(old.slice("release-".length), "next"));
  }
  site.root = root;

  const later = await context.newPage();
  await later.goto(`${site.url}#/generate?language=x1&view=cost&v=1`);
  await expect.poll(() => later.workers().map((worker) => worker.url())).toEqual([`${site.url}release-next/start.js`]);
  await stored(later, 2);
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.download("Data as CSV")]);
  expect(worker.url()).toContain(old);
  site.close();
  await later.reload();
  await expect(later.locator("meta[name=release]")).toHaveAttribute("content", "release-next/");
});

const HOSTS = {
  "redirects index.html": (request, response) => request.url.endsWith("/index.html") && response.writeHead(308, { location: "./" }).end(),
  "sends Vary: Origin": (_, response) => void response.setHeader("vary", "Origin"),
};

for (const [habit, quirk] of Object.entries(HOSTS)) {
  test(`it works offline from a host that ${habit}`, async ({ app, page, site }) => {
    site.quirk = quirk;
    await app.open();
    await stored(page, 1);
    site.close();
    await page.context().newCDPSession(page).then((session) => session.send("Network.clearBrowserCache"));
    await page.goto("about:blank");
    await app.open("#/generate?language=x1+or+x2&v=1");
    expect((await app.download("Data as CSV")).toString()).toContain("printed,output");
  });
}

test("if the page starts to arrive and then stalls, the stored one is used", async ({ app, page, site }) => {
  await app.open();
  await stored(page, 1);
  site.quirk = (request, response) => request.url.endsWith("/") && (response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>".padEnd(5000)), true);
  await page.goto("about:blank");
  await app.open("#/generate?language=x1+or+x2&at=2&v=1");
  await expect(app.slider).toHaveValue("2");
});

test("when the site has moved, a visitor follows it with the link", async ({ app, page, site }) => {
  await app.open();
  await stored(page, 1);
  const moved = await serve();
  site.quirk = (request, response) => response.writeHead(301, { location: new URL(request.url, moved.url).href }).end();
  await page.goto("about:blank");
  await app.open("#/generate?language=x1+or+x2&at=2&v=1");
  expect(page.url()).toContain(moved.url);
  await expect(app.slider).toHaveValue("2");
  moved.close();
});
