// What stands between the reader and a lost sheet: persistent storage, a reminder to back up, and deletes that undo.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { toast } from "../toast.js";
import { act } from "./acting.js";
import { command } from "./buttons.js";
import { askAboutClashes, REPLACE } from "./clashes.js";
import { choose } from "./dialogs.js";
import { exportAll, fileOf } from "./files.js";
import { readImport } from "./importing.js";

/** @import {SheetRecord} from "./answers.js" */
/** @import {Session} from "./session.js" */

const DAY_MS = 86_400_000;
const FOR_GOOD = _("Delete for good");

/** @type {"unasked" | "asking" | "kept" | "evictable"} */
let storage = "unasked";

/** @param {Session} session */
export function unsavedView(session) {
  if (!session.store.hasUnsaved) return nothing;
  return html`<div class="remark remark--marked tone-bad" role="alert">
    <p><b>${_("Not saved.")}</b>
      ${_("This browser’s storage is full or turned off, so your latest changes will go when this tab closes. Export them, or delete some sheets.")}</p>
    ${command(_("Export all"), () => exportAll(session))}
  </div>`;
}

/** Asks the browser to keep the sheets, once there are any. @param {Session} session @param {number} newest when the latest change was saved */
export function backupView(session, newest) {
  if (storage === "unasked" && newest) askToPersist(session);
  // A backup, or a _("Later"), quiets the reminder for the rest of an evening's play.
  const { backedUp } = session.store;
  if (storage !== "evictable" || newest <= backedUp || Date.now() < backedUp + DAY_MS) return nothing;
  const putOff = () => {
    session.store.backedUp = Date.now();
    session.draw();
  };
  return html`<div class="remark remark--marked tone-mixed">
    <p>${_("This browser may clear your sheets if space runs low or you stay away.")}</p>
    ${command(_("Save a backup"), () => exportAll(session))}${command(_("Later"), putOff)}
  </div>`;
}

/** @param {Session} session */
async function askToPersist(session) {
  storage = "asking";
  storage = (await navigator.storage?.persist?.()) ? "kept" : "evictable";
  session.draw();
}

/** @param {Session} session @param {string} id @param {string} title */
export async function deleteSheet(session, id, title) {
  const { store, leaving } = session;
  // A scene plays on from its copy, which may be behind the sheet.
  for (const { sheet } of store.scenesOf(id)) {
    const failure = await session.waitFor(act(store, sheet.id, null, { updates: true })).then(
      () => null,
      (error) => error,
    );
    if (failure && session.engine.status === "failed") return session.refuse(failure);
  }
  if (store.text(id) === null) return session.draw();
  const binned = store.discard(id);
  if (!binned) {
    const text = _("There is no room to keep a copy of {name}, so this cannot be undone.", { name: title });
    if ((await choose(leaving, _("Delete for good?"), text, [_("Keep it"), FOR_GOOD])) !== FOR_GOOD) return;
    store.erase(id);
  }
  await session.open(null);
  toast(
    _("Deleted {name}.", { name: title }),
    binned ? { label: _("Undo"), run: () => restoreSheet(session, binned) } : undefined,
  );
}

/** @param {Session} session @param {string} name */
export async function restoreSheet(session, name) {
  const { store } = session;
  const record = store.list("bin").find((each) => each.name === name)?.record;
  try {
    if (record && store.record(record.sheet.id)) {
      if (!(await mayReplace(session, record))) return session.draw();
    } else if (record && (await session.waitFor(restoreFromScenes(session, record)))) {
      store.eraseFromBin(name);
      return session.refresh();
    }
  } catch (error) {
    return session.refuse(error);
  }
  if (!store.restore(name)) toast(_("It could not be restored: storage is full, or it has gone for good."));
  session.refresh();
}

/** @param {Session} session @param {SheetRecord} record */
async function mayReplace(session, record) {
  const { store } = session;
  const { sheets } = await session.waitFor(readImport(store, JSON.stringify(fileOf(session, record))));
  const clashes = sheets
    .filter(({ is_member, is_same }) => !is_member && !is_same)
    .map((arrival) => ({ store, arrival }));
  return !clashes.length || (await askAboutClashes(session, clashes, { mayKeepBoth: false })) === REPLACE;
}

/** Brings a sheet back with what has befallen it in a scene since, and tells whether anything had. @param {Session} session @param {SheetRecord} deleted */
async function restoreFromScenes({ store }, deleted) {
  const { id } = deleted.sheet;
  for (const scene of store.scenesOf(id).filter(({ saved }) => saved > deleted.saved)) {
    await act(store, scene.sheet.id, { do: "hand-back", key: id }, { deleted });
    if (store.record(id)) return !store.hasUnsaved;
  }
  return false;
}

/** @param {Session} session */
export async function emptyBin(session) {
  const text = _("The sheets in Recently deleted will be gone for good.");
  if ((await choose(session.leaving, _("Empty it?"), text, [_("Keep them"), FOR_GOOD])) !== FOR_GOOD) return;
  session.store.emptyBin();
  session.draw();
}
