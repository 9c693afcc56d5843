// Where the reader is on a page: the element that a link points at, and the place to return to on Back.

import { anchorOf } from "./anchor.js";
import { openFolds, restoreFolds } from "./folds.js";
import { elementWithId } from "./later-blocks.js";
import { restoredAt } from "./packs.js";

const SETTLING_FRAMES = 3;
let settling = 0;

/** Kept as an element and its distance from the top, since the heights above it may not be known yet on return. */
export function savePosition() {
  const landmark = document.elementFromPoint(innerWidth / 2, innerHeight / 3)?.closest(".entry[id]");
  const position = { id: landmark?.id, top: landmark?.getBoundingClientRect().top, scrollY, folds: openFolds() };
  // Safari rations changes to the history, and the next page will need one.
  if (JSON.stringify(position) === JSON.stringify(history.state?.position)) return;
  try {
    history.replaceState({ ...history.state, position }, "");
  } catch {
    // Past the ration, Back returns to the place saved before.
  }
}

/** Whether there was a place to return to. */
export function restorePosition() {
  const position = history.state?.position;
  if (!position) return false;
  restoreFolds(position.folds ?? []);
  const landmark = position.id && elementWithId(position.id);
  if (landmark) {
    holdInPlace(landmark, () => {
      landmark.scrollIntoView();
      scrollBy(0, landmark.getBoundingClientRect().top - position.top);
    });
  } else {
    scrollTo(0, position.scrollY);
  }
  return true;
}

/** Marks what the address points at. `:target` cannot, as it ignores pages that arrive without a reload. */
export function revealTarget({ scroll = true }) {
  for (const old of document.querySelectorAll(".is-target")) old.classList.remove("is-target");
  const [target, record] = [elementAt(document, location.hash), recordAt(document, location.hash)];
  for (const marked of [target, record]) marked?.classList.add("is-target");
  if (!scroll || !target) return;
  holdInPlace(target, () => {
    target.scrollIntoView();
    // The entry's name stays in sight if there is room for both.
    record?.scrollIntoView({ block: "nearest" });
  });
}

/**
 * Scrolls now and, in a catalog, over the next frames, as the blocks that come near the screen get their true heights.
 * @param {Element} element @param {() => void} scroll
 */
function holdInPlace(element, scroll, frames = SETTLING_FRAMES) {
  cancelAnimationFrame(settling);
  if (!element.isConnected) return;
  scroll();
  if (frames && element.closest(".listing--long, .listing--middling")) {
    settling = requestAnimationFrame(() => holdInPlace(element, scroll, frames - 1));
  }
}

/** The element that a URL's fragment names; for a former name or a record, the entry. @param {Document} page @param {string} hash */
export function elementAt(page, hash) {
  const element = anchoredAt(page, hash);
  return element?.closest(".entry") ?? element;
}

/** The record that a URL's fragment names, such as one of a monster's actions. @param {Document} page @param {string} hash */
export function recordAt(page, hash) {
  return anchoredAt(page, hash)?.closest(".record");
}

/** @param {Document} page @param {string} hash */
function anchoredAt(page, hash) {
  const id = anchorOf(hash);
  return restoredAt(page, id) ?? (page === document ? elementWithId(id) : page.getElementById(id));
}
