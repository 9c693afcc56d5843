// A kind's entries compared by the odds of their rolls, such as weapons at a chosen bonus.

import { html, nothing, render } from "lit-html";
import { callInBackground } from "../engine/background.js";
import { call, savesData } from "../engine/client.js";
import { _ } from "../language.js";
import { fieldsView } from "../roller/fields.js";
import { plain } from "../roller/numbers.js";
import { barView } from "../roller/odds.js";
import { preparedComparison } from "../roller/prepared.js";
import { Question } from "../roller/question.js";
import { notesView } from "../roller/result.js";
import { currentGame } from "../site.js";

/** @import {Chance, Input, Value} from "../roller/answers.js" */
/** @typedef {{id: string, name: string, favorable: Chance | null, mean: number | null}} Row */
/** @typedef {{inputs: Input[], aim: string | null, amount: string, notes: string[], rows: Row[]}} Comparison */

/** @param {HTMLElement} box @param {AbortSignal} leaving */
export function mount(box, leaving) {
  const [game = "", kind = ""] = [currentGame()?.id, box.dataset.compare];
  /** @type {Question<Comparison>} */
  const question = new Question(draw, leaving);
  /** @type {Record<string, Value>} */
  const values = {};
  /** Kept through a refusal, so that the value can be put right. @type {Input[]} */
  let inputs = [];

  function compare() {
    question.ask(async () => {
      const prepared = Object.keys(values).length ? null : await preparedComparison(game, kind);
      if (!prepared) return callInBackground({ op: "compare", game, kind, inputs: values });
      // The engine loads the game meanwhile, ready for the first step.
      call({ op: "read", game, text: prepared.rows[0].text }).catch(() => {});
      return prepared;
    });
  }

  /** @param {string} name @param {Value} value */
  function change(name, value) {
    values[name] = value;
    compare();
  }

  function draw() {
    const comparison = question.answer;
    inputs = comparison?.inputs ?? inputs;
    const defaults = Object.fromEntries(inputs.map((input) => [input.name, input.default]));
    render(
      html`<details class="compare" @toggle=${() => comparison || compare()}>
        <summary>${_("Compare by the odds")}</summary>
        ${fieldsView(inputs, { ...defaults, ...values }, change)} ${question.troubleView()}
        ${comparison ? html`${notesView(comparison.notes)}${tableView(comparison)}` : nothing}
      </details>`,
      box,
    );
  }

  draw();
  // Fetched ahead, so that the table opens at once.
  if (!savesData()) preparedComparison(game, kind);
}

/** @param {Comparison} comparison */
function tableView({ aim, amount, rows }) {
  const most = Math.max(...rows.map(({ mean }) => mean ?? 0));
  /** @param {string} number @param {number} share */
  const cell = (number, share) => html`<td><div class="odds__cell">${number}${barView(share)}</div></td>`;
  /** @param {Row[]} equals */
  const rowView = (equals) => {
    const [{ favorable, mean }] = equals;
    const names = equals.map(({ id, name }, place) => html`${place ? ", " : ""}<a href="#${id}">${name}</a>`);
    return html`<tr>
      <th scope="row">${names}</th>
      ${favorable ? cell(favorable.percent, favorable.chance) : nothing}
      ${mean === null ? html`<td></td>` : cell(plain(mean), most > 0 ? Math.max(0, mean / most) : 0)}
    </tr>`;
  };
  return html`<table class="odds" aria-label=${_("Comparison")}>
    <thead><tr>
      <th scope="col">${_("Best first")}</th>${aim ? html`<th scope="col">${_("{outcome} chance", { outcome: aim })}</th>` : nothing}
      <th scope="col">${_("Expected {amount}", { amount })}</th>
    </tr></thead>
    <tbody>${ranked(rows).map(rowView)}</tbody>
  </table>`;
}

/** Best first, with entries whose odds are the same together. @param {Row[]} rows */
function ranked(rows) {
  const chance = (/** @type {Row} */ row) => row.favorable?.chance ?? 0;
  const bestFirst = rows.toSorted((a, b) => (b.mean ?? 0) - (a.mean ?? 0) || chance(b) - chance(a));
  return [...Map.groupBy(bestFirst, (row) => `${row.mean} ${chance(row)}`).values()];
}
