// Choosing what to roll: a strip of the game's checks, which opens into a list of them, its tables and the other games.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _, pgettext } from "../language.js";
import { games } from "../site.js";
import { DICE } from "./session.js";

/** @import {Session} from "./session.js" */

const TABLE_HEADINGS = { generator: _("Generators"), deck: _("Decks"), table: _("Tables") };

/** @param {Session} session */
export function pickerView(session) {
  const { draft, checks, tables, panel } = session;
  const open = panel === "checks";
  const chosen = session.loading ? null : (draft.reading?.check?.text ?? DICE);
  const choices = [...checks.slice(0, 1), { text: DICE, title: _("Dice") }, ...checks.slice(1)];
  /** @param {{text: string, title: string}} choice */
  const tab = ({ text, title }) =>
    html`<label class="picker__tab">
      <input type="radio" name="check" .checked=${live(text === chosen)} @click=${() => session.pick(text)} />${title}
    </label>`;
  // A book may have hundreds of tables, so the strip shows only the one in use.
  const tabs = [...choices, ...(open ? [] : tables.filter(({ text }) => text === chosen))].map(tab);
  const lists = Object.entries(TABLE_HEADINGS).map(([type, heading]) => {
    const members = open ? tables.filter((table) => table.type === type) : [];
    if (!members.length) return nothing;
    return html`<h3>${heading}</h3><div class="picker__tabs" role="radiogroup" aria-label=${heading}>${members.map(tab)}</div>`;
  });
  const toTables = html`<button type="button" class="picker__tab" @click=${() => session.set({ panel: "checks" })}>${_("Tables")}</button>`;
  const others = games
    .filter(({ id }) => id !== draft.game)
    .map(
      ({ id, title }) =>
        html`<button type="button" class="picker__tab" @click=${() => session.turnTo(id)}>${title}</button>`,
    );
  return html`<div class="picker ${open ? "picker--open" : ""}">
    <div class="picker__strip">
      <div class="picker__tabs" role="radiogroup" aria-label=${pgettext("a kind of roll", "Check")}>${tabs}</div>
      ${lists} ${tables.length && !open ? toTables : nothing}
      ${open && draft.game && others.length ? html`<h3>${_("Other games")}</h3>` : nothing}
      ${open || !draft.game ? html`<div class="picker__tabs">${others}</div>` : nothing}
    </div>
    <button type="button" class="icon-button icon-unfold" aria-label=${_("All checks")} title=${_("All checks")} aria-expanded=${open}
      @click=${() => session.set({ panel: open ? "form" : "checks" })}></button>
  </div>`;
}
