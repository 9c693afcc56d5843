// A roll's result, and the buttons for what can follow it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { _ } from "../language.js";
import { areFew, diceView, MOST_DRAWN } from "./dice.js";
import { plain } from "./numbers.js";
import { partsView, spansView } from "./parts.js";

/** @import {FollowUp, Result} from "./answers.js" */
/** @typedef {{again?: import("./parts.js").Again, picking?: import("./dice.js").Picking}} Controls */

// A row of a table may be a whole paragraph.
const LONGEST_HEADLINE = 48;

/**
 * Keyed, so that a roll which matches the last is still seen to land and is still announced.
 * @param {Result} result
 * @param {Controls} [controls]
 */
export function resultView(result, controls = {}) {
  const body = result.separate ? separateView(result) : singleView(result, controls);
  return keyed(result, html`<div class="rolled tone-${result.tone}">${body}</div>`);
}

/** @param {Result} result @param {Controls} controls */
function singleView(result, { again, picking }) {
  const { headline, outcome, total, total_name, arithmetic, throws } = result;
  const written = total === null ? "" : plain(total);
  // A heap of dice goes after what follows from them, which it would otherwise push out of sight.
  const diceFirst = areFew(throws) || !result.lines.length || picking;
  const [first, ...parts] = result.parts ?? [];
  const long = headline.length > LONGEST_HEADLINE ? "rolled__outcome--long" : "";
  const words = first && again && first.spans.length > 1 ? spansView(first, again, false) : headline;
  const named = outcome || (headline && total === null);
  return html`<div class="rolled__head">
      ${written ? html`<b class="rolled__total"><bdi dir="ltr">${written}</bdi>${total_name ? html` <small>${total_name}</small>` : nothing}</b>` : nothing}
      <div class="rolled__words">
        ${named ? html`<strong class="rolled__outcome ${long}">${words}</strong>` : nothing} ${titleView(result)}
      </div>
      ${diceFirst ? diceView(throws, picking) : nothing}
    </div>
    ${arithmetic && arithmetic !== written ? html`<p class="rolled__arithmetic"><bdi>${arithmetic}</bdi></p>` : nothing}
    ${first && again ? partsView(parts, again) : linesView(result)} ${notesView(result.notes)}
    ${diceFirst ? nothing : diceView(throws)}`;
}

/** Several rolls from one line, each with a total of its own. @param {Result} result */
function separateView(result) {
  const share = Math.floor((2 * MOST_DRAWN) / result.throws.length);
  const alike = result.throws.every(({ label }) => label === result.throws[0].label);
  const rows = result.throws.map((thrown) => {
    const { label, total, arithmetic, groups } = thrown;
    const written = plain(total);
    const onlyDice = groups.length === 1 && groups[0].total === total;
    return html`<li>
      <b class="rolled__total"><bdi dir="ltr">${written}</bdi></b>
      <span class="rolled__arithmetic">${alike ? nothing : html`<b>${label}</b> `}${onlyDice ? nothing : arithmetic}</span>
      ${diceView([thrown], undefined, Math.min(share, MOST_DRAWN))}
    </li>`;
  });
  return html`${titleView(result)}<ol class="rolled__each">${rows}</ol>${linesView(result)} ${notesView(result.notes)}`;
}

/** @param {Result} result */
function titleView({ title, typed }) {
  return html`<span class="rolled__title">${title}${typed ? html` ${typedMark()}` : nothing}</span>`;
}

/** @param {Result} result */
function linesView({ lines }) {
  return lines.map((line) => html`<p>${line}</p>`);
}

export function typedMark() {
  return html`<span class="typed-mark icon-hand">${_("Real dice")}</span>`;
}

/** @param {string[]} notes */
export function notesView(notes) {
  return notes.map((note) => html`<p class="roll-note">${note}</p>`);
}

/** @param {FollowUp[]} followUps @param {(followUp: FollowUp) => void} follow */
export function followUpsView(followUps, follow) {
  return followUps.map(
    (followUp) =>
      html`<button type="button" class="button" aria-label=${nameUnlikeRoll(followUp.label)} @click=${() => follow(followUp)}>
        ${followUp.label}
      </button>`,
  );
}

/** Voice control and screen readers must find only one button whose name starts with Roll. @param {string} label */
export function nameUnlikeRoll(label) {
  return label.toLowerCase().startsWith(_("Roll").toLowerCase()) ? _("Next: {action}", { action: label }) : nothing;
}
