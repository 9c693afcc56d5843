// The worker's downloads.

import { XzReadableStream } from "xz-decompress";
import { _ } from "../language.js";
import { EngineProblem } from "./problems.js";

/** @typedef {(fraction: number) => void} Progress Called whenever bytes arrive. */

/** @param {URL} url @param {Progress} onProgress @param {RequestCache} cache */
async function open(url, onProgress, cache) {
  const name = fileName(url);
  const interrupted = new EngineProblem(_("The file {name} could not be downloaded. Check your connection.", { name }));
  const response = await fetch(url, { cache }).catch(() => Promise.reject(interrupted));
  if (!response.ok || !response.body) {
    throw new EngineProblem(
      _("The site did not send the file {name} (error {status}).", { name, status: String(response.status) }),
      {
        cause: response.status,
      },
    );
  }
  const length = Number(response.headers.get("Content-Length")) || Number.POSITIVE_INFINITY;
  const reader = response.body.getReader();
  let received = 0;
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch(() => Promise.reject(interrupted));
      if (done) return controller.close();
      received += value.length;
      onProgress(Math.min(received / length, 1));
      controller.enqueue(value);
    },
  });
}

/** @param {ReadableStream<Uint8Array>} stream */
async function readAll(stream) {
  // Response would do this too, but it replaces the stream's error with one of its own.
  /** @type {Uint8Array[]} */
  const chunks = [];
  await stream.pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** @param {URL} url @param {Progress} onProgress @param {RequestCache} cache */
export async function download(url, onProgress, cache) {
  return readAll(await open(url, onProgress, cache));
}

/** Unpacks the file as it arrives. @param {URL} url @param {Progress} onProgress @param {RequestCache} cache */
export async function downloadPacked(url, onProgress, cache) {
  return unpack(await open(url, onProgress, cache), fileName(url));
}

/**
 * An .xz file is a quarter smaller than the gzip which static hosts offer, and its checksum catches damage.
 * @param {ReadableStream<Uint8Array>} packed @param {string} name
 */
export async function unpack(packed, name) {
  try {
    return await readAll(new XzReadableStream(packed));
  } catch (error) {
    throw error instanceof EngineProblem ? error : new EngineProblem(_("The file {name} arrived damaged.", { name }));
  }
}

/** @param {URL} url */
function fileName(url) {
  return url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
}
