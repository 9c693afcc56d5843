// Where search's files are.

import { currentGame, games, root } from "../site.js";

export const WORKER_URL = new URL("assets/rollbook/search.js", root);

/** @param {string} file `GAME/names`, `GAME/full` or `GAME/meaning` */
export function fileUrl(file) {
  return new URL(`assets/search/${file}.json`, root);
}

/** The games whose results come first: the one being read, or on the home page all of them. */
export function nearest() {
  const game = currentGame();
  return game ? [game] : games;
}

/** Puts what the first result needs in the browser's cache, while the page's scripts are still on their way. */
export function fetchAhead() {
  for (const url of [WORKER_URL, ...nearest().map(({ id }) => fileUrl(`${id}/names`))]) {
    // A failure is reported when search asks for the file itself.
    fetch(url)
      .then((response) => response.arrayBuffer())
      .catch(() => {});
  }
}
