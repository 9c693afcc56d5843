// Exact odds drawn as bars.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { plain } from "./numbers.js";

/** @import {Bar, Chances, Odds} from "./answers.js" */

/** A check's outcomes, side by side for each of its variants, or else a histogram of the totals. @param {Odds} odds */
export function oddsView(odds) {
  if (odds.outcomes.length)
    return outcomesView(odds.variants.length ? odds.variants : [{ ...odds, label: _("Chance") }]);
  const several = odds.variants.filter(({ totals }) => totals.length);
  if (several.length) return several.map((one) => html`<h3 class="odds__heading">${one.label}</h3>${totalsView(one)}`);
  if (odds.totals.length) return totalsView(odds);
  return odds.amount ? amountView(odds.amount) : nothing;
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
  // Row by row, a table's chances are too small to see against a certainty.
  const neutral = columns.length === 1 && !columns[0].favorable;
  const tallest = neutral ? tallestOf(outcomes) : 1;
  const rows = outcomes.map(({ label, tone }, place) => {
    const cells = columns.map((column) => column.outcomes[place]);
    if (cells.every(({ chance }) => chance === 0)) return nothing;
    return html`<tr class="tone-${tone}">
      <th scope="row">${label}</th>
      ${cells.map(({ chance, percent }) => html`<td><div class="odds__cell">${percent}${barView(chance / tallest)}</div></td>`)}
    </tr>`;
  });
  const means = columns.map((column) => html`<td>${plain(column.amount?.mean ?? 0)}</td>`);
  return html`<table class="odds ${neutral ? "odds--rows" : ""}" aria-label=${_("Odds")}>
    <thead><tr><th scope="col">${_("Outcome")}</th>${columns.map(({ label }) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${rows}${amount ? html`<tr><th scope="row">${_("Average {amount}", { amount: amount.name })}</th>${means}</tr>` : nothing}</tbody>
  </table>
  ${columns.map((column) => (column.amount ? spreadView(column.amount, columns.length > 1 ? column.label : "") : nothing))}`;
}

/** @param {NonNullable<Chances["amount"]>} amount @param {string} variant */
function spreadView(amount, variant) {
  const { name, low, high, deviation } = amount;
  if (!amount.bars || low === high) return nothing;
  const range = { low: plain(low), high: plain(high), amount: name, spread: plain(deviation) };
  return html`<details class="fold">
    <summary>${variant ? `${variant}: ` : ""}${_("{low} to {high} {amount}, spread ±{spread}", range)}</summary>
    ${histogramView(amount.bars, averageOf(amount))} ${barsTable(amount.bars, _("Amount"), _("Odds of {amount}", { amount: name }))}
  </details>`;
}

/** @param {NonNullable<Chances["amount"]>} amount */
function amountView(amount) {
  return html`<p class="histogram__scale"><b>${averageOf(amount)}</b></p>${spreadView(amount, "")}`;
}

/** @param {Chances} odds */
function totalsView({ totals, mean, amount }) {
  // Where the total is the amount, one number does for both.
  const ofTotal = _("Average {number}", { number: plain(mean ?? 0) });
  const ofBoth =
    amount && (amount.mean === mean ? averageOf(amount) : `${ofTotal} · ${plain(amount.mean)} ${amount.name}`);
  return html`${histogramView(totals, ofBoth ?? ofTotal)}
    <details class="fold"><summary>${_("Chance of each total")}</summary>${barsTable(totals, _("Total"), _("Odds"))}</details>
    ${amount ? spreadView(amount, "") : nothing}`;
}

/** @param {{mean: number, name: string}} amount */
function averageOf({ mean, name }) {
  return _("Average {number} {amount}", { number: plain(mean), amount: name });
}

/** @param {Bar[]} bars @param {string} caption */
function histogramView(bars, caption) {
  const tallest = tallestOf(bars);
  return html`<div class="histogram" aria-hidden="true">
      ${bars.map((bar) => html`<span style="height:${(100 * bar.chance) / tallest}%" title="${bar.label}: ${bar.percent}"></span>`)}
    </div>
    <p class="histogram__scale">
      <span>${plain(bars[0].low)}</span> <b>${caption}</b> <span>${plain(bars[bars.length - 1].high)}</span>
    </p>`;
}

/** @param {Bar[]} bars @param {string} heading @param {string} name */
function barsTable(bars, heading, name) {
  const tallest = tallestOf(bars);
  return html`<table class="odds" aria-label=${name}>
    <thead><tr><th scope="col">${heading}</th><th scope="col">${_("Chance")}</th><th scope="col">${_("At least")}</th></tr></thead>
    <tbody>${bars.map((bar) => totalRow(bar, tallest))}</tbody>
  </table>`;
}

/** @param {{chance: number}[]} chances */
function tallestOf(chances) {
  return Math.max(...chances.map(({ chance }) => chance));
}

/** @param {Bar} bar @param {number} tallest */
function totalRow({ label, chance, percent, at_least_percent }, tallest) {
  return html`<tr>
    <th scope="row">${label}</th>
    <td><div class="odds__cell">${percent}${barView(chance / tallest)}</div></td>
    <td>${at_least_percent}</td>
  </tr>`;
}
