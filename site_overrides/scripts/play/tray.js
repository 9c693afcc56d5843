// Under the thumb: what just happened, Undo, and the next roll with its odds.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { meterView } from "../roller/odds.js";
import { resultView } from "../roller/result.js";
import { engineView, refusalView } from "../roller/trouble.js";
import { blocksView } from "./blocks.js";
import { buttonRow, buttonView } from "./buttons.js";
import { chancesView, headlineOf } from "./chances.js";
import { usesRealDice } from "./real-dice.js";

/** @import {Tray, View} from "./answers.js" */
/** @import {Session} from "./session.js" */
/** @typedef {NonNullable<View["result"]>} Roll */

/** @param {View} view @param {Session} session */
export function trayView({ tray, result, undo, redo }, session) {
  const total = session.shownTab?.total;
  const next = total ? null : tray;
  const last = total ? null : result;
  const whole = session.showsRoll ? last : null;
  return html`<div class="bar">
    <div class="bar__drawer">
      <div class="bar__result ${whole ? "is-shown" : ""}">
        <div role="status" aria-label=${_("Last roll")}>${whole ? resultView(whole) : nothing}</div>
        ${whole ? followUpsView(whole, session) : nothing}
      </div>
      ${next && session.showsOptions ? optionsView(next, session) : nothing}
      <div class="bar__news">
        <div aria-live="polite">${session.prompt ? nothing : newsView(session, whole?.lines)}</div>
        ${last && !whole && isWorthRecalling(last, session) ? reminderView(last, session) : nothing}
      </div>
    </div>
    <div class="bar__main">
      ${stepView("undo", undo, session)}${redo ? stepView("redo", redo, session) : nothing}
      ${next ? nextRollView(next, session) : html`<p class="bar__total">${total || session.record?.summary}</p>`}
    </div>
    <p class="bar__step" aria-hidden="true">${undo ? _("Undo takes back: {step}", { step: undo }) : nothing}</p>
  </div>`;
}

/** @param {"undo" | "redo"} direction @param {string | null} step what it would reverse @param {Session} session */
function stepView(direction, step, session) {
  const label = direction === "undo" ? _("Undo") : _("Redo");
  return html`<button type="button" class="bar__undo icon-${direction}" aria-disabled=${!step || nothing} title=${step ?? nothing}
    @click=${() => step && session.sendOnce({ do: direction })}>${label}</button>`;
}

/** @param {Roll} roll @param {Session} session */
function followUpsView({ buttons }, session) {
  return html`${buttonRow(buttons, (action) => session.sendOnce(action))}
    <button type="button" class="icon-button icon-close" aria-label=${_("Put away")}
      @click=${() => session.show({ showsRoll: false })}></button>`;
}

/** While it has a next step to offer, or there is a line of news to stand beside. @param {Roll} roll @param {Session} session */
function isWorthRecalling({ buttons }, { said }) {
  return said.length > 0 || buttons.some(({ style }) => style === "primary");
}

/** @param {Roll} roll @param {Session} session */
function reminderView({ headline, tone }, session) {
  return html`<button type="button" class="bar__reminder icon-history tone-${tone}" aria-label=${_("Last: {result}", { result: headline })}
    @click=${() => session.show({ showsRoll: true })}><span>${headline}</span></button>`;
}

/** What the last action did, why it was refused, or why it has to wait. @param {Session} session @param {string[]} [alreadyShown] */
export function newsView({ refusal, said, waiting, engine }, alreadyShown = []) {
  if (waiting && engine.status === "starting") return engineView(engine);
  if (refusal) return refusalView(refusal);
  const fresh = said.filter((line) => !alreadyShown.some((shown) => line.endsWith(shown)));
  return fresh.length ? html`<p class="news">${fresh.map((line) => html`<span>${line} </span>`)}</p>` : nothing;
}

/** @param {Tray} tray @param {Session} session */
function nextRollView({ title, detail, odds, roll }, session) {
  const { showsOptions } = session;
  const toggle = () => session.show({ showsOptions: !showsOptions, showsRoll: false });
  const icon = usesRealDice() ? "icon-hand" : "icon-dice";
  const chance = odds ? headlineOf(odds) : "";
  return html`<div class="bar__next">
      <span class="bar__title" aria-live="polite" aria-atomic="true"><span>${title}</span> <b>${chance}</b></span>
      ${odds?.outcomes.length ? meterView(odds) : nothing}
      <span class="bar__detail">${detail}</span>
      <button type="button" aria-label=${_("Odds and options")} aria-expanded=${showsOptions} @click=${toggle}></button>
    </div>
    ${buttonView(roll, (action) => session.roll(action), { className: `button button--primary bar__roll ${icon}` })}`;
}

/** @param {Tray} tray @param {Session} session */
function optionsView({ odds, detail, options }, session) {
  return html`<div class="bar__options">
    <p>${detail}</p>${odds ? chancesView(odds) : nothing}${blocksView(options, session, (action) => session.send(action))}
  </div>`;
}
