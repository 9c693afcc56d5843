// One open sheet: its heading, its tabs, and the menu of things to do with it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { _, pgettext } from "../language.js";
import { leaveSheet, sceneBehind } from "./address.js";
import { blocksView } from "./blocks.js";
import { command } from "./buttons.js";
import { openDialog } from "./dialogs.js";
import { exportOne } from "./files.js";
import { printSheet } from "./paper.js";
import { realDiceSwitch } from "./real-dice.js";
import { backupView, deleteSheet } from "./safekeeping.js";
import { share } from "./sharing.js";
import { tableTools } from "./table-tools.js";
import { newsView, trayView } from "./tray.js";

/** @import {SheetRecord, View} from "./answers.js" */
/** @import {Session} from "./session.js" */

// A game names these two in English, to open them.
const TAB_NAMES = new Map([
  ["Play", pgettext("tab", "Play")],
  ["Edit", pgettext("tab", "Edit")],
]);

/** @param {SheetRecord} record @param {Session} session */
export function sheetView(record, session) {
  const { view } = session;
  const scene = sceneBehind(session);
  const back = scene ? _("Back to {scene}", { scene: scene.title }) : _("All sheets");
  return html`<div class="sheet__head">
      <button type="button" class="icon-button icon-back" aria-label=${back} title=${back} @click=${() => leaveSheet(session)}></button>
      <div class="sheet__title"><h1 tabindex="-1">${record.title}</h1><p>${record.summary}</p></div>
      ${view ? tabsView(view, session) : nothing}
      <button type="button" class="icon-button icon-more" aria-label=${_("More")} title=${_("More")} aria-haspopup="dialog" @click=${() => openMenu(record, session)}></button>
    </div>
    ${record.links ? html`<div class="buttons">${tableTools(session)}</div>` : nothing}
    ${view ? bodyView(view, record, session) : html`<div class="play__news">${newsView(session)}</div>`}`;
}

/** @param {View} view @param {SheetRecord} record @param {Session} session */
function bodyView(view, record, session) {
  const tab = session.shownTab ?? view.tabs[0];
  const blocks = blocksView(tab.blocks, session, (action) => session.send(action));
  return html`${keyed(`${record.sheet.id} ${tab.label}`, html`<div class="spread">${blocks}</div>`)}
    ${backupView(session, record.saved)}${trayView(view, session)}`;
}

/** @param {View} view @param {Session} session */
function tabsView({ tabs }, session) {
  if (tabs.length < 2) return nothing;
  const buttons = tabs.map(
    (tab) =>
      html`<button type="button" aria-pressed=${tab === session.shownTab} @click=${() => session.showTab(tab.label)}>${TAB_NAMES.get(tab.label) ?? tab.label}</button>`,
  );
  return html`<div class="sheet__tabs ${tabs.length > 2 ? "sheet__tabs--many" : ""}" role="group" aria-label=${_("Mode")}>${buttons}</div>`;
}

/** @param {SheetRecord} record @param {Session} session */
function openMenu(record, session) {
  const dialog = openDialog(session.leaving);
  const blank = session.startPage.blanks.find(({ title }) => title === record.type);
  /** @param {string} label @param {string} className @param {() => unknown} run */
  const item = (label, className, run) => {
    const closeAndRun = () => {
      dialog.close();
      run();
    };
    return command(label, closeAndRun, className);
  };
  // A change that was still on its way may land while the menu is open.
  const latest = () => session.record ?? record;
  const redraw = () => {
    session.draw();
    show();
  };
  const show = () =>
    dialog.show(
      record.title,
      html`<div class="sheet__menu">
        ${item(_("Share"), "icon-link", () => share(session, latest()))} ${item(_("Export"), "icon-export", () => exportOne(session, latest()))}
        ${item(_("Print"), "icon-print", printSheet)} ${blank ? item(_("Print blank"), "icon-print", () => printSheet(blank)) : nothing}
        ${record.links ? nothing : tableTools(session, show)} ${realDiceSwitch(redraw)}
        ${item(_("Delete"), "icon-delete button--danger", () => deleteSheet(session, record.sheet.id, record.title))}
      </div>`,
    );
  show();
}
