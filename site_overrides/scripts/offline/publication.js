// The files of the publication that a service worker serves, as site/build/offline.py lists them.

import { PrecacheController } from "workbox-precaching";
import { RangeRequestsPlugin } from "workbox-range-requests";

/** @typedef {"program" | "page" | "media"} Role */
/** @typedef {{path: string, url: string, role: Role, revision: string, size: number, cacheKey: string}} BookFile */

const worker = /** @type {ServiceWorkerGlobalScope & {BOOK_FILES: Record<string, [Role, string, number]>}} */ (
  /** @type {unknown} */ (self)
);
const root = new URL(worker.registration.scope);

export const CACHE = `rollbook-book ${root}`;
export const NOT_FOUND_PAGE = "404.html";
// A recording is asked for in ranges.
export const precache = new PrecacheController({ cacheName: CACHE, plugins: [new RangeRequestsPlugin()] });

/** By path from the book's root. @type {Map<string, BookFile>} */
export const files = new Map();
for (const [path, [role, revision, size]] of Object.entries(worker.BOOK_FILES)) {
  const url = path.split("/").map(encodeURIComponent).join("/");
  precache.addToCacheList([{ url, revision }]);
  files.set(path, { path, url, role, revision, size, cacheKey: String(precache.getCacheKeyForURL(url)) });
}

/** Paths are compared decoded, since `map(1).png` and `map%281%29.png` are one file. @param {URL} url */
export function fileAt(url) {
  if (!url.href.startsWith(root.href)) return undefined;
  try {
    const path = decodeURIComponent(url.pathname.slice(root.pathname.length));
    return files.get(url.pathname.endsWith("/") ? `${path}index.html` : path);
  } catch {
    // A stray % names no file.
    return undefined;
  }
}
