// Playwright drives only its own build of WebKit, so this speaks WebDriver to the system's.
import { spawn } from "node:child_process";
import { test as base, expect } from "./fixtures.js";
import { freePort } from "./server.js";

async function ask(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function drawn(selector) {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector) || document.querySelector(".working progress"));
}

function driver(session, site) {
  const evaluate = (script, ...args) => ask(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  const find = async (using, value) => Object.values(await ask(`${session}/element`, { using, value }))[0];
  const element = async (selector) => `${session}/element/${await find(selector.startsWith("//") ? "xpath" : "css selector", selector)}`;
  const click = async (selector) => ask(`${await element(selector)}/click`, {});
  return {
    evaluate,
    click,
    press: (name) => click(`//button[normalize-space() = "${name}" or @aria-label = "${name}"]`),
    type: async (selector, text) => ask(`${await element(selector)}/value`, { text }),
    text: (selector) => evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector),
    async open(fragment) {
      // A new page each time: in the same one, nothing tells the last link's figure from this one's.
      for (const url of ["about:blank", site.url + fragment]) await ask(`${session}/url`, { url });
      await evaluate(drawn, fragment ? "main :is(.body svg g, .alone .step, .levels, .desk)" : "#door");
    },
  };
}

export const test = base.extend({
  webkit: async ({ site }, use) => {
    base.skip(process.platform !== "linux", "WebKitGTK needs Linux.");
    const port = await freePort();
    const server = `http://127.0.0.1:${port}`;
    const display = ["--server-num", String(port), "--server-args", "-screen 0 1400x900x24"];
    // Compositing without a graphics card would take the cores from the workers.
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const child = spawn("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore", env });
    try {
      await expect(() => fetch(`${server}/status`)).toPass();
      const { sessionId } = await ask(`${server}/session`, { capabilities: { alwaysMatch: { timeouts: { implicit: 60_000, script: 240_000 } } } });
      const session = `${server}/session/${sessionId}`;
      await ask(`${session}/window/rect`, { width: 1280, height: 800 });
      await use(driver(session, site));
      await fetch(session, { method: "DELETE" });
    } finally {
      process.kill(-child.pid);
    }
  },
});
