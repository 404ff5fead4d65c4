// The README's first command, as a newcomer runs it: `./dev serve`, and then a game in the page that it serves.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium, expect } from "@playwright/test";
import { CHROMIUM, freePort } from "./browser/server.js";

/** Git for Windows turns line endings into CRLF unless the project says otherwise. */
function checkLineEndings() {
  const folder = mkdtempSync(join(tmpdir(), "unseen-"));
  execFileSync("git", ["-c", "core.autocrlf=true", "checkout-index", "--all", `--prefix=${folder}/`]);
  for (const file of ["dev", "tools/toolchain.sh", "Cargo.lock", "tests/frozen-links.jsonl"]) {
    assert(!readFileSync(join(folder, file), "utf8").includes("\r"), `${file} has CRLF`);
  }
  rmSync(folder, { recursive: true });
}

async function untilServed(url, server) {
  const deadline = Date.now() + 40 * 60_000;
  while (!(await fetch(url).then((response) => response.ok, () => false))) {
    assert(server.exitCode === null && Date.now() < deadline, "./dev serve did not come to serve the page");
    await setTimeout(1000);
  }
}

async function play(url) {
  const browser = await chromium.launch(CHROMIUM);
  try {
    const page = await browser.newPage();
    await page.goto(`${url}#/generate`);
    await page.getByLabel("Language", { exact: true }).fill("(x1 and x2) or (x3 and x4)");
    await page.keyboard.press("Enter");
    for (let word = 0; word < 7; word++) await page.getByRole("button", { name: "Step", exact: true }).click();
    await expect(page.getByRole("status")).toContainText("Game over");
  } finally {
    await browser.close();
  }
}

checkLineEndings();
const port = await freePort();
const url = `http://127.0.0.1:${port}/`;
const server = spawn("./dev", ["serve", "--port", port], { detached: true, stdio: ["ignore", "inherit", "pipe"] });
// After a failed build Trunk would wait for a change, and serve nothing.
server.stderr.on("data", (text) => {
  process.stderr.write(text);
  if (/^error(\[\w+\])?: /m.test(text)) process.kill(-server.pid);
});
server.on("exit", () => { server.exitCode ??= 1; });
try {
  await untilServed(url, server);
  await play(url);
  console.log("first-run: 1 passed, 0 failed");
} finally {
  if (server.exitCode === null) process.kill(-server.pid);
}
