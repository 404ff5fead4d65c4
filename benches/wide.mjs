// Every feature, on small and large inputs, through the page and the command line.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { row, table, withPage } from "./harness.mjs";

let state = 2027;
const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const word = (n) => many(n, () => below(2)).join("");
const equation = () => `${many(64, (i) => `x${i + 1}`).filter(() => below(2)).join(" xor ")} = 0`;
const clause = (first) => `(${many(3, () => `${below(2) ? "not " : ""}x${first + below(9)}`).join(" or ")})`;
const tree = (depth, first) => (depth === 0 ? String(below(3) > 0) : `if x${first + below(4)} then (${tree(depth - 1, first + 4)}) else (${tree(depth - 1, first + 4)})`);
const polynomial = () => many(30, () => `(${many(4, () => `x${1 + below(16)}`).join(" and ")})`).join(" xor ");
const link = (room, keys) => `#/${room}?${new URLSearchParams({ ...keys, v: 1 })}`;
const generate = (keys) => link("generate", keys);

const LINKS = {
  "a small formula": generate({ language: "(x1 and x2) or (x3 and x4)" }),
  "30 maxterms, n = 64, 10⁵ moments": generate({ language: `maxterms(${many(30, () => word(64))})`, at: 1e5 }),
  "12 equations, `affine`, 10⁵ moments": generate({ n: 64, language: many(12, equation).join(" and "), generator: "affine", at: 1e5 }),
  "a CNF of 110 clauses, `random` order, 10⁵ moments": generate({ n: 64, language: many(110, (i) => clause(1 + (i >> 1))).join(" and "), adversary: "random", at: 1e5 }),
  "a tree of 256 leaves, `bottom-up`, 10⁵ moments": generate({ n: 40, language: tree(8, 1), adversary: "bottom-up", at: 1e5 }),
  "a threshold with 64 weights to 1,000": generate({ language: `${many(64, (i) => `${1 + ((i * 7919) % 1000)}x${i + 1}`).join(" + ")} >= 16000`, at: 1000 }),
  "a formula that explodes, refused": generate({ language: many(32, (i) => `(x${i + 1} and x${i + 33})`).join(" or ") }),
  "`dictionary`, n = 64, 10⁶ moments": generate({ n: 64, language: "x1 or x2", adversary: "dictionary", at: 1e6 }),
  "`spiteful` against three, n = 20": generate({ n: 20, language: "x1", versus: "stubborn.conjunction", adversary: "spiteful", at: 2 ** 19 }),
  "`random` generator, n = 18": generate({ n: 18, language: "x1 or x2", generator: "random", at: 196_608 }),
  "`weights`, 59,049 languages": generate({ n: 10, language: "x1 and x2", generator: "weights", family: "conjunctions", at: 256 }),
  "`optimal`, `monotone`, n = 4": generate({ n: 4, language: "x1 or x2", generator: "optimal", family: "monotone", at: 12 }),
  "`worst`, `x1`, n = 5": generate({ n: 5, language: "x1", adversary: "worst", at: 16 }),
  "a link of 1 MB: 15,000 words": generate({ n: 64, language: "true", words: many(15_000, () => word(64)).join(".") }),
  "a game of 10⁴ steps": link("board", { moves: many(1e4, () => "e1z1").join(".") }),
  "a game of 10⁵ steps": link("board", { moves: many(1e5, () => "e1z1").join(".") }),
  "a game of 1 MB: 300,000 steps": link("board", { zeros: 1e6, moves: many(3e5, () => "e1").join(".") }),
  "a run at n = 64 as a game, 32,768 steps": link("board", { run: "n=64&language=x1" }),
  "a family of 400 formulas, n = 16": generate({ n: 16, language: "x1", generator: "weights", family: `x1;${many(400, polynomial).join(";")}` }),
  "a family past the limit, refused": link("solve", { n: 4, family: "trees(16)" }),
  "`optimal` past the limit, refused": generate({ n: 5, language: "x1", generator: "optimal", family: "clauses" }),
  "the Solver on `trees(4)`, n = 3, with the page's sweep": link("solve", { n: 3, family: "trees(4)" }),
  "`multiples(i)`, 1,000 rounds": link("limit", { collection: "multiples(i)", target: 6, rounds: 1000, at: 1000 }),
  "`from(i)`, 2,000 rounds": link("limit", { collection: "from(i)", target: 1900, rounds: 2000, at: 2000 }),
  "periods of 10⁶, 2,000 rounds": link("limit", { collection: "multiples(2) or multiples(499979); multiples(3) or multiples(333331); all", target: 3, rounds: 2000 }),
  "a law with a period of 10⁶, and a sample of 10⁶": link("agnostic", { task: "generate", collection: "all; multiples(2)", distribution: "geometric(multiples(2) or multiples(499979), 0.0001)", at: 1e6 }),
  "`witness` on `from(i)`, under 10,000 numbers": link("agnostic", { task: "generate", collection: "from(i)", distribution: "uniform(range(1,10000))" }),
  "curves for an endless collection": link("agnostic", { example: "settles" }),
  "curves to n = 10⁶, and a sample of 10⁶": link("agnostic", { example: "witness", sizes: "10.1000.1000000", at: 1e6 }),
};

