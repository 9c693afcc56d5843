// The modal sheets that open over a page.

import { catchBack } from "./back.js";
import { keepAboveKeyboard } from "./keyboard.js";

/** Tells the styles which modal dialogs are open, by their classes. */
const watcher = new MutationObserver(() => {
  const open = Array.from(document.querySelectorAll("body > dialog:modal"), (dialog) => dialog.className);
  const { dataset } = document.documentElement;
  if (open.length) dataset.overlays = open.join(" ");
  else delete dataset.overlays;
  catchBack();
});

/** A dialog that closes on Escape, on Back or on a tap outside it. @param {string} label @param {string} className */
export function createDialog(label, className) {
  const dialog = Object.assign(document.createElement("dialog"), { className: `overlay ${className}` });
  dialog.setAttribute("aria-label", label);
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    pressedOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && pressedOutside && dialog.close());
  keepAboveKeyboard(dialog);
  watcher.observe(dialog, { attributeFilter: ["open", "class"] });
  document.body.append(dialog);
  return dialog;
}
