// Cuts Pyodide's script down to what the trimmed wasm and our own code can reach. The whole of it serves any extension
// module, with OpenGL, SDL and audio, and a browser would parse all that at every start.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { WASM_CALLERS } from "./paths.mjs";

/** Gives a module with the same default export. @param {WebAssembly.Module} wasm */
export function trimmedRuntime(wasm) {
  const [whole, ...callers] = WASM_CALLERS.map((file) => readFileSync(file, "utf8"));
  const imported = new Set(WebAssembly.Module.imports(wasm).map(({ name }) => name));
  const exported = new Set(WebAssembly.Module.exports(wasm).map(({ name }) => name));
  const read = new Set([
    ...(whole.match(/(?<=\.)\w+|(?<=Module\[")\w+(?="\](?!=[^=]))/g) ?? []),
    ...(callers.join("").match(/\w+/g) ?? []),
  ]);
  /** @param {string} entry */
  const isImported = (entry) => imported.has(entry.split(":")[0]);

  // Each of these keeps alive what it names, so esbuild could drop nothing.
  /** @type {[RegExp, (found: string, part: string) => string][]} */
  const listings = [
    [/(?<=var wasmImports=\{)[^}]*/g, (entries) => entries.split(",").filter(isImported).join()],
    [/(?<=[;}])Module\["(\w+)"\]=\w+;/g, (line, name) => (read.has(name) ? line : ";")],
    [/Module\["(\w+)"\]=(?=wasmExports)/g, (start, name) => (read.has(name) ? start : "")],
    [/\w+=wasmExports\["(\w+)"\];/g, (line, name) => (exported.has(name) ? line : "")],
    // Only an extension module needs a signature, or the scope that a direct eval() gives.
    [/(?<=[;}])\w+\.sig="\w+";/g, () => ";"],
    [/\beval\(/g, () => "(0,eval)("],
  ];
  let body = expect(whole, /(?<=^async function \w+\(moduleArg=\{\}\)\{).*(?=return moduleRtn\}export default)/s)[0];
  for (const [pattern, replacement] of listings) {
    expect(body, pattern);
    body = body.replace(pattern, replacement);
  }
  // esbuild drops only what is unused at the top level.
  const { code } = transformSync(`${body};made=moduleRtn`, { format: "esm", treeShaking: true });
  return `export default async function (moduleArg) {\nlet made;\n${code}\nreturn made;\n}\n`;
}

/** @param {string} script @param {RegExp} pattern */
function expect(script, pattern) {
  const found = script.match(pattern);
  if (!found) throw new Error(`This Pyodide's script has nothing like ${pattern}. Update packaging/runtime.mjs.`);
  return found;
}
