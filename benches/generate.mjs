// The Generate room against its targets.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { median, medians, repeat, row, site, table, times, withPage } from "./harness.mjs";

const visit = (query) => withPage((page) => page.evaluate(async (query) => {
  const before = window.megabytes();
  const ms = await window.visit(`#/generate?${query}&v=1`);
  if (document.querySelector(".problem")) throw new Error(`${query} did not finish`);
  return { ms, megabytes: window.megabytes(), grown: window.megabytes() - before };
}, query));

/** The same run from its open link at moment 0, by the key End. */
const play = (query) => withPage((page) => page.evaluate(async (query) => {
  await window.visit(`#/generate?${query}&v=1`);
  return window.settled(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true })));
}, query));

export async function monotone() {
  table("Theorem 5 on `atleast(5)`, n = 20", "order", "notebook, ms", "the run, ms", "ratio", "from the link, ms", "ratio", "MB");
  const rounds = await repeat(7, async () => {
    const notebook = execFileSync("node", ["benches/baselines/monotone.mjs"], { encoding: "utf8" }).trim().split("\n").map(JSON.parse);
    const round = {};
    for (const { adversary, ms, words } of notebook) {
      const query = `n=20&language=atleast(5)&adversary=${adversary}&panels=narration.controls`;
      round[adversary] = { notebook: ms, run: await play(query), ...(await visit(`${query}&at=${words}`)) };
    }
    return round;
  });
  for (const adversary of Object.keys(rounds[0])) {
    const { notebook, run, ms, megabytes } = medians(rounds.map((round) => round[adversary]));
    row(adversary, notebook, run, times(notebook / run), ms, times(notebook / ms), megabytes);
  }
}

/** The median main-thread time of a frame that does `step`. */
async function stepping(step, { mainThreadMs, run }) {
  return median(await repeat(40, async () => {
    const before = await mainThreadMs();
    await run(`${step}; painted()`);
    return (await mainThreadMs()) - before;
  }));
}

async function drawAndStep(draw, step, probe) {
  const first = await probe.run(`(async () => { const start = performance.now(); ${draw}; await frame(); await frame(); return performance.now() - start; })()`);
  await probe.run("new Promise((done) => setTimeout(done, 1500))");
  return { first, step: await stepping(step, probe) };
}

export async function lattice() {
  const script = buildSync({ entryPoints: ["benches/baselines/d3-lattice.js"], bundle: true, write: false }).outputFiles[0].text;
  const results = [];
  for (const n of [12, 14]) {
    const rounds = await repeat(5, async () => [
      await withPage(async (page, probe) => {
        await page.evaluate(`${script}; prepare(${n})`);
        return drawAndStep("draw()", "step()", probe);
      }, { blank: true }),
      await withPage(async (page, probe) => {
        await page.evaluate("window.next = button('Step')");
        return drawAndStep(`location.hash = "#/generate?n=${n}&language=atleast(5)&at=${2 ** (n - 2)}&v=1"; await until(() => idle() && document.querySelector("canvas[width]"))`, "next.click()", probe);
      }),
    ]);
    results.push([n, ...[0, 1].map((side) => medians(rounds.map((round) => round[side])))]);
  }
  table("Drawing the lattice", "n", "first draw: d3, ms", "Unseen", "ratio", "a step: d3, ms", "Unseen", "ratio");
  for (const [n, d3, ours] of results) row(n, d3.first, ours.first, times(d3.first / ours.first), d3.step, ours.step, times(d3.step / ours.step));
}

const WIDE = { conjunction: "x1 and not x9", parity: "x1 xor x2 xor x64 = 0", affine: "x1 xor x2 xor x64", monotone: "x1 or x2" };

export async function scaling() {
  table("A word at n = 64", "generator", "order", "ns at 10⁵", "at 10⁶", "ratio", "bytes at 10⁵", "at 10⁶", "ratio");
  for (const [generator, language] of Object.entries(WIDE)) {
    for (const adversary of ["top-down", "random"]) {
      const each = async (words) => {
        const { ms, grown } = medians(await repeat(3, () => visit(`n=64&language=${language}&generator=${generator}&adversary=${adversary}&at=${words}`)));
        return [(1e6 * ms) / words, (1e6 * grown) / words];
      };
      const [small, large] = [await each(1e5), await each(1e6)];
      row(generator, adversary, small[0], large[0], times(large[0] / small[0]), small[1], large[1], times(large[1] / small[1]));
    }
  }
}

export async function seeking() {
  table("Seeking in a run of 10⁶ moments, to the end of the next paint", "run", "Back, ms", "a jump: median, ms", "worst of 30");
  for (const query of ["n=20&language=atleast(5)", "n=20&language=atleast(5)&adversary=random", "n=20&language=true&generator=stubborn", "n=64&language=x1 or x2", "n=64&language=true&generator=affine"]) {
    const [back, jumps] = await withPage((page) => page.evaluate(async (query) => {
      await window.visit(`#/generate?${query}&at=1000000&v=1`);
      const slider = document.querySelector("[aria-label=Moment]");
      const time = async (act) => {
        await new Promise((done) => setTimeout(done, 100));
        await window.painted();
        const start = performance.now();
        act();
        await window.painted();
        return performance.now() - start;
      };
      const [back, jumps] = [[], []];
      for (let i = 0; i < 30; i++) back.push(await time(() => window.button("Back").click()));
      for (let i = 1; i <= 30; i++) {
        // The slider's range follows the moment, so set both.
        jumps.push(await time(() => Object.assign(slider, { max: 1e6, value: (i * 618_034) % 1e6 }).dispatchEvent(new InputEvent("input", { bubbles: true }))));
      }
      return [back, jumps];
    }, query));
    row(`\`${query}\``, median(back), median(jumps), Math.max(...jumps, ...back));
  }
}

export async function door() {
  table("The front door at 1.6 Mbit/s, 150 ms and a quarter of the CPU's speed", "first text, ms", "the game answers, ms");
  const measure = () => withPage(async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(site.url, { waitUntil: "commit" });
    return page.evaluate(async () => {
      const text = await new Promise((done) => new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach((paint) => done(paint.startTime))).observe({ type: "paint", buffered: true }));
      for (; !window.button("Digit 1: 1"); await window.frame()) window.button("Digit 1: 0")?.click();
      return { text, game: performance.now() };
    });
  }, { blank: true });
  row(...Object.values(medians(await repeat(5, measure))));
}

export function download() {
  table("Download, gzipped", "part", "kB");
  const size = (folder, wanted) => readdirSync(folder).filter((name) => wanted.test(name)).reduce((sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`), { level: 9 }).length / 1000, 0);
  row("before the first picture: HTML, CSS, JS and wasm", size("dist", /^(?!service).*\.(html|css|js|wasm|svg)$/));
  row("fonts", size("dist/fonts", /woff2$/));
  const release = `dist/${readdirSync("dist").find((name) => name.startsWith("release-"))}`;
  row("a lesson's text, at most", Math.max(...readdirSync(release).filter((name) => name.endsWith(".bin")).map((name) => size(release, new RegExp(name)))));
  row("the worker, fetched afterwards", size(release, /\.(js|wasm)$/));
}
