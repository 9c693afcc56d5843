// What every module needs to know about the book: where it is hosted, and its games.

/** @typedef {{id: string, title: string}} Pack */
/** @typedef {{id: string, title: string, tagline: string, reference: string, play: string, packs: Pack[]}} Game */

// Read once: the link is relative to the first page, and later pages arrive without a reload.
export const root = new URL(/** @type {HTMLLinkElement} */ (document.querySelector("link[rel=home]")).href);
export const SERVICE_WORKER = new URL("sw.js", root).href;

/** @type {Game[]} */
export const games = JSON.parse(document.getElementById("rollbook:games")?.textContent ?? "[]");

/** The game that a URL belongs to. In a book of one game, every page is that game's. @param {string} href */
export function gameAt(href) {
  const folder = new URL(href, root).pathname.slice(root.pathname.length).split("/")[0];
  return games.find((game) => games.length === 1 || encodeURI(game.id) === folder) ?? null;
}

export function currentGame() {
  return gameAt(location.href);
}
