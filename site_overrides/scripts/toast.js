// A short message with at most one action, such as Undo. It keeps clear of the control that raised it.

import { html, nothing, render } from "lit-html";
import { pressedControl } from "./events.js";

const ARRIVAL_MS = 50;
const CLEARANCE_PX = 16;
const SHOWN_MS = 3000;
const SHOWN_WITH_ACTION_MS = 10000;

const region = Object.assign(document.createElement("div"), { className: "toast", popover: "manual" });
region.setAttribute("aria-live", "polite");
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} message @param {{label: string, run: () => void}} [action] */
export function toast(message, action) {
  // An open modal dialog makes everything outside it inert. In a docked one, Undo is then within reach of Tab.
  (document.querySelector("dialog:modal") ?? document.activeElement?.closest("dialog[open]") ?? document.body).append(
    region,
  );
  region.showPopover();
  const act = () => {
    region.hidePopover();
    action?.run();
  };
  const button = action ? html`<button class="text-button" @click=${act}>${action.label}</button>` : nothing;
  // A screen reader announces a change in a live region, not what the region arrives with.
  render(nothing, region);
  setTimeout(() => {
    render(html`<span>${message}</span>${button}`, region);
    place();
  }, ARRIVAL_MS);
  clearTimeout(timer);
  timer = setTimeout(() => region.remove(), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

/** Above the dock, or at the top where a sheet has its Roll button. If that covers the control, at the other end. */
function place() {
  region.classList.toggle("toast--high", Boolean(document.querySelector(".page--play")));
  const control = pressedControl()?.getBoundingClientRect();
  // Unlike a bounding box, offsets leave out the animation.
  const { offsetTop: top, offsetHeight: height } = region;
  if (control && control.bottom > top - CLEARANCE_PX && control.top < top + height + CLEARANCE_PX) {
    region.classList.toggle("toast--high");
  }
}
