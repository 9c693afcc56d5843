// Starts Pyodide's CPython and calls it through the C API. loadPyodide() would add a JavaScript bridge, an event loop
// and a package manager: about a hundred modules to download and import, none of which the rules need.

// @ts-expect-error Pyodide publishes no types for its Emscripten module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

export class Interpreter {
  /** @param {any} runtime Pyodide's Emscripten module. @param {WebAssembly.Exports} exports The wasm's own. */
  constructor(runtime, exports) {
    this.runtime = runtime;
    this.exports = exports;
  }

  /**
   * @param {WebAssembly.Module} wasm
   * @param {{library: Uint8Array, core?: Uint8Array, memory?: Uint8Array}} from Two zips, and what `memory()` gave.
   */
  static async start(wasm, { library, core, memory }) {
    /** @type {WebAssembly.Exports} */
    let exports = {};
    const runtime = await new Promise((resolve, reject) => {
      /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
      const instantiateWasm = (imports, done) => {
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => {
            exports = instance.exports;
            done(instance, wasm);
          })
          .catch(reject);
      };
      /** @param {any} runtime */
      const prepare = ({ FS, ENV }) => {
        FS.mkdirTree("/lib/python3.14/lib-dynload");
        FS.writeFile("/lib/python314.zip", library);
        if (core) FS.writeFile("/lib/core.zip", core);
        ENV.PYTHONPATH = "/lib/core.zip";
      };
      createPyodideModule({
        API: { config: {}, runtimeEnv: {} },
        // Bytecode without columns for its tracebacks is smaller.
        arguments: ["-S", "-X", "utf8", "-X", "no_debug_ranges"],
        noInitialRun: Boolean(memory),
        preRun: [prepare],
        instantiateWasm,
      }).then(resolve, reject);
    });
    const interpreter = new Interpreter(runtime, exports);
    if (memory) interpreter.restore(memory);
    return interpreter;
  }

  /** @param {string} path @param {Uint8Array} bytes */
  writeFile(path, bytes) {
    this.runtime.FS.writeFile(path, bytes);
  }

  /**
   * Calls a Python function that takes a str and gives UTF-8 bytes.
   * @param {string} moduleName @param {string} functionName @param {string | Uint8Array} text Bytes are UTF-8.
   * @returns {string}
   */
  call(moduleName, functionName, text) {
    const c = this.runtime;
    const strings = [moduleName, functionName, text].map((string) => this.#cString(string));
    /** @type {number[]} */
    const references = [];
    /** @param {number} reference */
    const own = (reference) => {
      if (!reference) {
        c._PyErr_Print();
        throw new Error(`Python failed in ${moduleName}.${functionName}`);
      }
      references.push(reference);
      return reference;
    };
    try {
      const module = own(c._PyImport_ImportModule(strings[0]));
      const callable = own(c._PyObject_GetAttrString(module, strings[1]));
      const result = own(c._PyObject_CallOneArg(callable, own(c._PyUnicode_FromString(strings[2]))));
      return c.UTF8ToString(c._PyBytes_AsString(result));
    } finally {
      for (const reference of references) c._Py_DecRef(reference);
      for (const string of strings) c._free(string);
    }
  }

  /** A copy of the memory in use. The C stack is left out: it is large, and idle between calls. */
  memory() {
    const { HEAPU8, HEAPU32, _emscripten_get_sbrk_ptr } = this.runtime;
    const [stackStart, stackEnd] = this.#stack();
    const heap = HEAPU8.subarray(stackEnd, HEAPU32[_emscripten_get_sbrk_ptr() / 4]);
    const copy = new Uint8Array(stackStart + heap.length);
    copy.set(HEAPU8.subarray(0, stackStart));
    copy.set(heap, stackStart);
    return copy;
  }

  /** @param {Uint8Array} memory */
  restore(memory) {
    const [stackStart, stackEnd] = this.#stack();
    // This makes the wasm's memory grow to fit.
    this.runtime._malloc(memory.length - stackStart);
    this.runtime.HEAPU8.set(memory.subarray(0, stackStart));
    this.runtime.HEAPU8.set(memory.subarray(stackStart), stackEnd);
  }

  /** @param {string | Uint8Array} text @returns {number} Its address. */
  #cString(text) {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const address = this.runtime._malloc(bytes.length + 1);
    this.runtime.HEAPU8.set(bytes, address);
    this.runtime.HEAPU8[address + bytes.length] = 0;
    return address;
  }

  /** The stack grows downward, so its end is its lowest address. */
  #stack() {
    return [this.runtime._emscripten_stack_get_end(), this.runtime._emscripten_stack_get_base()];
  }
}
