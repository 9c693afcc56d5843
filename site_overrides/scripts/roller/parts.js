// The lines of a draw. Whatever was rolled in them can be rolled again alone.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { root } from "../site.js";

/** @import {Part, Span} from "./answers.js" */
/** @typedef {(path: string) => void} Again */

/** @param {Part[]} parts @param {Again} again */
export function partsView(parts, again) {
  if (!parts.length) return nothing;
  return html`<div class="parts">
    ${parts.map(
      (part) => html`<div class="parts__line" style="--depth:${Math.min(part.depth, 4)}">
        <p>${part.label ? html`<b>${part.label}:</b> ` : nothing}${spansView(part, again, part.path !== null)}</p>
        ${part.path === null ? nothing : againButton(part.path, part.label, again)}
      </div>`,
    )}
  </div>`;
}

/** @param {Part} part @param {Again} again @param {boolean} hasButton whether the whole line has a button already */
export function spansView({ spans }, again, hasButton) {
  const whole = hasButton && spans.length === 1;
  return spans.map((span) => (whole || span.path === null ? wordsView(span) : rolledView(span, span.path, again)));
}

/** @param {Span} span */
function wordsView({ text, url }) {
  return url ? html`<a href=${new URL(url, root).href}>${text}</a>` : text;
}

/** @param {Span} span @param {string} path @param {Again} again */
function rolledView({ text, url, waiting }, path, again) {
  const link = html`<a class="parts__link icon-book" href=${new URL(url ?? "", root).href} aria-label=${_("Read {name}", { name: text })}></a>`;
  return html`<button type="button" class="parts__rolled ${waiting ? "parts__rolled--waiting" : ""}" data-path=${path}
    aria-label=${_("{words}, again", { words: text })} title=${_("Roll this again")} @click=${() => again(path)}>${text}</button>${url ? link : nothing}`;
}

/** @param {string} path @param {string} label @param {Again} again */
function againButton(path, label, again) {
  return html`<button type="button" class="icon-button icon-again" data-path=${path} aria-label=${_("Again: {part}", { part: label })}
    title=${_("Roll this again")} @click=${() => again(path)}></button>`;
}
