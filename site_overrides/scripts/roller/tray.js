// The foot of the roller, which never scrolls away: the result, what can follow it, and Roll.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copyText } from "../clipboard.js";
import { _, phraseParts } from "../language.js";
import { root } from "../site.js";
import { onEdit } from "./fields.js";
import { meterView } from "./odds.js";
import { pendingView } from "./pending.js";
import { followUpsView, resultView } from "./result.js";
import { engineView, refusalView } from "./trouble.js";

/** @import {Result} from "./answers.js" */
/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function trayView(session) {
  const { engine, result, refusal, faces, draft, pending } = session;
  const alreadySaid = engine.status === "failed" || (!session.table && refusal?.message === draft.refusal?.message);
  const asking = pending?.hasQuestion;
  const answer = session.panel === "form" ? session.answer : null;
  const isEarlier = session.sinceResult === "form";
  const shown = answer ? null : result;
  return html`<div class="tray">
    <div class="tray__landed">
      <div class="tray__result ${isEarlier ? "tray__result--earlier" : ""}" role="status" aria-label=${_("Result")}
        tabindex=${shown && !isEarlier ? 0 : nothing}>${shown ? resultView(shown, controlsOf(session)) : nothing}</div>
      ${shown && !isEarlier ? actionsView(session, shown) : nothing} ${answer ? answerView(answer, draft.oddsCurrent) : nothing}
    </div>
    ${noOddsView(session)} ${engineView(engine, session.waiting)}
    ${
      pending
        ? pendingView(
            pending,
            () => session.set({}),
            () => session.set({ pending: null, refusal: null }),
          )
        : nothing
    }
    ${refusal && !alreadySaid ? refusalView(refusal) : nothing} ${faces === null ? nothing : facesView(session, faces)}
    <div class="tray__foot">
      <button type="button" class="icon-button icon-hand" aria-label=${_("Use real dice")} title=${_("Type the faces of real dice")}
        aria-pressed=${faces !== null} @click=${() => session.toggleRealDice()}></button>
      ${pending ? nothing : chanceView(session)}
      <button class="button button--primary icon-dice tray__roll ${asking ? "tray__roll--answer" : ""}" aria-busy=${session.waiting}
        aria-disabled=${pending?.ready === false}>${asking ? pending.followUp.label : _("Roll")}</button>
    </div>
  </div>`;
}

/** @param {Result} answer @param {boolean} isCurrent */
function answerView(answer, isCurrent) {
  return html`<div class="tray__answer" role="group" aria-label=${_("Answer")} tabindex="0"
    aria-busy=${!isCurrent}>${resultView(answer)}</div>${toolsView(answer)}`;
}

/** Why a check has no odds, such as a field that is still empty. @param {Session} session */
function noOddsView({ draft, refusal, table, panel, engine }) {
  if (panel !== "form") return nothing;
  const { oddsRefusal, reading, understood } = draft;
  const isSaid = refusal || draft.refusal || engine.status === "failed";
  if (!oddsRefusal || !reading?.check || !understood || table || isSaid) return nothing;
  return html`<p class="roller__reading">${oddsRefusal.message} ${oddsRefusal.hint}</p>`;
}

/** @param {Session} session @returns {import("./result.js").Controls} */
function controlsOf(session) {
  if (session.sinceResult === "form") return {};
  const { pending } = session;
  const pick = pending?.followUp.pick;
  /** @param {number} place */
  const toggle = (place) => {
    pending?.toggle(place);
    session.set({});
  };
  return {
    again: (path) => session.rollAgain(path),
    picking: pending && pick ? { throw: pick.throw, picked: pending.picked, toggle } : undefined,
  };
}

/** @param {Session} session @param {Result} result */
function actionsView(session, result) {
  const followUps = session.pending?.hasQuestion ? [] : session.followUps;
  return html`<div class="tray__follow-ups">${followUpsView(followUps, (followUp) => session.follow(followUp))}</div>
    ${toolsView(result)}`;
}

/** @param {Result} result */
function toolsView({ chat, rule_url }) {
  const rule = html`<a class="icon-button icon-book" href=${new URL(rule_url ?? "", root).href} aria-label=${_("Read the rule")}
    title=${_("Read the rule")}></a>`;
  return html`<div class="tray__tools">
    ${rule_url ? rule : nothing}
    <button type="button" class="icon-button icon-copy" aria-label=${_("Copy as text")} title=${_("Copy as text")}
      @click=${() => copyText(chat, _("Result copied."))}></button>
  </div>`;
}

/** The odds in brief, so that they stay in sight however long the form is. @param {Session} session */
function chanceView({ draft: { odds, oddsCurrent }, table }) {
  if (!odds?.favorable || odds.settled || table) return nothing;
  return html`<div class="tray__chance" aria-busy=${!oddsCurrent}>
    <span>${phraseParts("{chance} in your favor", { chance: html`<b>${odds.favorable.percent}</b>` })}</span>${meterView(odds)}
  </div>`;
}

/** @param {Session} session @param {string} faces */
function facesView(session, faces) {
  const words = session.faceWords;
  /** @param {string} word */
  const add = (word) => session.set({ faces: [faces.replace(/[\s,]+$/, ""), word].filter(Boolean).join(", ") });
  const keys = words.map(
    (word) => html`<button type="button" class="button" @click=${() => add(word)}>${word}</button>`,
  );
  // An iPhone's number pad has neither a comma nor a space. Holding back the press keeps the pad open.
  return html`${words.length ? html`<div class="tray__words" role="group" aria-label=${_("Custom faces")} data-repeats>${keys}</div>` : nothing}
  <div class="tray__faces">
    <input class="field" name="faces" inputmode="numeric" autocomplete="off" aria-label=${_("Faces")} placeholder=${_("Your dice, such as 3, 4")}
      .value=${live(faces)} @input=${onEdit((text) => session.set({ faces: text }))} />
    <button type="button" class="button" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
      @click=${() => faces && session.set({ faces: `${faces}, ` })}>${_("Next die")}</button>
  </div>`;
}
