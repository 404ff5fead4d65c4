// A user's generator in Python, against a plain search under CPython.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { medians, repeat, row, table, times, withPage } from "./harness.mjs";

const file = (name) => `static/templates/${name}.py`;
const coded = (keys, name) => `#/${keys}&code=${encodeURIComponent(readFileSync(file(name), "utf8"))}&v=1`;

/** Milliseconds from opening a link until the sentence matches, once the interpreter has been fetched. */
const until = (fragment, pattern) => withPage((page) => page.evaluate(async ([first, fragment, pattern]) => {
  const open = async (fragment, pattern) => {
    const start = performance.now();
    location.hash = fragment;
    await window.until(() => new RegExp(pattern).test(document.querySelector(".telling")?.textContent));
    return performance.now() - start;
  };
  return { first: await open(first, "Your code outputs"), page: await open(fragment, pattern) };
}, [coded("generate?n=2&language=x1&generator=code", "starter"), fragment, pattern]));

function commandLine(link) {
  const start = performance.now();
  execFileSync("target/release/unseen", ["run", link]);
  return performance.now() - start;
}

export async function code() {
  table("A user's code", "work", "CPython, ms", "page, ms", "ratio", "command line, ms");
  const run = coded("generate?n=10&language=x1+or+x2&generator=code&at=768", "monotone");
  const played = medians(await repeat(5, async () => ({ ...(await until(run, "Game over")), native: commandLine(run) })));
  row("the first use, from this machine's server", "", played.first, "", "");
  row("Theorem 5 on `x1 or x2`, n = 10", "", played.page, "", played.native);

  const solve = coded("solve?n=3&family=monotone", "monotone");
  const { plain, page, native } = medians(await repeat(5, async () => {
    const { mistakes, ms } = JSON.parse(execFileSync(process.env.PYTHON, ["benches/baselines/orders.py", file("monotone")]));
    return { plain: ms, ...(await until(solve, `makes ${mistakes} mistakes at worst`)), native: commandLine(solve) };
  }));
  row("its worst case on `monotone`, n = 3", plain, page, times(plain / page), native);

  const wide = coded("solve?n=4&family=clauses", "starter");
  row("the starter's on `clauses`, n = 4", "", (await until(wide, "at worst")).page, "", commandLine(wide));
}
