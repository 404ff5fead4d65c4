// The Solver and Agnostic rooms against their baselines, and the puzzles and marking against their limits.
import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, repeat, row, table, times, withPage } from "./harness.mjs";

/** Milliseconds from opening a link until the page's text matches, and the worker's memory by then. */
const until = (fragment, pattern) => withPage(async (page) => {
  // The worker's wasm memory is not visible from outside, so its glue is made to report it.
  await page.route("**/start.js", async (route) => {
    const report = "const post = postMessage; self.postMessage = (data) => { post(data); if (self.held) new BroadcastChannel('memory').postMessage(self.held.buffer.byteLength); };";
    const body = (await (await route.fetch()).text()).replace(".catch(", ".then((wasm) => { self.held = wasm.memory; }).catch(");
    await route.fulfill({ contentType: "text/javascript", body: report + body });
  });
  return page.evaluate(async ([fragment, pattern]) => {
    const [channel, start] = [new BroadcastChannel("memory"), performance.now()];
    let bytes = 0;
    channel.onmessage = (event) => { bytes = event.data; };
    location.hash = fragment;
    await window.until(() => new RegExp(pattern).test(document.querySelector(".telling").textContent));
    const ms = performance.now() - start;
    await window.painted();
    return { ms, megabytes: bytes / 1e6 };
  }, [fragment, pattern]);
});

export async function solver() {
  const plain = JSON.parse(execFileSync("cargo", ["bench", "--quiet", "--bench", "plain"], { encoding: "utf8" }));
  const ours = await repeat(3, () => until("#/solve?n=4&family=clauses&v=1", `The optimum is ${plain.optimum}`));
  const ms = median(ours.map((result) => result.ms));
  table("The optimum of `clauses`, n = 4", "optimum", "plain search, native: states", "ms", "Unseen in the browser, ms", "ratio", "MB");
  row(plain.optimum, plain.states, plain.ms, ms, times(plain.ms / ms), ours[0].megabytes);
  table("Further", "family", "n", "to the optimum, ms", "MB");
  for (const family of ["monotone(1)", "monotone"]) {
    const { ms, megabytes } = await until(`#/solve?n=5&family=${family}&v=1`, "The optimum is");
    row(`\`${family}\``, 5, ms, megabytes);
  }
}

export async function agnostic() {
  const query = new URLSearchParams({
    collection: "range(1, i) or from(100)",
    distribution: "0.4 uniform(range(1, 6)) + 0.6 point(7)",
    window: 8,
    sizes: "10.30.100.300.1000.3000.10000",
    trials: 100_000,
    v: 1,
  });
  // Some machines set these to make an old OpenBLAS safe, and they slow a current one down.
  const env = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const rounds = await repeat(5, async () => [
    JSON.parse(execFileSync(process.env.PYTHON, ["benches/baselines/agnostic.py"], { encoding: "utf8", env })).ms,
    (await until(`#/agnostic?${query}`, "Summing")).ms,
  ]);
  const [numpy, ours] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  table("Algorithm 1 by sampling, 7 sizes × 100,000 trials", "NumPy, ms", "Unseen, ms", "ratio");
  row(numpy, ours, times(numpy / ours));
}

export async function puzzles() {
  table("Puzzles, at a quarter of the CPU's speed", "difficulty", "New puzzle: median, ms", "worst of 15", "its first move: median, ms", "worst");
  for (const difficulty of ["Easy", "Medium", "Hard"]) {
    const results = await withPage(async (page) => {
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return repeat(15, () => page.evaluate(async (difficulty) => {
        const press = (name) => window.settled(() => window.button(name).click());
        await window.visit("#/play");
        window.button(difficulty).click();
        await window.painted();
        const deal = await press("New puzzle");
        await press("Hint");
        return { deal, move: await press("Done") };
      }, difficulty));
    });
    const [deals, moves] = ["deal", "move"].map((name) => results.map((result) => result[name]));
    row(difficulty, median(deals), Math.max(...deals), median(moves), Math.max(...moves));
  }
}

export async function marking() {
  table("Marking 1,000 submissions", "assignment", "page, ms", "command line, ms");
  const problems = ["/generate?n=5&language=maxterms(10110,11011)&goal=4&v=1", "/board?goal=5&v=1", "/generate?n=6&language=x1+and+not+x4&generator=conjunction&goal=5&v=1"];
  const keys = problems.map((problem, place) => `problem${place + 1}=${encodeURIComponent(problem)}`).join("&");
  const orders = (student) => [0, 2].map((place) => {
    const rows = execFileSync("target/release/unseen", ["run", `#${problems[place].replace("&v=1", `&adversary=random&seed=${student}&v=1`)}`], { encoding: "utf8" });
    return rows.match(/(?<="printed":")[01]+/g).join(".");
  });
  const answers = Array.from({ length: 1000 }, (_, student) => orders(student));
  for (const [name, more] of [["three problems", ""], ["the same, with variants", "&vary=1"]]) {
    const file = join(mkdtempSync(join(tmpdir(), "unseen-")), "answers.csv");
    const [assignment, inThePage] = await withPage(async (page) => {
      await page.evaluate((link) => window.visit(link), `#/homework?${keys}${more}&mode=mark&v=1`);
      const link = page.url().replace("&mode=mark", "");
      const handIn = ([first, third], student) => link.replace("&v=1", `&id=s${student}&answer1=${first}&answer2=${"e0z2.e0.e1z2.".repeat(1 + student % 9)}e0&answer3=${third}&v=1`);
      writeFileSync(file, `ID,Link\n${answers.map((answer, student) => `s${student},${handIn(answer, student)}`).join("\n")}`);
      const start = performance.now();
      await page.getByLabel("Load the CSV of answers").setInputFiles(file);
      await page.getByText("1,000 rows").waitFor();
      return [link, performance.now() - start];
    });
    const start = performance.now();
    execFileSync("target/release/unseen", ["mark", assignment, file], { maxBuffer: 1e9 });
    row(name, inThePage, performance.now() - start);
  }
}
