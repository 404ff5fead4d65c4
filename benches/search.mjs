// The searches for a worse order against their native baselines, and the Solver's duel and sweep.
import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { median, repeat, row, table, times, withPage } from "./harness.mjs";

function timed(program, ...options) {
  const start = performance.now();
  const printed = execFileSync(program, options.map(String), { encoding: "utf8" });
  return { ms: performance.now() - start, printed };
}

function baseline(name) {
  const program = join(mkdtempSync(join(tmpdir(), "unseen-")), name);
  execFileSync("rustc", ["-O", "-o", program, `benches/baselines/${name}.rs`]);
  return program;
}

/** Milliseconds from the button until the banner matches, and what it then says. */
const found = (keys, pattern) => withPage((page) => page.evaluate(async ([keys, pattern]) => {
  await window.visit(`#/generate?${keys}&v=1`);
  const said = () => document.querySelector(".search span")?.textContent ?? "";
  const start = performance.now();
  window.button("Find a worse order").click();
  await window.until(() => new RegExp(`${pattern}|[Pp]roved`).test(said()));
  return { ms: performance.now() - start, mistakes: Number(said().match(/forces (\d+)/)[1]), proved: said().includes("Proved") };
}, [keys, pattern]));

const middle = (results) => results.toSorted((a, b) => a.ms - b.ms)[results.length >> 1];

/** Each monotone language but the empty one, by its maxterms. */
function* monotoneLanguages(n, chosen = [], from = 0) {
  yield chosen.length ? `maxterms(${chosen.map((word) => word.toString(2).padStart(n, "0"))})` : "true";
  for (let word = from; word < 2 ** n - 1; word++) {
    if (chosen.every((other) => other & ~word && word & ~other)) yield* monotoneLanguages(n, [...chosen, word], word + 1);
  }
}

export async function exact() {
  table("The exact worst order of `monotone`, n = 5", "work", "`exact.rs`, ms", "page, ms", "ratio");
  const plain = timed(baseline("exact"), 5, "01000");
  const ours = middle(await repeat(5, () => found("language=maxterms(01000)", "Proved")));
  if (!ours.proved || ours.mistakes !== parseInt(plain.printed)) throw new Error("The two disagree.");
  row("`maxterms(01000)`", plain.ms, ours.ms, times(plain.ms / ours.ms));

  const all = [...monotoneLanguages(5)].map((language) => ({ language, ...timed("target/release/unseen", "search", `#/generate?n=5&language=${language}&v=1`) }));
  const slowest = [];
  for (const { language } of all.toSorted((a, b) => b.ms - a.ms).slice(0, 20)) slowest.push(await found(`n=5&language=${language}`, "Proved"));
  const proved = all.filter(({ printed }) => JSON.parse(printed).exact).length;
  row(`the slowest of ${all.length.toLocaleString("en")}, of which ${proved.toLocaleString("en")} are proved`, "", Math.max(...slowest.map(({ ms }) => ms)), "");
}

export async function beam() {
  table("The worst order found on `x1`", "n", "`beam.rs`: mistakes", "ms", "page: mistakes", "ms", "ratio", "in 10 s");
  const program = baseline("beam");
  for (let n = 6; n <= 12; n++) {
    const plain = timed(program, n, 300, "0".padEnd(n, "1"));
    const ours = middle(await repeat(3, () => found(`n=${n}&language=x1`, `forces ${n - 2} `)));
    row(n, parseInt(plain.printed), plain.ms, ours.mistakes, ours.ms, times(plain.ms / ours.ms), (await found(`n=${n}&language=x1`, "Proved")).mistakes);
  }
}

export async function limits() {
  table("Searches at their limits", "work", "page, ms", "command line, ms", "its MB");
  const measured = (...options) => {
    const script = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], capture_output=True); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)";
    const { ms, printed } = timed(process.env.PYTHON, "-c", script, "target/release/unseen", ...options);
    return [ms, printed / (process.platform === "darwin" ? 1e6 : 1e3)];
  };
  for (const keys of ["n=63&language=atleast(62)", "n=7&language=not x1&generator=stubborn", "n=63&language=atleast(62)&generator=parity"]) {
    const link = `#/generate?${keys}&adversary=worst&at=1&v=1`;
    row(`\`worst\`, \`${keys}\``, await withPage((page) => page.evaluate((link) => window.visit(link), link)), ...measured("run", link));
    row("the search on the same", (await found(keys, "Proved")).ms, ...measured("search", `#/generate?${keys}&v=1`));
  }
}

const studied = (page, link) => page.evaluate(async (link) => {
  const start = performance.now();
  location.hash = link;
  await window.until(() => !window.idle());
  await window.until(window.idle);
  return performance.now() - start;
}, link);

export async function duel() {
  table("The duel on `clauses`, n = 4, once solved", "a reply: median, ms", "worst of 24");
  const replies = [];
  for (const first of [0, 5, 11, 14]) {
    await withPage(async (page) => {
      await studied(page, "#/solve?n=4&family=clauses&view=duel&v=1");
      for (let pick = 0; pick < 6; pick++) {
        replies.push(await page.evaluate((place) => window.settled(() => {
          const words = [...document.querySelectorAll("[role=button][aria-label*=', unmarked']")];
          words[place % words.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
        }), first + 7 * pick));
      }
    });
  }
  row(median(replies), Math.max(...replies));
}

/** How much more work two busy programs get done than one. Cores that share their parts give less than 2. */
async function twoAtOnce() {
  const together = async (count) => {
    const start = performance.now();
    const solve = () => promisify(execFile)("target/release/unseen", ["run", "--summary", "#/solve?n=4&family=clauses&v=1"]);
    await Promise.all(Array.from({ length: count }, solve));
    return performance.now() - start;
  };
  return (2 * (await together(1))) / (await together(2));
}

export async function sweep() {
  table("The Solver's whole study, with its sweep", "family, at n = 3", "one worker, ms", "two, ms", "ratio", "`unseen sweep`, ms", "the most that two cores give");
  for (const family of ["conjunctions", "clauses", "monotone"]) {
    const link = `#/solve?n=3&family=${family}&v=1`;
    const on = (cores) => withPage(async (page) => {
      await page.evaluate((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
      return studied(page, link);
    });
    const rounds = await repeat(3, async () => [await on(1), await on(2)]);
    const [one, two] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    row(`\`${family}\``, one, two, times(one / two), timed("target/release/unseen", "sweep", link).ms, times(median(await repeat(3, twoAtOnce))));
  }
}
