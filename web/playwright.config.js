import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { defineConfig } from "@playwright/test";

const candidates = [
  ...["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  ),
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

export default defineConfig({
  testDir: "tests",
  workers: 2,
  maxFailures: 5,
  forbidOnly: true,
  reporter: "dot",
  expect: { timeout: 15_000 },
  timeout: 60_000,
  use: {
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
    launchOptions: {
      // With none found, Playwright looks for its own download, and says how to get it.
      executablePath: process.env.NOSO_CHROMIUM ?? candidates.find((path) => existsSync(path)),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
