// Saved rolls: a button for each above the form, and a panel in which to save and remove them.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { toast } from "../toast.js";
import { LONGEST_NAME, MOST_SAVED, namesakeOf, removeRoll, savedRolls, saveRoll } from "./saved.js";

/** @import {SavedRoll} from "./saved.js" */
/** @import {Session} from "./session.js" */

/** Outside any game, those of every game. @param {Session} session */
function rollsFor({ draft }) {
  return savedRolls().filter(({ game }) => !draft.game || !game || game === draft.game);
}

/** @param {Session} session */
export function savedButtonsView(session) {
  const rolls = rollsFor(session);
  if (!rolls.length) return nothing;
  /** @param {SavedRoll} roll */
  const button = (roll) =>
    html`<button type="button" class="button icon-star" title=${roll.text} @click=${() => session.rollSaved(roll)}>${roll.name}</button>`;
  return html`<div class="saved" role="group" aria-label=${_("Saved rolls")}>${rolls.map(button)}</div>`;
}

/** @param {Session} session */
export function savedPanelView(session) {
  const rolls = rollsFor(session);
  const list = html`<ul class="past" aria-label=${_("Saved rolls")}>${rolls.map((roll) => rowView(session, roll))}</ul>`;
  return html`${namingView(session)}${rolls.length ? list : nothing}`;
}

/** @param {Session} session */
function namingView(session) {
  const { draft } = session;
  if (!draft.text.trim() || draft.refusal)
    return html`<p class="roller__reading">${_("Set up a roll, then save it here.")}</p>`;
  const usual = draft.name ?? (draft.understood ? draft.reading?.title : null) ?? draft.text;
  /** Enter would otherwise roll. @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const field = /** @type {HTMLElement} */ (event.currentTarget).closest(".naming")?.querySelector("input");
    save(session, (field?.value.trim() || usual).slice(0, LONGEST_NAME));
  };
  return html`<div class="naming">
      <label class="input"><span class="input__label">${_("Name of this roll")}</span>
        <input class="field" name="roll-name" maxlength=${LONGEST_NAME} autocomplete="off" enterkeyhint="done" placeholder=${usual}
          @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && submit(event)} />
      </label>
      <button type="button" class="button button--primary" @click=${submit}>${_("Save")}</button>
    </div>
    <p class="roller__reading">${_("It gets a button above the form, which rolls it at one tap.")}</p>`;
}

/** @param {Session} session @param {string} name */
function save(session, name) {
  const { game, whole } = session.draft;
  const roll = { name, game, text: whole.text, inputs: whole.edits };
  const replaced = namesakeOf(roll);
  if (!replaced && savedRolls().length >= MOST_SAVED)
    return toast(_("You have {most} saved rolls, which is the limit. Remove one first.", { most: MOST_SAVED }));
  if (!saveRoll(roll)) return toast(_("The roll was not saved: this browser's storage is full or turned off."));
  session.draft.name = name;
  session.set({ panel: "form" });
  if (replaced) toast(_("Replaced {name}.", { name }), undoBySaving(session, replaced));
  else toast(_("Saved {name}.", { name }));
}

/** @param {Session} session @param {SavedRoll} roll */
function rowView(session, roll) {
  const { name, text } = roll;
  const remove = () => {
    removeRoll(roll);
    session.set({});
    toast(_("Removed {name}.", { name }), undoBySaving(session, roll));
  };
  return html`<li>
    <div><b>${name}</b><p><bdi dir="ltr">${text}</bdi></p></div>
    <button type="button" class="icon-button icon-again" aria-label=${_("Open {name}", { name })} title=${_("Open without rolling")}
      @click=${() => session.openSaved(roll)}></button>
    <button type="button" class="icon-button icon-close" aria-label=${_("Remove {name}", { name })} title=${_("Remove")}
      @click=${remove}></button>
  </li>`;
}

/** @param {Session} session @param {SavedRoll} roll */
function undoBySaving(session, roll) {
  const run = () => {
    saveRoll(roll);
    session.set({});
  };
  return { label: _("Undo"), run };
}
