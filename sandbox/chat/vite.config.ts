import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { chat: here("index.html"), wallet: here("src/wallet.ts") },
      // The sandbox adds /wallet.js to the app's page by that name.
      output: { entryFileNames: "[name].js" },
    },
  },
});