const pressed = (name) => `button(${JSON.stringify(name)}).click()`;
const exported = (name) => `${pressed("Export")}; await painted(); ${pressed(name)}; await until(idle)`;

const listed = `${pressed("More")}; await painted(); const files = new DataTransfer(), input = document.querySelector("[type=file]");
  files.items.add(new File(Array(999).fill(new Blob(["1234\\n77\\n".repeat(1000)])), "a.csv")); input.files = files.files; input.dispatchEvent(new Event("change", { bubbles: true }));
  await new Promise((done) => setTimeout(done, 300)); ${pressed("Use as the distribution")}; await until(() => !document.querySelector(".sheet"))`;

const ACTIONS = {
  "a hint towards 16": [link("board", { goal: 16 }), pressed("Hint")],
  "Show me, 16": [link("board", { goal: 16 }), `${pressed("Show me")}; await painted(); ${pressed("Pause")}`],
  "a step in a game of 10⁵": [link("board", { moves: many(1e5, () => "e1z1").join("."), at: 99_000 }), pressed("Step")],
  "a step in a sample of 10⁶": [link("agnostic", { example: "witness", at: 999_990 }), pressed("Step")],
  "a list file of 8 MB, with a pause of 300 ms": [link("agnostic", { example: "settles" }), listed],
  "Back at moment 10⁷, n = 24": [generate({ n: 24, language: "atleast(5)", at: 1e7 }), pressed("Back")],
  "a run at n = 64 to the board": [generate({ n: 64, language: "x1", at: 30_000 }), pressed("To the board")],
  "a step at round 1,000": [link("limit", { collection: "multiples(i)", target: 6, rounds: 1001, at: 999 }), pressed("Step")],
  "SVG of the lattice": ["#/generate?example=majority&v=1", exported("Boolean lattice as SVG")],
  "TikZ of the Hasse diagram, n = 12": ["#/generate?example=threshold-12&v=1", exported("Hasse diagram as TikZ")],
  "Beamer overlays": ["#/generate?example=majority&v=1", exported("Boolean lattice as Beamer overlays")],
  "SVG of the map, n = 20": ["#/generate?example=million&v=1", exported("Map as SVG")],
  "CSV of 10⁶ moments": ["#/generate?example=million&v=1", exported("Data as CSV")],
};

const variable = () => `x${1 + below(64)}`;
const scattered = (depth) => (depth === 0 ? String(below(2)) : `if ${variable()} then (${scattered(depth - 1)}) else (${scattered(depth - 1)})`);
const monotone = (count, width) => many(count, () => `(${many(width, variable).join(" or ")})`).join(" and ");
const nearby = (count, band) => many(count, (i) => `(${many(4, () => `x${1 + (i % (65 - band)) + below(band)}`).join(" or ")})`).join(" and ");
const equations = (count) => many(count, equation).join(" and ");
const MONOTONE = ["dictionary", "top-down"];
const AFFINE = ["dictionary", "random"];

