// Packs Pyodide's wasm as two files: a first part that runs ordinary Python, and the rest, which few rolls need.
//
// Each is as long as the whole, with zeros where the other has its bytes. A function of zeros is valid and traps when
// it is called, so the first part runs by itself, and the worker knows from a trap that it needs the rest.
// wasm-profile.txt says which functions are in the first part.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { PROFILE, PYODIDE, RUNTIME, WASM_CALLERS } from "./paths.mjs";
import { trimmedRuntime } from "./runtime.mjs";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const RAN = "ran ";
// A function this short costs less to send than the risk of needing it.
const SHORT_FUNCTION_BYTES = 200;
const { Features } = binaryen;
const FEATURES =
  Features.ExceptionHandling |
  Features.ReferenceTypes |
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.SignExt |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.Multivalue;

/** Writes the two files into a folder, with the script that runs them. @param {string} output */
export function splitWasm(output) {
  const whole = trimmedWasm();
  const [madeFrom, ...lines] = readFileSync(PROFILE, "utf8").split("\n");
  if (madeFrom !== digest(whole)) {
    throw new Error("The wasm has changed. Run `make wasm-profile`, and see docs/manual/engine.md for what to check.");
  }
  const hasRun = lines.join("");
  const rest = new Uint8Array(whole.length);
  for (const [index, [start, end]] of functionBodies(whole).entries()) {
    // The last byte ends the function, so it stays.
    if (hasRun[index] === "0" && end - start > SHORT_FUNCTION_BYTES) rest.set(whole.subarray(start, end - 1), start);
  }
  const first = whole.map((byte, at) => byte ^ rest[at]);
  const name = `${output}/pyodide-${digest(first)}`;
  writeFileSync(`${name}.wasm`, first);
  writeFileSync(`${name}.wasm-rest`, rest);
  writeFileSync(`${output}/${RUNTIME}`, trimmedRuntime(new WebAssembly.Module(first)));
}

/** Records which functions run. @param {(wasm: WebAssembly.Module) => Promise<Record<string, any>[]>} work Gives exports. */
export async function writeProfile(work) {
  const whole = trimmedWasm();
  const runs = await work(new WebAssembly.Module(withFlags(whole)));
  const hasRun = functionBodies(whole).map((_, index) => Math.max(...runs.map((flags) => flags[RAN + index].value)));
  writeFileSync(PROFILE, `${digest(whole)}\n${hasRun.join("").replace(/.{1,120}/g, "$&\n")}`);
}

/** Some 7,000 functions are exported only for compiled extension modules, and each costs a moment at every start. */
function trimmedWasm() {
  const scripts = WASM_CALLERS.map((file) => readFileSync(file, "utf8")).join("");
  // This function of Emscripten's names every export, and so does one declaration.
  const calling = scripts.replace(/function assignWasmExports\(wasmExports\)\{[^}]*\}/, "");
  if (calling === scripts) throw new Error("This Pyodide lists its exports in a new way. Update packaging/wasm.mjs.");
  /** @param {string} name */
  const bare = (name) => name.replace(/^_+/, "");
  /** @type {Map<string, number>} */
  const mentions = new Map();
  for (const word of calling.match(/\w+/g) ?? []) mentions.set(bare(word), (mentions.get(bare(word)) ?? 0) + 1);

  return rewritten(readFileSync(`${PYODIDE}/pyodide.asm.wasm`), (module) => {
    const exported = range(module.getNumExports()).map((at) => binaryen.getExportInfo(module.getExportByIndex(at)));
    for (const { name, kind } of exported) {
      if (kind === binaryen.ExternalFunction && (mentions.get(bare(name)) ?? 0) < 2) module.removeExport(name);
    }
    module.runPasses(["remove-unused-module-elements"]);
  });
}

/** A copy in which each function sets an exported flag when it runs. @param {Uint8Array} wasm */
function withFlags(wasm) {
  return rewritten(wasm, (module) => {
    const all = range(module.getNumFunctions()).map((at) => module.getFunctionByIndex(at));
    for (const [index, each] of all.filter((each) => binaryen.getFunctionInfo(each).body).entries()) {
      const { body, results } = binaryen.getFunctionInfo(each);
      const flag = RAN + index;
      module.addGlobal(flag, binaryen.i32, true, module.i32.const(0));
      module.addGlobalExport(flag, flag);
      // @ts-expect-error Binaryen's types leave this class out.
      binaryen.Function.setBody(
        each,
        module.block(null, [module.global.set(flag, module.i32.const(1)), body], results),
      );
    }
  });
}

/** @param {Uint8Array} wasm @param {(module: binaryen.Module) => void} change */
function rewritten(wasm, change) {
  const module = binaryen.readBinary(wasm);
  module.setFeatures(FEATURES);
  change(module);
  const bytes = new Uint8Array(module.emitBinary());
  module.dispose();
  return bytes;
}

/** Where each function's code starts and ends. @param {Uint8Array} wasm */
function functionBodies(wasm) {
  let at = HEADER_BYTES;
  /** Unsigned LEB128: seven bits a byte, lowest first. @returns {number} */
  const number = () => (wasm[at] < 0x80 ? wasm[at++] : wasm[at++] - 0x80 + number() * 0x80);
  const sized = () => {
    const length = number();
    at += length;
    return [at - length, at];
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  [at] = sized();
  return range(number()).map(sized);
}

/** @param {number} length */
const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {Uint8Array} bytes */
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 8);
