import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

const address = `127.0.0.1:${process.env.GIAS_TEST_PORT ?? 8931}`;
const folder = join(tmpdir(), `gias-browser-tests-${address.replace(":", "-")}`);

export default defineConfig({
  // The journeys share one register, and some change its rules.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://${address}`,
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" },
  },
  projects: [
    // First, while the demo is as a newcomer finds it.
    { name: "readme", testMatch: "readme.spec.ts" },
    { name: "with scripts", testMatch: ["journeys.spec.ts", "tasks.spec.ts", "plans.spec.ts", "forms.spec.ts", "scripts.spec.ts", "maps.spec.ts"] },
    { name: "without scripts", testMatch: "journeys.spec.ts", use: { javaScriptEnabled: false } },
    { name: "accessibility", testMatch: "accessibility.spec.ts" },
  ],
  webServer: {
    command: `rm -rf '${folder}-demo' && exec ../../bin/gias --data-dir '${folder}' demo --scale 0.02 --addr ${address}`,
    env: { REDIS_URL: "", GIAS_MAP_TILES_URL: "" },
    url: `http://${address}/readyz`,
    timeout: 300_000,
    // Given a port, the tests use a demo that is already running there.
    reuseExistingServer: process.env.GIAS_TEST_PORT !== undefined,
    gracefulShutdown: { signal: "SIGTERM", timeout: 30_000 },
  },
});
