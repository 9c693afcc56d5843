// Local storage as text, which can be full, forbidden or damaged.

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
