// The effects that are in force on a sheet.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { root } from "../site.js";
import { buttonView } from "./buttons.js";

/** @import {Chip} from "./answers.js" */
/** @import {Send} from "./buttons.js" */

/** @param {Chip[]} chips @param {Send} send */
export function chipsView(chips, send) {
  if (!chips.length) return nothing;
  return html`<div class="effects" role="list" aria-label=${_("Effects")}>${chips.map((chip) => chipView(chip, send))}</div>`;
}

/** @param {Chip} chip @param {Send} send */
function chipView({ name, text, source, left, url, tone, end, toggle, buttons }, send) {
  const details = [text, source && _("from {name}", { name: source }), left].filter(Boolean).join(" · ");
  const words = html`<b>${name}</b> <span>${details}</span>`;
  const label = url
    ? html`<a class="effect__label ref" href=${new URL(url, root)}>${words}</a>`
    : html`<span class="effect__label">${words}</span>`;
  const switched = toggle && { ...toggle, style: /** @type {const} */ ("check") };
  return html`<div class="effect tone-${tone} ${toggle && !toggle.pressed ? "effect--off" : ""}" role="listitem" aria-label=${name}>
    ${switched ? buttonView(switched, send, { shown: nothing, description: details }) : nothing}${label}
    ${end ? buttonView(end, send, { className: "icon-button icon-close", shown: nothing }) : nothing}
    ${buttons.map((button) => buttonView(button, send))}
  </div>`;
}
