import { defineConfig } from "vite";

export default defineConfig({
  // Relative paths let any host serve the app from any folder.
  base: "./",
  // An inlined asset would need a looser Content-Security-Policy.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
