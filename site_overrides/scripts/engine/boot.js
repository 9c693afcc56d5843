// Gets from nothing to a running rules core: by an earlier visit's snapshot if it is sound, else by a normal start.

import { languageForCore } from "../language.js";
import { download, downloadPacked, unpack } from "./download.js";
import { EngineProblem, SCRIPT_REFUSED } from "./problems.js";
import { digest, keep, recallBytes, recallWasm } from "./snapshot-store.js";

// @ts-expect-error The bundler supplies this name, which changes with the file's content.
const WASM_FILE = /** @type {string} */ (ENGINE_WASM_FILE);
const ARCHIVES = ["library.zip.xz", "core.zip.xz"];
// The first roll goes ahead of the work of keeping things for next time.
export const KEEP_AFTER_MS = 500;
// Reading a larger snapshot back would take longer than it saves.
const MOST_SNAPSHOT_BYTES = 48_000_000;

/** @param {string} name */
export const engineFile = (name) => new URL(`engine/${name}`, location.href);

/**
 * @typedef {object} Start
 * @property {(fraction?: number) => void} onProgress
 * @property {() => void} onWasm Called when the largest download is over, and the link is free for others.
 * @property {boolean} afresh Trust nothing that the browser has kept.
 * @property {boolean} whole Use the rest of the wasm too. packaging/wasm.mjs says how it is split.
 */

/** @param {Start} options */
export async function boot(options) {
  const { onProgress, afresh } = options;
  /** @param {string} name */
  const fetchArchive = (name) => download(engineFile(name), () => onProgress(), afresh ? "reload" : "no-cache");
  const packed = Promise.all(ARCHIVES.map(fetchArchive));
  const language = languageForCore();
  // Where a snapshot keeps its C functions depends on what the browser supports.
  const edition = packed
    .then((archives) => Promise.all([...archives, new TextEncoder().encode(language ?? "")].map(digest)))
    .then((digests) => [WASM_FILE, ...digests, navigator.userAgent].join(" "));
  const snapshot = afresh ? undefined : recallSnapshot(edition);
  const unpacked = async () =>
    Promise.all((await packed).map((bytes, index) => unpack(new Blob([bytes]).stream(), ARCHIVES[index])));

  const [{ Interpreter }, wasm, kept, fresh] = await Promise.all([
    import("./interpreter.js").catch(() => Promise.reject(new EngineProblem(SCRIPT_REFUSED))),
    compileWasm(options),
    snapshot,
    Promise.resolve(snapshot).then((kept) => (kept ? undefined : unpacked())),
    edition,
  ]);

  /** @param {{library: Bytes, core: Bytes, memory?: Bytes}} from */
  async function start(from) {
    const interpreter = await Interpreter.start(wasm, from);
    interpreter.call("bridge", "resume", "");
    if (language && !from.memory) interpreter.call("bridge", "set_language", language);
    const keepSnapshot = async () => {
      const memory = interpreter.memory();
      if (memory.length > MOST_SNAPSHOT_BYTES) return;
      const parts = from.memory ? { memory } : { ...from, memory };
      for (const [name, bytes] of Object.entries(parts)) keep(name, await edition, bytes);
    };
    return { interpreter, restored: Boolean(from.memory), keepSnapshot };
  }

  const restored = kept && (await start(kept).catch(() => undefined));
  if (restored) return restored;
  const [library, core] = fresh ?? (await unpacked());
  return start({ library, core });
}

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Python's memory, and the unpacked archives that it goes on importing from. @param {Promise<string>} edition */
async function recallSnapshot(edition) {
  const [library, core, memory] = await Promise.all(
    ["library", "core", "memory"].map((name) => recallBytes(name, edition)),
  );
  return library && core && memory && { library, core, memory };
}

/** @param {Start} options */
async function compileWasm({ onProgress, onWasm, afresh, whole }) {
  const kept = afresh || whole ? undefined : await recallWasm("wasm", WASM_FILE, onWasm);
  if (kept) return kept;
  /** @param {string} name */
  const part = (name) => downloadPacked(engineFile(name), onProgress, afresh ? "reload" : "default");
  const [bytes, rest] = await Promise.all([part(WASM_FILE), whole && part(WASM_FILE.replace(".wasm", ".wasm-rest"))]);
  onWasm();
  if (rest) for (let at = 0; at < rest.length; at++) bytes[at] |= rest[at];
  const wasm = await WebAssembly.compile(bytes);
  setTimeout(() => keep("wasm", WASM_FILE, bytes), KEEP_AFTER_MS);
  return wasm;
}
