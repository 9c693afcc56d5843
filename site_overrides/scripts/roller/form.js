// The middle of the roller: a check's fields or the quick dice, and the odds.

import { html, noChange, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { _, phraseParts } from "../language.js";
import { chartView } from "./chart.js";
import { fieldsView, onEdit } from "./fields.js";
import { oddsView } from "./odds.js";
import { notesView } from "./result.js";

/** @import {Check, Input, Value} from "./answers.js" */
/** @import {Session} from "./session.js" */

/** @param {Session} session @param {Check} check */
export function checkFormView(session, check) {
  const { draft } = session;
  const { values } = draft;
  /** @param {Input[]} inputs */
  const fields = (inputs) =>
    fieldsView(inputs, values, (name, value) => session.edit(name, value), draft.reading?.entry_names);
  const secondary = check.inputs.filter((input) => input.secondary);
  // What the rules lack may be one of these. Once open, it stays so until the player folds it.
  const mayBeWanted =
    Boolean(session.refusal ?? draft.oddsRefusal) &&
    draft.understood &&
    secondary.some(({ name }) => values[name] === null) &&
    check.inputs.every(({ name, optional }) => optional || values[name] !== null);
  const mentions = secondary.map((input) => mention(input, values[input.name]));
  const more = html`<details class="fold" .open=${mayBeWanted ? live(true) : noChange}>
    <summary><span>${phraseParts("More: {fields}", { fields: mentions })}</span></summary>
    ${fields(secondary)}
  </details>`;
  return keyed(
    check.text,
    html`<div class="roller__form" ?inert=${!draft.understood}>
      ${fields(check.inputs.filter((input) => !input.secondary))} ${secondary.length ? more : nothing}
    </div>`,
  );
}

/** The tray has the answer of a check that throws no dice, and says why a check has no odds. @param {Session} session */
export function forecastView({ draft }) {
  const { reading, refusal, odds, oddsRefusal, oddsCurrent } = draft;
  if (!reading || refusal || odds?.settled) return nothing;
  const noOdds =
    reading.check && oddsRefusal
      ? nothing
      : html`<p class="roller__reading">${oddsRefusal?.message ?? _("Working out the odds…")}</p>`;
  return html`<div class="roller__forecast" aria-busy=${Boolean(odds) && !oddsCurrent}>
    ${reading.check?.table ? nothing : notesView(reading.notes)}${odds ? oddsView(odds) : noOdds}
  </div>`;
}

/** A line for each outcome, across the range of a stepper. @param {Session} session @param {Check} check */
export function sweepView({ draft }, { inputs }) {
  const { odds, charted, chart } = draft;
  const steppers = inputs.filter(({ type }) => type === "integer" || type === "modifier");
  const hasOdds = odds && !odds.settled && (odds.outcomes.length || odds.amount);
  if (!steppers.length || !(hasOdds || charted)) return nothing;
  /** @param {Event} event */
  const toggle = (event) => {
    event.preventDefault();
    draft.chartAcross(charted ? null : steppers[0].name);
  };
  const waiting = html`<p class="roller__reading">${chart?.error?.message ?? _("Working out the odds…")}</p>`;
  const contents = () => html`<label class="input">
      <span class="input__label">${_("Across")}</span>
      <select class="field" @change=${onEdit((name) => draft.chartAcross(name))}>
        ${steppers.map(({ name, label }) => html`<option value=${name} .selected=${name === charted}>${label}</option>`)}
      </select>
    </label>
    ${chart?.ok ? chartView(chart.ok) : waiting}`;
  return html`<details class="fold" ?open=${Boolean(charted)}>
    <summary @click=${toggle}>${_("Chart the odds")}</summary>${charted ? contents() : nothing}
  </details>`;
}

/** @param {Session} session @param {Check} check */
export function deckView(session, { table, type }) {
  if (type !== "deck") return nothing;
  const request = { op: "shuffle", game: session.draft.game, table };
  return html`<p class="roller__deck">
    <span>${session.draft.reading?.notes}</span>
    <button type="button" class="button" @click=${() => session.follow({ label: _("Shuffle"), request })}>${_("Shuffle the deck")}</button>
  </p>`;
}

/** What each field is for, since a finger cannot hover. @param {Check} check */
export function helpView({ inputs }) {
  const explained = inputs.filter(({ help }) => help);
  if (!explained.length) return nothing;
  return html`<details class="fold">
    <summary>${_("What to enter")}</summary>
    ${explained.map(({ label, help }) => html`<p class="roller__reading"><b>${label}.</b> ${help}</p>`)}
  </details>`;
}

/** A folded input's name, with its value if it has been set. @param {Input} input @param {Value} value */
function mention(input, value) {
  if (value === input.default || value === "") return html`<span class="fold__item">${input.label}</span>`;
  const shown = input.options?.find((option) => option.value === value)?.label ?? value;
  return html`<b class="fold__item">${input.label}${value === true ? "" : ` ${shown}`}</b>`;
}
