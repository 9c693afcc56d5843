// Local storage, which can be full, forbidden or damaged. Keys set this book apart from others on the same origin.

import { root } from "./site.js";

/** @param {string} name */
export function storageKey(name) {
  return `rollbook:${root.pathname}:${name}`;
}

/**
 * What was stored, or the fallback if it is missing, damaged or of another shape.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  const value = parse(read(storageKey(name)));
  return value?.constructor === fallback?.constructor ? value : fallback;
}

/** Whether the browser took it. @param {string} name @param {unknown} value */
export function remember(name, value) {
  return write(storageKey(name), JSON.stringify(value));
}

/**
 * Calls the listener when another tab changes what is stored under the name, or may have while this page was frozen.
 * @param {string} name @param {() => void} listener @param {AbortSignal} [signal]
 */
export function onStored(name, listener, signal) {
  // With no key, the storage was cleared.
  window.addEventListener("storage", ({ key }) => (key === null || key === storageKey(name)) && listener(), { signal });
  window.addEventListener("pageshow", ({ persisted }) => persisted && listener(), { signal });
}

/** @param {string} key */
export function read(key) {
  return attempt(() => localStorage.getItem(key), null);
}

/** Whether the browser took it. Null removes the key. @param {string} key @param {string | null} text */
export function write(key, text) {
  return attempt(() => {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  }, false);
}

export function storedKeys() {
  return attempt(() => Object.keys(localStorage), []);
}

/** @param {string | null} text */
export function parse(text) {
  return attempt(() => JSON.parse(text ?? "null"), null);
}

/** @template T @param {() => T} work @param {T} otherwise */
function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
