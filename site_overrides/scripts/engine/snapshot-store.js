// Keeps the unpacked wasm and a snapshot of Python's memory between visits. It is only ever a shortcut: whatever is
// missing, outdated or damaged reads as undefined, and plain HTTP, which has no Cache Storage, keeps nothing.

const CACHE = `rollbook-engine ${new URL("./", location.href)}`;

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function digest(bytes) {
  if (!isSecureContext) return "";
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
}

/**
 * @param {string} name
 * @param {Promise<string>} edition What the bytes were made from.
 */
export async function recallBytes(name, edition) {
  try {
    const kept = await caches.match(name, { cacheName: CACHE });
    if (!kept) return undefined;
    const bytes = new Uint8Array(await kept.arrayBuffer());
    const intact = kept.headers.get("Digest") === (await digest(bytes));
    return intact && kept.headers.get("Edition") === (await edition) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Compiling validates it, and can go on while it is read.
 * @param {string} name @param {string} edition @param {() => void} onFound
 */
export async function recallWasm(name, edition, onFound) {
  try {
    const kept = await caches.match(name, { cacheName: CACHE });
    if (kept?.headers.get("Edition") !== edition) return undefined;
    onFound();
    return await WebAssembly.compileStreaming(kept);
  } catch {
    return undefined;
  }
}

/** @param {string} name @param {string} edition @param {Uint8Array<ArrayBuffer>} bytes */
export async function keep(name, edition, bytes) {
  try {
    const cache = await caches.open(CACHE);
    const headers = { "Content-Type": `application/${name}`, Edition: edition, Digest: await digest(bytes) };
    await cache.put(name, new Response(bytes, { headers }));
  } catch {
    // A full or forbidden store costs only the shortcut.
  }
}
