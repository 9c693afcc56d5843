// Builds dist/engine/. Each step of archives.py runs in a fresh Pyodide, and only when what it reads has changed.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { DIST, inCheckout, PROFILE, PYODIDE, RUNTIME, WASM_CALLERS } from "./paths.mjs";
import { stockPython } from "./python.mjs";

const SCRIPTS = inCheckout("site_overrides/scripts/engine");
const CACHE = process.env.ROLLBOOK_PACKING_CACHE ?? inCheckout("node_modules/.cache/rollbook");

const RECIPE = [`${PYODIDE}/package.json`, inCheckout("packaging/archives.py"), ...WASM_CALLERS];

/** Gives the name of the wasm's first part, and the script to bundle in place of Pyodide's. */
export async function buildEngine() {
  const trimmers = ["packaging/wasm.mjs", "packaging/runtime.mjs"].map(inCheckout);
  const wasm = await cached("wasm", [...RECIPE, ...trimmers, PROFILE]);
  for (const output of [wasm, ...(await buildArchives())]) {
    cpSync(output, `${DIST}/engine`, { recursive: true, filter: (path) => !path.endsWith(RUNTIME) });
  }
  const wasmFile = readdirSync(wasm).find((name) => name.endsWith(".wasm.xz"));
  return { wasmFile, runtime: readFileSync(`${wasm}/${RUNTIME}`, "utf8") };
}

/** Gives the folders that hold them. */
export async function buildArchives() {
  const core = [inCheckout("generator/rollbook/rules"), inCheckout("catalogs")].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".py"))
      .sort()
      .map((path) => `${folder}/${path}`),
  );
  return [await cached("library", RECIPE), await cached("core", [...RECIPE, ...core, `${SCRIPTS}/bridge.py`])];
}

/** The folder that holds a step's output. @param {string} step @param {string[]} inputs */
async function cached(step, inputs) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input.slice(inCheckout("").length)).update(readFileSync(input));
  const output = `${CACHE}/${step}-${hash.digest("hex").slice(0, 16)}`;
  if (existsSync(output)) return output;

  console.log(`Packing the engine's ${step}…`);
  mkdirSync(CACHE, { recursive: true });
  const unfinished = mkdtempSync(`${output}-`);
  await runStep(step, unfinished);
  if (existsSync(output)) rmSync(unfinished, { recursive: true });
  else renameSync(unfinished, output);
  return output;
}

/** @param {string} step @param {string} output */
async function runStep(step, output) {
  // Binaryen takes a second to load.
  if (step === "wasm") (await import("./wasm.mjs")).splitWasm(output);
  const wasm = await WebAssembly.compile(readFileSync(`${PYODIDE}/pyodide.asm.wasm`));
  const python = await stockPython(wasm);
  const { FS } = python.runtime;
  for (const [mountPoint, root] of Object.entries({ "/checkout": inCheckout(""), "/output": output })) {
    FS.mkdir(mountPoint);
    FS.mount(FS.filesystems.NODEFS, { root }, mountPoint);
  }
  python.call("archives", step, "/output");
}