const CLASSES = {
  "60 maxterms": [`maxterms(${many(60, () => word(64))})`, MONOTONE],
  "1,000 maxterms": [`maxterms(${many(1000, () => word(64))})`, MONOTONE],
  "32 crossed pairs": ["(x1 or x33) and ... and (x32 or x64)", MONOTONE],
  "a monotone CNF of 100 clauses of 2": [monotone(100, 2), MONOTONE],
  "a monotone CNF of 2,000 clauses of 4": [monotone(2000, 4), MONOTONE],
  "a tree of 2,048 leaves": [scattered(11), MONOTONE],
  "17 equations": [equations(17), AFFINE],
  "32 equations": [equations(32), AFFINE],
  "48 equations": [equations(48), AFFINE],
  "200 maxterms": [`maxterms(${many(200, () => word(64))})`, MONOTONE],
  "a monotone CNF of 300 clauses of 4 nearby variables": [nearby(300, 24), MONOTONE],
};

function commandLine(fragment) {
  const moments = new URLSearchParams(fragment.split("?")[1]).get("at");
  const start = performance.now();
  spawnSync("target/release/unseen", ["run", "-", ...(moments ? ["--moments", moments] : [])], { input: fragment, stdio: ["pipe", "ignore", "ignore"] });
  return performance.now() - start;
}

async function firstLine(fragment) {
  const start = performance.now();
  const child = spawn("target/release/unseen", ["run", "-", "--moments", "1"]);
  child.stdin.end(fragment);
  await once(child.stdout, "data");
  child.kill();
  return performance.now() - start;
}

const timed = (before, action, isRefused = false) => withPage(async (page) => {
  if (before) await page.evaluate(`visit(${JSON.stringify(before)}).then(() => new Promise((done) => setTimeout(done, 300))).then(() => { longest = 0; })`);
  await page.evaluate(`window.act = async () => { ${action} }; 0`);
  // Handing the page a long link is the measuring's own long task.
  await page.waitForTimeout(100);
  const ms = await page.evaluate("longest = 0; new Promise(setTimeout).then(() => settled(act))");
  await page.waitForTimeout(600);
  if (await page.evaluate("!crashed.hidden")) throw new Error("The page crashed.");
  if (!isRefused && (await page.locator(".problem").count())) throw new Error(await page.locator(".problem").textContent());
  return [ms, (await page.evaluate("longest")) || "–"];
});

export async function wide() {
  table("Every feature", "work", "page, ms", "a task over 50 ms without progress", "command line, ms");
  for (const [name, fragment] of Object.entries(LINKS)) row(name, ...(await timed(null, `location.hash = ${JSON.stringify(fragment)}`, name.endsWith("refused"))), commandLine(fragment));
  for (const [name, [before, action]] of Object.entries(ACTIONS)) row(name, ...(await timed(before, action)), "");
}

export async function classes() {
  table("The theorems' classes at n = 64", "language", "adversary", "the first moment: page, ms", "command line, ms", "10⁴ moments: page, ms", "command line, with the bound, ms");
  for (const [name, [language, adversaries]] of Object.entries(CLASSES)) {
    for (const adversary of adversaries) {
      const cells = [];
      for (const at of [1, 1e4]) {
        const fragment = generate({ n: 64, language, adversary, generator: adversaries === AFFINE ? "affine" : "monotone", at });
        const [ms] = await timed(null, `location.hash = ${JSON.stringify(fragment)}; await until(() => document.querySelector("[type=range]").value === "${at}")`);
        cells.push(ms, at === 1 ? await firstLine(fragment) : commandLine(fragment));
      }
      row(name, `\`${adversary}\``, ...cells);
    }
  }
}
