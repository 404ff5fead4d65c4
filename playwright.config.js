import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/browser/server.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
    // The offline tests turn it on.
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
