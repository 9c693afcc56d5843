// Back closes whatever is open over the page, and leaves the page where it was.
//
// The first overlay on a page splits its history entry in two, a lower and an upper, and the reader stays on the upper.
// Going back to the lower closes the overlay. With none open it carries on, so the two feel like one. Nothing is done
// when an overlay closes, since `history.back()` takes a moment and would race with whatever the reader chose.

import { savePosition } from "./position.js";

// A roller docked beside the page is not modal, and a preview beside a link goes when the pointer does.
const OVERLAYS = "dialog:modal, :popover-open:not([popover=manual], .preview--beside)";

/** The entry that the reader was on, which a `popstate` event does not tell. */
let last = { href: location.href, state: history.state };

/** Call it before anything else listens for `popstate`. */
export function watchBack() {
  addEventListener("popstate", onMove);
  addEventListener("toggle", catchBack, { capture: true });
}

/** Call it after changing the address. */
export function noteEntry() {
  last = { href: location.href, state: history.state };
}

/** Makes sure that Back will close any overlay that is now open. */
export function catchBack() {
  if (history.state?.half === "upper" || !document.querySelector(OVERLAYS)) return;
  const state = { ...history.state, pair: history.state?.pair ?? Math.random() };
  try {
    history.replaceState({ ...state, half: "lower" }, "");
    history.pushState({ ...state, half: "upper" }, "");
  } catch {
    // Safari rations changes to the history. Past that, Back leaves the page.
  }
  noteEntry();
}

/** @param {PopStateEvent} event */
function onMove(event) {
  const { pair, half } = history.state ?? {};
  const open = [...document.querySelectorAll(OVERLAYS)];
  if (!pair || pair !== last.state?.pair) {
    open.forEach(close);
    return noteEntry();
  }
  event.stopImmediatePropagation();
  // A filter may have changed the address since the entry was split.
  history.replaceState({ ...last.state, half }, "", last.href);
  savePosition();
  noteEntry();
  if (!open.length) return history.go(half === "lower" ? -1 : 1);
  close(topmost(open));
  catchBack();
}

/** Opening a modal dialog closes the popovers outside it, and takes the focus. @param {Element[]} open */
function topmost(open) {
  const popover = open.findLast((each) => each.hasAttribute("popover"));
  return popover ?? open.findLast((each) => each.contains(document.activeElement)) ?? open[open.length - 1];
}

/** @param {Element} overlay */
function close(overlay) {
  if (overlay instanceof HTMLDialogElement) overlay.close();
  else if (overlay instanceof HTMLElement) overlay.hidePopover();
}
