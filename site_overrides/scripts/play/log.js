// What has happened in a fight, to read or to copy.

import { html } from "lit-html";
import { copyText } from "../clipboard.js";
import { _ } from "../language.js";
import { command } from "./buttons.js";

/** @param {string[]} entries */
export function logView(entries) {
  const copy = () => copyText(entries.join("\n"), _("Log copied."));
  return html`<div class="buttons">${command(_("Copy as text"), copy, "button--primary")}</div>
    <div class="fight-log" role="log" tabindex="0" aria-label=${_("What happened")}>
      <div>${entries.map((entry) => html`<p>${entry}</p>`)}</div>
    </div>`;
}
