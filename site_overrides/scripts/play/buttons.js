// The core's buttons.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";

/** @import {Action, Button} from "./answers.js" */
/** @typedef {(action: Action) => unknown} Send */

/** @type {Record<string, string>} */
const ICONS = { "−": "icon-minus", "+": "icon-plus", "×": "icon-close" };
/** A slow answer invites a second tap, which must not count. @type {WeakSet<Action>} */
const unanswered = new WeakSet();

/**
 * A button that cannot be used stays focusable, so that spending a last point does not lose the keyboard's place.
 * @param {Button} button
 * @param {Send} send
 * @param {{className?: string, shown?: unknown, description?: string, type?: string, repeats?: boolean}} [look]
 */
export function buttonView({ label, name, action, style, pressed, disabled, whose }, send, look = {}) {
  const icon = look.shown ? undefined : ICONS[label];
  const isCheckbox = style === "check";
  const className = look.className ?? (icon ? `step ${icon}` : isCheckbox ? "checkbox" : `button button--${style}`);
  const spoken = whose
    ? _("{button}, {member}", { button: name || label, member: whose })
    : name || (look.shown ? label : nothing);
  /** @param {Event} event */
  const press = async (event) => {
    event.preventDefault();
    if (disabled || unanswered.has(action)) return;
    if (!look.repeats) unanswered.add(action);
    await send(action);
    unanswered.delete(action);
  };
  return html`<button type=${look.type ?? "button"} class=${className} aria-label=${spoken}
    aria-description=${look.description || nothing} role=${isCheckbox ? "checkbox" : nothing} aria-checked=${isCheckbox ? Boolean(pressed) : nothing}
    aria-pressed=${isCheckbox ? nothing : (pressed ?? nothing)} aria-disabled=${disabled || nothing} @click=${press}
    ?data-repeats=${look.repeats}>${icon ? nothing : (look.shown ?? label)}</button>`;
}

/** One of a row's buttons. A − and a + make a stepper, where every tap counts. @param {Button} button @param {(Button | null)[]} row @param {Send} send */
export function rowButtonView(button, row, send) {
  const signs = ["−", "+"];
  const repeats = signs.includes(button.label) && signs.every((sign) => row.some((each) => each?.label === sign));
  return buttonView(button, send, { repeats });
}

/** @param {Button[]} buttons @param {Send} send */
export function buttonRow(buttons, send) {
  return buttons.length
    ? html`<div class="buttons">${buttons.map((button) => rowButtonView(button, buttons, send))}</div>`
    : nothing;
}

/** One of the page's own buttons. @param {string} label @param {() => unknown} run @param {string} [className] */
export function command(label, run, className = "") {
  return html`<button type="button" class="button ${className}" @click=${() => run()}>${label}</button>`;
}
