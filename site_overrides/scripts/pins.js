// The entries that the reader has pinned.

import { anchorOf } from "./anchor.js";
import { BLOCK_DRAWN } from "./later-blocks.js";
import { gameAt, root } from "./site.js";
import { onStored, recall, remember } from "./storage.js";

/** @typedef {{url: string, name: string}} Pin `url` is relative to the site's root. */

/** Every pin button of this page, even one that a filter has taken off it, with its entry's address. @type {Map<HTMLElement, string>} */
const buttons = new Map();

export function watchPins() {
  onStored("pins", markButtons);
}

/** @returns {Pin[]} */
export function pins() {
  return recall("pins", /** @type {Pin[]} */ ([])).filter((pin) => typeof pin?.url === "string");
}

/** @param {string} game */
export function pinsOf(game) {
  return pins().filter((pin) => gameAt(pin.url)?.id === game);
}

/** Whether the change was saved. @param {Pin} pin @param {boolean} pinned */
export function setPinned(pin, pinned) {
  const others = pins().filter(({ url }) => url !== pin.url);
  const isSaved = remember("pins", pinned ? [...others, pin] : others);
  markButtons();
  return isSaved;
}

/** The name and address of the entry whose card holds this element. @param {Element} inside @returns {Pin} */
export function entryOf(inside) {
  const link = /** @type {HTMLAnchorElement} */ (inside.closest(".entry")?.querySelector(".entry__name a"));
  return { url: link.pathname.slice(root.pathname.length) + link.hash, name: link.textContent ?? "" };
}

/** Keeps the pin buttons in `within` showing whether their entries are pinned. @param {ParentNode} within */
export function markPinned(within) {
  const added = Array.from(within.querySelectorAll("button[data-pin]"), (button) => {
    return /** @type {[HTMLElement, string]} */ ([button, entryOf(button).url]);
  });
  for (const [button, url] of added) {
    buttons.set(button, url);
    if (button.dataset.pin) followRename(button);
  }
  markButtons(added);
}

/** @param {HTMLElement} page @param {AbortSignal} leaving */
export function mountPins(page, leaving) {
  leaving.addEventListener("abort", () => buttons.clear());
  page.addEventListener(BLOCK_DRAWN, ({ target }) => markPinned(/** @type {Element} */ (target)));
  markPinned(page);
}

/** @param {Iterable<[HTMLElement, string]>} some */
function markButtons(some = buttons) {
  const pinned = new Set(pins().map((pin) => pin.url));
  for (const [button, url] of some) {
    const pressed = String(pinned.has(url));
    if (button.ariaPressed !== pressed) button.ariaPressed = pressed;
  }
}

/** Moves a pin from any of the entry's former ids, which its button lists. @param {HTMLElement} button */
function followRename(button) {
  const now = entryOf(button);
  const former = button.dataset.pin?.split(" ") ?? [];
  /** @param {Pin} pin */
  const isFormer = ({ url }) => {
    const [page, id] = url.split("#");
    return now.url.startsWith(`${page}#`) && former.includes(anchorOf(`#${id}`));
  };
  if (!pins().some(isFormer)) return;
  const moved = pins().map((pin) => (isFormer(pin) ? now : pin));
  remember("pins", [...new Map(moved.map((pin) => [pin.url, pin])).values()]);
}
