// A row of a list, and what a track shares with one.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { root } from "../site.js";
import { buttonView, rowButtonView } from "./buttons.js";

/** @import {Item, Row, Worked} from "./answers.js" */
/** @import {Send} from "./buttons.js" */

/** @param {Item} item @param {unknown} parts @param {Send} send */
export function itemView(item, parts, send) {
  const { name, lines, buttons = [], value } = item;
  const isGroup = value || parts !== nothing;
  return html`<div class="row" role=${isGroup ? "group" : nothing} aria-label=${isGroup ? name : nothing}>
    ${labelView(item, linesView(lines), send)}${linkBeside(item)}
    ${value ? valueView(item, send) : nothing}${buttons.map((button) => rowButtonView(button, buttons, send))}${parts}
  </div>`;
}

/** @param {Item} item @param {Send} send */
function valueView(item, send) {
  return html`<b class="row__value"><span class=${workedClass(item)}>${item.value}</span>${workingOver(item, send)}</b>`;
}

/** A clear button over a number, since its name is not the number that shows. @param {Worked} worked @param {Send} send */
export function workingOver(worked, send) {
  const look = { className: "working", shown: nothing, description: spoken(worked) };
  return worked.working ? buttonView(worked.working, send, look) : nothing;
}

/** @param {Worked} worked */
export function workedClass({ working, overridden }) {
  return `${working ? "has-working" : ""} ${overridden ? "is-overridden" : ""}`;
}

/** @param {Worked} worked */
export function spoken({ value, overridden }) {
  return overridden ? _("{value}, overridden", { value }) : value;
}

/** @param {string[]} lines */
export function linesView(lines) {
  const spans = lines.map((line) => html`<span>${line}</span> `);
  return lines.length ? html`<span class="row__lines">${spans}</span>` : nothing;
}

/** A row's name, which is one big button or link if it can be. @param {Row} row @param {unknown} beneath @param {Send} send */
export function labelView({ name, lines, pick, url }, beneath, send) {
  if (pick) {
    const button = buttonView(pick, send, { className: "row__name press", shown: name, description: lines.join(". ") });
    const sort = pick.pressed === null ? "goes" : "switch";
    return html`<div class="row__label row__label--${sort}">${button}${beneath}</div>`;
  }
  const content = html`<span class="row__name">${name}</span>${beneath}`;
  if (url) return html`<a class="row__label ref" href=${new URL(url, root)}>${content}</a>`;
  return html`<div class="row__label">${content}</div>`;
}

/** To its entry, if its name is taken by a button. @param {Row} row */
export function linkBeside({ name, pick, url }) {
  return pick && url ? ruleLink(url, _("About {name}", { name })) : nothing;
}

/** @param {string} url @param {string} name */
export function ruleLink(url, name) {
  return html`<a class="icon-button icon-book ref" href=${new URL(url, root)} aria-label=${name} title=${name}></a>`;
}
