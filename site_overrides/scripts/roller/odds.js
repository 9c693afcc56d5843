// Exact odds drawn as bars.

import { html, nothing } from "lit-html";
import { plain } from "./figures.js";

/** @import {Bar, Chances, Odds} from "./answers.js" */

/** A check's outcomes, side by side for each of its variants, or else a histogram of the totals. @param {Odds} odds */
export function oddsView(odds) {
  if (odds.outcomes.length) return outcomesView(odds.variants.length ? odds.variants : [{ ...odds, label: "Chance" }]);
  return odds.totals.length ? totalsView(odds) : nothing;
}

/** All the outcomes in one bar. @param {Chances} odds */
export function meterView({ outcomes }) {
  const possible = outcomes.filter(({ chance }) => chance > 0);
  return html`<div class="meter" aria-hidden="true">
    ${possible.map(({ tone, chance }) => html`<span class="tone-${tone}" style="flex:${chance * 100}"></span>`)}
  </div>`;
}

/** @param {number} share from 0 to 1 */
export function barView(share) {
  return html`<div class="meter" aria-hidden="true"><span style="width:${share * 100}%"></span></div>`;
}

/** @param {(Chances & {label: string})[]} columns */
function outcomesView(columns) {
  const [{ outcomes, amount }] = columns;
  const rows = outcomes.map(({ label, tone }, place) => {
    const cells = columns.map((column) => column.outcomes[place]);
    if (cells.every(({ chance }) => chance === 0)) return nothing;
    return html`<tr class="tone-${tone}">
      <th scope="row">${label}</th>
      ${cells.map(({ chance, percent }) => html`<td><div class="odds__cell">${percent}${barView(chance)}</div></td>`)}
    </tr>`;
  });
  const means = columns.map((column) => html`<td>${plain(column.amount?.mean ?? 0)}</td>`);
  return html`<table class="odds" aria-label="Odds">
    <thead><tr><th scope="col">Outcome</th>${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${rows}${amount ? html`<tr><th scope="row">Average ${amount.name}</th>${means}</tr>` : nothing}</tbody>
  </table>`;
}

/** @param {Chances} odds */
function totalsView({ totals, mean, amount }) {
  const tallest = Math.max(...totals.map(({ chance }) => chance));
  const [first, last] = [totals[0], totals[totals.length - 1]];
  const average = `Average ${plain(mean ?? 0)}`;
  // Where the total is the amount, one figure does for both.
  const amountText = amount && `${amount.mean === mean ? "" : `· ${plain(amount.mean)} `}${amount.name}`;
  return html`<div class="histogram" aria-hidden="true">
      ${totals.map(
        (bar) =>
          html`<span style="height:${(100 * bar.chance) / tallest}%" title="${bar.label}: ${bar.percent}"></span>`,
      )}
    </div>
    <p class="histogram__scale">
      <span>${plain(first.low)}</span> 
      <b>${average} ${amountText}</b>
      <span>${plain(last.high)}</span>
    </p>
    <details class="fold">
      <summary>Chance of each total</summary>
      <table class="odds" aria-label="Odds">
        <thead><tr><th scope="col">Total</th><th scope="col">Chance</th><th scope="col">At least</th></tr></thead>
        <tbody>${totals.map((bar) => totalRow(bar, tallest))}</tbody>
      </table>
    </details>`;
}

/** @param {Bar} bar @param {number} tallest */
function totalRow({ label, chance, percent, at_least_percent }, tallest) {
  return html`<tr>
    <th scope="row">${label}</th>
    <td><div class="odds__cell">${percent}${barView(chance / tallest)}</div></td>
    <td>${at_least_percent}</td>
  </tr>`;
}
