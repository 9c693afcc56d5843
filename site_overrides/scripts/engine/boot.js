// Gets from nothing to a running rules core: by last visit's snapshot if it is sound, else by a normal start.

import { download, downloadPacked, unpack } from "./download.js";
import { EngineProblem, SCRIPT_REFUSED } from "./problems.js";
import { digest, keep, recallBytes, recallWasm } from "./snapshot-store.js";

// @ts-expect-error The bundler supplies this name, which changes with the file's content.
const WASM_FILE = /** @type {string} */ (ENGINE_WASM_FILE);
const ARCHIVES = ["library.zip.xz", "core.zip.xz"];
// The first roll goes ahead of the work of keeping things for next time.
const KEEP_AFTER_MS = 500;

/** @param {string} name */
export const engineFile = (name) => new URL(`engine/${name}`, location.href);

/**
 * @param {(fraction?: number) => void} onProgress
 * @param {boolean} afresh Trust nothing that the browser has kept.
 */
export async function boot(onProgress, afresh) {
  /** @param {string} name */
  const fetchArchive = (name) => download(engineFile(name), () => onProgress(), afresh ? "reload" : "no-cache");
  const packed = Promise.all(ARCHIVES.map(fetchArchive));
  // Where a snapshot keeps its C functions depends on what the browser supports.
  const edition = packed
    .then((archives) => Promise.all(archives.map(digest)))
    .then((digests) => [WASM_FILE, ...digests, navigator.userAgent].join(" "));

  const [{ Interpreter }, wasm, snapshot, archives] = await Promise.all([
    import("./interpreter.js").catch(() => Promise.reject(new EngineProblem(SCRIPT_REFUSED))),
    compileWasm(onProgress, afresh),
    afresh ? undefined : recallSnapshot(edition),
    packed,
    edition,
  ]);

  /** @param {Parameters<typeof Interpreter.start>[1]} from */
  async function start(from) {
    const python = await Interpreter.start(wasm, from);
    python.call("bridge", "reseed", "");
    return python;
  }

  const restored = snapshot && (await start(snapshot).catch(() => undefined));
  if (restored) return { python: restored, restored: true };

  const [library, core] = await Promise.all(
    archives.map((bytes, index) => unpack(new Blob([bytes]).stream(), ARCHIVES[index])),
  );
  const python = await start({ library, core });
  const parts = Object.entries({ library, core, memory: python.memory() });
  setTimeout(async () => {
    for (const [name, bytes] of parts) keep(name, await edition, bytes);
  }, KEEP_AFTER_MS);
  return { python, restored: false };
}

/** Python's memory, and the unpacked archives that it goes on importing from. @param {Promise<string>} edition */
async function recallSnapshot(edition) {
  const [library, core, memory] = await Promise.all(
    ["library", "core", "memory"].map((name) => recallBytes(name, edition)),
  );
  return library && core && memory && { library, core, memory };
}

/** @param {(fraction: number) => void} onProgress @param {boolean} afresh */
async function compileWasm(onProgress, afresh) {
  const kept = afresh ? undefined : await recallWasm("wasm", WASM_FILE);
  if (kept) return kept;
  const bytes = await downloadPacked(engineFile(WASM_FILE), onProgress, afresh ? "reload" : "default");
  const wasm = await WebAssembly.compile(bytes);
  setTimeout(() => keep("wasm", WASM_FILE, bytes), KEEP_AFTER_MS);
  return wasm;
}
