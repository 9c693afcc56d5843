// Which rulings, notes and rows of a table the reader has unfolded, so that a return to the page finds them so.

import { elementWithId } from "./later-blocks.js";

const OPEN_ROW = "is-open";
// A filter's lists are menus, and a sheet keeps its own folds.
const FOLD = "details:not(.filters *, [data-play] *)";

/** @typedef {[card: string, index: number]} Fold Outside a card, `card` is empty. An index of -1 is the card's own row. */

/** @returns {Fold[]} */
export function openFolds() {
  return Array.from(document.querySelectorAll(`.page ${FOLD}[open], .page .${OPEN_ROW}`), placeOf);
}

/** Unfolds these, and folds all others. @param {Fold[]} folds */
export function restoreFolds(folds) {
  for (const [card, index] of folds) {
    // Finding a card draws it, and its folds with it.
    const element = elementWithId(card);
    if (index < 0) element?.classList.add(OPEN_ROW);
  }
  const open = new Set(folds.map(String));
  const cards = new Set(folds.map(([card]) => card));
  for (const fold of document.querySelectorAll(`.page ${FOLD}`)) {
    fold.toggleAttribute("open", cards.has(cardOf(fold)) && open.has(String(placeOf(fold))));
  }
}

/** @param {Element} fold @returns {Fold} */
function placeOf(fold) {
  const folds =
    fold.closest(".entry")?.querySelectorAll(FOLD) ?? document.querySelectorAll(`.page ${FOLD}:not(.entry *)`);
  return [cardOf(fold), [...folds].indexOf(fold)];
}

/** Only on its catalog's page has a card an id. @param {Element} fold */
function cardOf(fold) {
  const card = fold.closest(".entry");
  return card?.id || card?.getAttribute("data-entry") || "";
}
