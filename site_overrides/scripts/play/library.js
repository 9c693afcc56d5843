// The play page with no sheet open: the saved ones, the ways to start another, and files.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { parse } from "../storage.js";
import { blocksView } from "./blocks.js";
import { command } from "./buttons.js";
import { download, exportAll, hasAnything } from "./files.js";
import { foldView } from "./folds.js";
import { importFile } from "./importing.js";
import { printSheet } from "./paper.js";
import { backupView, deleteSheet, emptyBin, restoreSheet } from "./safekeeping.js";
import { savedView } from "./saved.js";
import { newsView } from "./tray.js";

/** @import {Session} from "./session.js" */
/** @import {Stored} from "./sheet-store.js" */

const DAMAGED = _("Damaged sheet");

/** @param {Session} session */
export function libraryView(session) {
  const { store, startPage, adding } = session;
  const stored = store.list("sheet");
  const records = stored.flatMap(({ record }) => record ?? []);
  const waiting = html`<p class="remark remark--marked tone-good">${_("Open or start a sheet, and the entry goes on it.")}</p>`;
  const blanks = startPage.blanks.map((blank) => command(blank.label, () => printSheet(blank), "icon-print"));
  return html`<h1 tabindex="-1">${_("Sheets")}</h1>
    ${adding ? waiting : nothing} ${stored.filter(({ record }) => !record).map((each) => damagedView(each, session))}
    <div class="spread">
      ${records.length ? savedView(records, session) : nothing}
      ${blocksView(startPage.starters, session, (action) => session.sendOnce(action))}
      <section class="part">
        <div class="part__head"><h2 class="part__title">${_("Files and paper")}</h2></div>
        <div class="part__body">
          <div class="buttons">
            ${importView(session)}${hasAnything() ? command(_("Export all"), () => exportAll(session), "icon-export") : nothing}${blanks}
          </div>
          <p class="remark">${_("Export all saves one file with the sheets of every game here, your pins and your rolls.")}</p>
          ${binView(session)}
        </div>
      </section>
    </div>
    ${backupView(session, Math.max(0, ...records.map(({ saved }) => saved ?? 0)))}
    <div class="play__news" aria-live="polite">${newsView(session)}</div>`;
}

/** @param {Stored} stored @param {Session} session */
function damagedView({ name, text }, session) {
  const stored = parse(text);
  const isNewer = (stored?.sheet ?? stored)?.format > session.startPage.format;
  const [what, remedy] = isNewer
    ? [
        _("A saved sheet comes from a newer version of this book."),
        _("Reload the page while online to update the book."),
      ]
    : [_("A saved sheet is damaged and cannot be opened."), _("Import a backup, or download what remains.")];
  return html`<div class="remark remark--marked tone-bad" role="alert">
    <p><b>${what}</b> ${_("It has been left as it is.")} ${remedy}</p>
    ${command(_("Download it"), () => download(`${isNewer ? "newer" : "damaged"}-${name}`, text))}
    ${command(_("Delete it"), () => deleteSheet(session, name, DAMAGED), "button--danger")}
  </div>`;
}

/** @param {Session} session */
function importView(session) {
  /** @param {Event} event */
  const take = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (file) await importFile(session, file);
    input.value = "";
  };
  return html`<label class="button icon-import file-button">${_("Import")}<input type="file" accept=".json,application/json" @change=${take} /></label>`;
}

/** @param {Session} session */
function binView(session) {
  const binned = session.store.list("bin");
  if (!binned.length) return nothing;
  const contents = () =>
    html`${binned.map((each) => binnedView(each, session))}${command(_("Empty it"), () => emptyBin(session), "button--danger")}`;
  return foldView(
    _("Recently deleted ({count})", { count: binned.length }),
    () => html`<div class="part__body">${contents()}</div>`,
    session,
  );
}

/** @param {Stored} stored @param {Session} session */
function binnedView({ name, record }, session) {
  const title = record?.title ?? DAMAGED;
  return html`<div class="row">
    <div class="row__label"><span class="row__name">${title}</span><span class="row__lines">${record?.summary}</span></div>
    <button type="button" class="button" aria-label=${_("Bring back {name}", { name: title })} @click=${() => restoreSheet(session, name)}>${_("Bring back")}</button>
  </div>`;
}
