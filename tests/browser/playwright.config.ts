import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The shell is Chromium without windows and tabs, and takes less of the processor.
  const onPath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.PARLOR_CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("The browser tests need Chromium: put it on PATH, or name it in PARLOR_CHROMIUM.");
  return found;
}

export default defineConfig({
  // Each worker has a sandbox of its own, whose clock its tests move.
  workers: 2,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 40_000 },
  reporter: "list",
  outputDir: "../../test-results",
  use: {
    actionTimeout: 40_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
