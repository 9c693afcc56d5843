// A small sign in the masthead that says whether the book works offline, and a note that explains it.
// The note takes no focus and lies beneath any open dialog, so it never gets in the way of a roll.

import { html, nothing, render } from "lit-html";
import { _ } from "../language.js";

/** @type {Record<string, {label: string, note: string, action?: string}>} */
const STATUSES = {
  ask: {
    label: _("Save for offline"),
    note: _("You are saving data, so this book is not stored for offline use. Saving it downloads a few megabytes."),
    action: _("Save"),
  },
  saving: { label: _("Saving for offline"), note: _("This book is being saved to work without a signal.") },
  ready: { label: _("Ready offline"), note: _("Every page, search, sheet and roll works without a signal.") },
  large: {
    label: _("Text saved offline"),
    note: _("Pages, search, sheets and dice work without a signal. Save the pictures and recordings too?"),
    action: _("Save"),
  },
  partly: { label: _("Partly saved offline"), note: _("Some of this book needs a signal."), action: _("Try again") },
  unsaved: {
    label: _("Not saved offline"),
    note: _("This book could not be saved for offline use."),
    action: _("Try again"),
  },
  update: {
    label: _("Update ready"),
    note: _("A new version of this book is ready. Your sheets are kept."),
    action: _("Update"),
  },
  held: {
    label: _("Update ready"),
    note: _("The book is in use in another tab. Finish there, then update."),
    action: _("Update"),
  },
};

/** @param {import("./saving.js").Trouble} trouble */
export function explained({ cause, path }) {
  return {
    refused: _("Its host refuses to send {path}, which the book's author can fix.", { path }),
    altered: _("Its host sent another version of {path}. It may be in the middle of an update.", { path }),
    "no room": _("The browser has no room for it."),
    "broke off": _("The download broke off."),
  }[cause];
}

const sign = Object.assign(document.createElement("button"), { className: "offline-sign icon-offline" });
const note = Object.assign(document.createElement("aside"), { className: "offline-note" });
note.setAttribute("aria-live", "polite");
note.setAttribute("aria-label", _("Offline use"));
document.body.append(note);

/** @type {{name: string, act?: () => void, detail?: string}} */
let current = { name: "saving" };
let isOpen = false;

sign.addEventListener("click", () => setOpen(!isOpen));
new MutationObserver(placeSign).observe(document.body, { childList: true });

/** @param {string} name A key of STATUSES. @param {{act?: () => void, detail?: string, announce?: boolean}} options */
export function showStatus(name, { act, detail, announce = false } = {}) {
  const isNews = name !== current.name || detail !== current.detail;
  current = { name, act, detail };
  sign.dataset.status = name;
  render(html`<span>${STATUSES[name].label}</span>`, sign);
  placeSign();
  setOpen(isOpen || (announce && (isNews || name === "held")));
}

/** The masthead is replaced with each page. */
function placeSign() {
  if (!sign.isConnected) document.querySelector(".masthead__title")?.after(sign);
}

/** @param {boolean} open */
function setOpen(open) {
  isOpen = open;
  sign.setAttribute("aria-expanded", String(open));
  render(open ? noteContent() : nothing, note);
}

function noteContent() {
  const { note, action } = STATUSES[current.name];
  const act = () => {
    setOpen(false);
    current.act?.();
  };
  return html`<p>${note} ${current.detail}</p>
    <button class="text-button" @click=${() => setOpen(false)}>${action ? _("Not now") : _("Close")}</button>
    ${action ? html`<button class="text-button" @click=${act}>${action}</button>` : nothing}`;
}
