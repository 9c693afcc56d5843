// What the worker must know about the browser before it starts Python.

import { _ } from "../language.js";

const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** Why WebAssembly cannot run here, if it cannot. */
export function wasmObstacle() {
  if (typeof WebAssembly === "undefined") return _("WebAssembly is turned off in this browser.");
  try {
    new WebAssembly.Module(EMPTY_WASM);
    return undefined;
  } catch {
    return _("This site's Content-Security-Policy forbids WebAssembly. It needs 'wasm-unsafe-eval' in script-src.");
  }
}

/**
 * CPython calls C functions through a small WebAssembly GC module that crashes the tab on some releases of iOS 18, and
 * through JavaScript if that module won't compile. This Pyodide has no guard of its own, and a worker cannot tell an
 * iPad from a Mac, for it lacks `maxTouchPoints`. So every WebKit browser takes the JavaScript way.
 */
export function avoidWebKitCrash() {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw new WebAssembly.CompileError();
      return new Module(bytes);
    },
  });
}
