import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const WORKER = "worker.js";
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Tells the service worker which files to keep. Each new build thus changes it, which makes browsers update it. */
const listFiles: Plugin = {
  name: "list-files",
  enforce: "post",
  generateBundle(_, bundle) {
    const worker = bundle[WORKER];
    if (worker?.type !== "chunk") throw new Error(`The build has no ${WORKER}.`);
    const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    worker.code = worker.code.replaceAll("BUILT_FILES", JSON.stringify(assets.sort()));
  },
};

export default defineConfig({
  // Relative paths let any host serve the app from any folder.
  base: "./",
  plugins: [listFiles],
  build: {
    // An inlined asset would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: here("index.html"), worker: here("src/worker.ts") },
      // A service worker needs a lasting name, in the folder that it serves.
      output: { entryFileNames: ({ name }) => (name === "worker" ? WORKER : "assets/[name]-[hash].js") },
    },
  },
});
