/** The id that a URL's fragment names. A stray % stays as it is. @param {string} hash */
export function anchorOf(hash) {
  return new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "";
}
