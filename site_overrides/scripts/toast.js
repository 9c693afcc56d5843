// A short message above the dock, with at most one action such as Undo.

import { html, nothing, render } from "lit-html";

const ARRIVAL_MS = 50;
const SHOWN_MS = 3000;
const SHOWN_WITH_ACTION_MS = 10000;

const region = Object.assign(document.createElement("div"), { className: "toast", popover: "manual" });
region.setAttribute("aria-live", "polite");
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} message @param {{label: string, run: () => void}} [action] */
export function toast(message, action) {
  // An open modal dialog makes everything outside it inert.
  (document.querySelector("dialog:modal") ?? document.body).append(region);
  // A sheet keeps its Roll button where a toast would go.
  region.classList.toggle("toast--high", Boolean(document.querySelector(".page--play")));
  region.showPopover();
  const act = () => {
    region.hidePopover();
    action?.run();
  };
  const button = action ? html`<button class="text-button" @click=${act}>${action.label}</button>` : nothing;
  // A screen reader announces a change in a live region, not what the region arrives with.
  render(nothing, region);
  setTimeout(() => render(html`<span>${message}</span>${button}`, region), ARRIVAL_MS);
  clearTimeout(timer);
  timer = setTimeout(() => region.remove(), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}
