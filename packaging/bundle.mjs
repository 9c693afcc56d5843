// Builds site_overrides/dist/: scripts, styles, icons, the engine and the license notices.

import { rm } from "node:fs/promises";
import { build } from "esbuild";
import { buildEngine } from "./engine.mjs";
import { drawIcons } from "./icons.mjs";
import { buildLooks } from "./looks.mjs";
import { writeNotices } from "./notices.mjs";
import { DIST, inCheckout } from "./paths.mjs";
import { oneSharedChunk } from "./shared_chunk.mjs";
import { buildStemmers } from "./stemmers.mjs";

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: inCheckout("site_overrides"),
  outdir: DIST,
  bundle: true,
  minify: true,
  charset: "utf8",
  // docs/manual/browser-tests.md says what sets each of these.
  target: ["chrome123", "firefox128", "safari17.5", "ios17.5"],
  metafile: true,
  legalComments: "none",
  logLevel: "warning",
};

await rm(DIST, { recursive: true, force: true });
const { wasmFile, runtime } = await buildEngine();
const bundles = await Promise.all([
  build({
    ...shared,
    entryPoints: { worker: "scripts/engine/worker.js" },
    format: "esm",
    define: { ENGINE_WASM_FILE: JSON.stringify(wasmFile) },
    // Left apart, so that the downloads begin without waiting for it.
    external: ["./interpreter.js"],
  }),
  build({
    ...shared,
    entryPoints: { interpreter: "scripts/engine/interpreter.js" },
    format: "esm",
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    plugins: [
      {
        name: "runtime",
        setup: ({ onLoad }) => onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents: runtime })),
      },
    ],
  }),
  build({
    ...shared,
    entryPoints: { app: "scripts/app.js" },
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    plugins: [oneSharedChunk(inCheckout("site_overrides/scripts/app.js"))],
  }),
  build({ ...shared, entryPoints: { search: "scripts/search/worker.js" }, format: "iife" }),
  build({
    ...shared,
    entryPoints: { early: "scripts/early.js", "service-worker": "scripts/offline/service-worker.js" },
    format: "iife",
  }),
  build({
    ...shared,
    entryPoints: { app: "styles/app.css", play: "styles/play.css" },
    loader: { ".woff2": "file", ".svg": "dataurl" },
    assetNames: "fonts/[name]-[hash]",
  }),
  buildLooks(shared),
  buildStemmers(shared),
]);
await drawIcons();
writeNotices(bundles);
// Pyodide leaves a message port open, which would keep Node waiting.
process.exit();
