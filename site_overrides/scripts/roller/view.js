// The roller's layout: the typed line, the checks, a middle that scrolls, and the tray.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copyText } from "../clipboard.js";
import { _ } from "../language.js";
import { linkTo } from "./address.js";
import { onEdit } from "./fields.js";
import { checkFormView, deckView, forecastView, helpView, sweepView } from "./form.js";
import { historyView } from "./history-view.js";
import { padView } from "./pad.js";
import { pickerView } from "./picker.js";
import { savedButtonsView, savedPanelView } from "./saved-view.js";
import { trayView } from "./tray.js";
import { refusalView } from "./trouble.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session @param {() => void} close */
export function rollerView(session, close) {
  const { draft, panel, table, engine } = session;
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    session.roll();
  };
  const refused = engine.status !== "failed" && !table && draft.refusal;
  const refusal = refused ? refusalView(refused, draft.text, (text) => session.rollText(text)) : nothing;
  return html`<form class="roller__frame" novalidate @submit=${submit}>
    <div class="roller__head">
      ${table ? tableHeadView(session) : lineView(session)}
      <button type="button" class="icon-button icon-close" aria-label=${_("Close")} @click=${close}></button>
    </div>
    ${refusal} ${table ? nothing : pickerView(session)}
    ${table || panel !== "form" ? nothing : savedButtonsView(session)}
    <div class="roller__body" ?hidden=${Boolean(table) || panel === "checks"}>${bodyView(session)}</div>
    ${trayView(session)}
  </form>`;
}

/** @param {Session} session */
function tableHeadView(session) {
  const text = session.result?.redo && session.result.text;
  return html`<b>${_("Random table")}</b>
    ${text ? html`<button type="button" class="text-button" @click=${() => session.write(text)}>${_("Odds and options")}</button>` : nothing}`;
}

/** @param {Session} session */
function lineView(session) {
  const { draft } = session;
  /** @param {Session["panel"]} panel @param {string} icon @param {string} label */
  const toggle = (panel, icon, label) =>
    html`<button type="button" class="icon-button ${icon}" aria-label=${label} title=${label} aria-pressed=${session.panel === panel}
      @click=${() => session.set({ panel: session.panel === panel ? "form" : panel })}></button>`;
  return html`<input class="field" name="line" dir="ltr" aria-label=${_("Dice or check")} placeholder=${_("Type dice, such as 4d6kh3")}
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="go"
      aria-invalid=${Boolean(draft.refusal)} .value=${live(draft.line)} @input=${onEdit((text) => session.write(text))} />
    ${toggle("saved", "icon-star", _("Save this roll"))}${toggle("history", "icon-history", _("History"))}`;
}

/** @param {Session} session */
function bodyView(session) {
  if (session.panel === "saved") return savedPanelView(session);
  if (session.panel === "history") return historyView((text, name) => session.write(text, { name }));
  if (!session.loading) return html`${formView(session)}${shareView(session)}`;
  if (session.engine.status !== "starting" || !session.draft.text) return nothing;
  return html`<p class="roller__reading roller__later">${_("This roll's form comes when the dice engine has started. You can tap Roll now.")}</p>`;
}

/** @param {Session} session */
function formView(session) {
  const { draft } = session;
  const check = draft.reading?.check;
  const summary =
    draft.reading && !draft.refusal ? html`<p class="roller__reading">${draft.reading.reading}</p>` : nothing;
  if (check?.table)
    return html`${checkFormView(session, check)}${deckView(session, check)}${summary}${forecastView(session)}`;
  if (check)
    return html`${checkFormView(session, check)}${forecastView(session)}${sweepView(session, check)}${summary}${helpView(check)}`;
  const pad = padView(draft.text, session.building, (text) => session.write(text, { building: true }));
  return html`${pad}${summary}${forecastView(session)}`;
}

/** A form's edits have no text until the core has read them. @param {Session} session */
function shareView({ draft }) {
  const text = draft.standardText ?? (Object.keys(draft.edits).length ? null : draft.text);
  return html`<button type="button" class="text-button icon-link roller__share" ?disabled=${!text}
    @click=${() => text && copyText(linkTo(text), _("Link copied."))}>${_("Share as a link")}</button>`;
}
