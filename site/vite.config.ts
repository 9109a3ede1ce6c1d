import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { browsers } from "./build/browsers.ts";
import { hosting } from "./build/hosting.ts";
import { siteModule } from "./build/module.ts";
import { offlineFile } from "./build/offline-file.ts";
import { quizFile } from "./build/quiz-file.ts";
import { scriptsAsText } from "./build/scripts.ts";

export default defineConfig({
  base: "./",
  resolve: { alias: { "gistmark/internal": fileURLToPath(new URL("../wasm/js/internal.ts", import.meta.url)) } },
  plugins: [siteModule(), scriptsAsText(), quizFile(), hosting(), offlineFile()],
  // The offline file takes one script, one style sheet and the marker's two files, so all else goes inside those.
  // Import a Web Worker with "?worker&inline": only a classic worker from a Blob starts from file://.
  worker: { format: "iife", plugins: () => [siteModule()], rolldownOptions: { checks: { bundlerTimings: false } } },
  build: {
    target: browsers,
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: (path) => !/\.(wasm|bin)$/.test(path),
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: false } },
  },
});
