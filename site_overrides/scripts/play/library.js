// The play page with no sheet open: the saved ones, the ways to start another, and files.

import { html, nothing } from "lit-html";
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

const DAMAGED = "Damaged sheet";

/** @param {Session} session */
export function libraryView(session) {
  const { store, front, adding } = session;
  const stored = store.list("sheet");
  const records = stored.flatMap(({ record }) => record ?? []);
  const waiting = html`<p class="remark remark--marked tone-good">Open or start a sheet, and the entry goes on it.</p>`;
  const blanks = front.blanks.map((blank) =>
    command(`Print a blank ${blank.title.toLowerCase()}`, () => printSheet(blank), "icon-print"),
  );
  return html`<h1 tabindex="-1">Sheets</h1>
    ${adding ? waiting : nothing} ${stored.filter(({ record }) => !record).map((each) => damagedView(each, session))}
    <div class="spread">
      ${records.length ? savedView(records, session) : nothing}
      ${blocksView(front.starters, session, (action) => session.sendOnce(action))}
      <section class="part">
        <div class="part__head"><h2 class="part__title">Files and paper</h2></div>
        <div class="part__body">
          <div class="buttons">
            ${importView(session)}${hasAnything() ? command("Export all", () => exportAll(session), "icon-export") : nothing}${blanks}
          </div>
          <p class="remark">Export all saves one file with the sheets of every game here, your pins and your rolls.</p>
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
  const isNewer = (stored?.sheet ?? stored)?.format > session.front.format;
  const [what, remedy] = isNewer
    ? ["comes from a newer version of this book", "Reload the page while online to update the book."]
    : ["is damaged and cannot be opened", "Import a backup, or download what remains."];
  return html`<div class="remark remark--marked tone-bad" role="alert">
    <p><b>A saved sheet ${what}.</b> It has been left as it is. ${remedy}</p>
    ${command("Download it", () => download(`${isNewer ? "newer" : "damaged"}-${name}`, text))}
    ${command("Delete it", () => deleteSheet(session, name, DAMAGED), "button--danger")}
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
  return html`<label class="button icon-import file-button">Import<input type="file" accept=".json,application/json" @change=${take} /></label>`;
}

/** @param {Session} session */
function binView(session) {
  const binned = session.store.list("bin");
  if (!binned.length) return nothing;
  const contents = () =>
    html`${binned.map((each) => binnedView(each, session))}${command("Empty it", () => emptyBin(session), "button--danger")}`;
  return foldView(
    `Recently deleted (${binned.length})`,
    () => html`<div class="part__body">${contents()}</div>`,
    session,
  );
}

/** @param {Stored} stored @param {Session} session */
function binnedView({ name, record }, session) {
  const title = record?.title ?? DAMAGED;
  return html`<div class="row">
    <div class="row__label"><span class="row__name">${title}</span><span class="row__lines">${record?.summary}</span></div>
    <button type="button" class="button" aria-label="Bring back ${title}" @click=${() => restoreSheet(session, name)}>Bring back</button>
  </div>`;
}
