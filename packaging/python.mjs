// The browser's Python under Node, able to import this folder's modules.

import { readFileSync } from "node:fs";
import { Interpreter } from "../site_overrides/scripts/engine/interpreter.js";
import { inCheckout, PYODIDE } from "./paths.mjs";

/** With the whole standard library. @param {WebAssembly.Module} wasm */
export async function stockPython(wasm) {
  const python = await Interpreter.start(wasm, { library: readFileSync(`${PYODIDE}/python_stdlib.zip`) });
  addPackagingModules(python);
  return python;
}

/** @param {Interpreter} python */
export function addPackagingModules(python) {
  // This folder is on Python's path already.
  for (const file of ["archives.py", "profiled_games.py", "profiled_python.py"]) {
    python.writeFile(`/lib/python3.14/lib-dynload/${file}`, readFileSync(inCheckout(`packaging/${file}`)));
  }
}
