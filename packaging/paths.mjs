import { fileURLToPath } from "node:url";

/** The absolute path of a file or folder in the checkout. @param {string} path */
export const inCheckout = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const DIST = inCheckout("site_overrides/dist");
export const PYODIDE = inCheckout("node_modules/pyodide");
export const PROFILE = inCheckout("packaging/wasm-profile.txt");
export const RUNTIME = "pyodide.asm.mjs";
export const WASM_CALLERS = [`${PYODIDE}/${RUNTIME}`, inCheckout("site_overrides/scripts/engine/interpreter.js")];
