// The reader's saved sheets, as a list to open, search and tidy.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isPlainClick } from "../events.js";
import { _, formatDate } from "../language.js";
import { onEdit } from "../roller/fields.js";
import { fold } from "../words.js";
import { command } from "./buttons.js";
import { foldView } from "./folds.js";
import { deleteSheet } from "./safekeeping.js";

/** @import {SheetRecord} from "./answers.js" */
/** @import {Session} from "./session.js" */

const SHORT_LIST = 8;

const list = { query: "", whole: false, tidying: false };

/** Tells the players' sheets and the scenes from the `extras`, which are NPCs and foes. @param {SheetRecord[]} records */
export function byRole(records) {
  const ids = new Set(records.flatMap((record) => record.extras ?? []));
  return {
    leads: records.filter(({ sheet }) => !ids.has(sheet.id)),
    extras: records.filter(({ sheet }) => ids.has(sheet.id)),
  };
}

/** @param {SheetRecord[]} records @param {Session} session */
export function savedView(records, session) {
  /** @param {Partial<typeof list>} change */
  const update = (change) => {
    Object.assign(list, change);
    session.draw();
  };
  /** @param {SheetRecord[]} found */
  const rowsView = (found) => {
    const shown = list.whole ? found : found.slice(0, SHORT_LIST);
    const more = command(_("Show all {count}", { count: found.length }), () => update({ whole: true }));
    return html`${shown.map((record) => recordView(record, session))}${shown.length < found.length ? more : nothing}`;
  };
  const isLong = records.length > SHORT_LIST;
  const wanted = isLong ? fold(list.query.trim()) : "";
  const { leads, extras } = byRole(records);
  const foldsExtras = !wanted && leads.length > 0 && extras.length > 0;
  const found = foldsExtras ? leads : [...leads, ...extras].filter((record) => mentions(record, wanted));
  const filter = html`<input class="field" type="search" aria-label=${_("Find a sheet")} placeholder=${_("Find a sheet")}
    .value=${live(list.query)} @input=${onEdit((query) => update({ query }))} />`;
  return html`<section class="part">
    <div class="part__head">
      <h2 class="part__title">${_("Your sheets")}</h2>
      <button type="button" class="text-button" aria-pressed=${list.tidying} @click=${() => update({ tidying: !list.tidying })}>${_("Tidy up")}</button>
    </div>
    <div class="part__body">
      ${isLong ? filter : nothing}${found.length ? rowsView(found) : html`<p class="remark">${_("Nothing matches.")}</p>`}
      ${foldsExtras ? foldView(_("NPCs and foes ({count})", { count: extras.length }), () => html`<div class="part__body">${rowsView(extras)}</div>`, session) : nothing}
    </div>
  </section>`;
}

/** @param {SheetRecord} record @param {string} wanted */
function mentions({ title, type, summary }, wanted) {
  return fold(`${title} ${type} ${summary}`).includes(wanted);
}

/** @param {SheetRecord} record @param {Session} session */
function recordView({ sheet, title, type, summary, saved }, session) {
  /** @param {MouseEvent} event */
  const open = (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    session.open(sheet.id);
  };
  const remove = html`<button type="button" class="step icon-delete" aria-label=${_("Delete {name}", { name: title })}
    @click=${() => deleteSheet(session, sheet.id, title)}></button>`;
  const isDated = !Number.isNaN(new Date(saved).getTime());
  const facts = [type !== title && type, isDated && formatDate(saved, { month: "short", day: "numeric" })].filter(
    Boolean,
  );
  return html`<div class="row">
    <a class="row__label row__label--goes" href="?sheet=${sheet.id}" @click=${open}>
      <span class="row__name">${title} <small>${facts.join(" · ")}</small></span>
      <span class="row__lines">${summary}</span>
    </a>
    ${list.tidying ? remove : nothing}
  </div>`;
}
