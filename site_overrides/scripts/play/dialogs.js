// The play page's dialogs. Each lasts only while it is open.

import { html, render } from "lit-html";
import { createDialog } from "../dialog.js";
import { _ } from "../language.js";

/** @param {AbortSignal} leaving @param {() => void} [onClose] @param {string} [className] */
export function openDialog(leaving, onClose, className = "") {
  const dialog = createDialog("", `play play-dialog ${className}`);
  const close = () => dialog.close();
  leaving.addEventListener("abort", close);
  dialog.addEventListener("close", () => {
    leaving.removeEventListener("abort", close);
    dialog.remove();
    onClose?.();
  });
  /** @param {string} title @param {unknown} content */
  const show = (title, content) => {
    const isNew = dialog.ariaLabel !== title;
    dialog.setAttribute("aria-label", title);
    render(
      html`<div class="overlay__head">
          <h2 tabindex="-1" autofocus>${title}</h2>
          <button type="button" class="icon-button icon-close" aria-label=${_("Close")} @click=${close}></button>
        </div>
        ${content}`,
      dialog,
    );
    if (!dialog.open) dialog.showModal();
    else if (isNew) dialog.querySelector("h2")?.focus();
  };
  return { show, close };
}

/**
 * Gives the label of the button that was pressed, or null if the dialog was closed instead.
 * @param {AbortSignal} leaving
 * @param {string} title
 * @param {unknown} content
 * @param {string[]} labels the safest first
 * @param {boolean} [leads] whether the first stands out
 * @returns {Promise<string | null>}
 */
export function choose(leaving, title, content, labels, leads = true) {
  return new Promise((resolve) => {
    const dialog = openDialog(leaving, () => resolve(null));
    const buttons = labels.map((label, place) => {
      const answer = () => {
        resolve(label);
        dialog.close();
      };
      return html`<button type="button" class="button ${place || !leads ? "" : "button--primary"}" @click=${answer}>${label}</button>`;
    });
    dialog.show(
      title,
      html`${typeof content === "string" ? html`<p>${content}</p>` : content}<div class="buttons">${buttons}</div>`,
    );
  });
}
