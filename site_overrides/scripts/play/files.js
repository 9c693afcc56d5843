// Sheets leave as files: one by itself, or a backup of all that the reader has in this book.

import { _, formatList } from "../language.js";
import { pins } from "../pins.js";
import { savedRolls } from "../roller/saved.js";
import { games } from "../site.js";
import { toast } from "../toast.js";
import { belongings } from "./belongings.js";
import { changedAt, SheetStore } from "./sheet-store.js";

/** @import {SheetRecord} from "./answers.js" */
/** @import {Session} from "./session.js" */

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What a file or link holds for one sheet. @param {Session} session @param {SheetRecord} record */
export function fileOf({ startPage, store }, record) {
  const times = record.links?.map((id) => [id, changedAt(store.record(id) ?? record)]);
  const item = { changed: changedAt(record), members: times && Object.fromEntries(times), sheet: record.sheet };
  return { format: startPage.file_format, sheets: [item] };
}

/** @param {Session} session @param {SheetRecord} record */
export function exportOne(session, record) {
  download(record.title, JSON.stringify(fileOf(session, record), null, 1));
}

export function hasAnything() {
  return pins().length > 0 || savedRolls().length > 0 || SheetStore.games().length > 0;
}

/** @param {Session} session */
export function exportAll({ startPage, draw }) {
  const stores = SheetStore.games().map((game) => new SheetStore(game));
  const sheets = stores.flatMap((store) => [...itemsOf(store, "sheet"), ...itemsOf(store, "bin")]);
  const today = new Date().toISOString().slice(0, 10);
  download(`sheets-backup-${today}`, JSON.stringify({ format: startPage.file_format, sheets, backup: belongings() }));
  for (const store of stores) store.backedUp = Date.now();
  const titles = stores.map(({ game }) => games.find(({ id }) => id === game)?.title ?? game);
  if (titles.length)
    toast(_("Exported every sheet of {games}, with your pins and rolls.", { games: formatList(titles) }));
  else toast(_("Exported your pins and rolls."));
  draw();
}

/** @param {SheetStore} store @param {"sheet" | "bin"} part */
function itemsOf(store, part) {
  return store.list(part).map(({ name, text, record }) => ({
    ...(record
      ? { changed: changedAt(record), sheet: record.sheet }
      : { game: store.game, id: name.split(":")[0], text }),
    deleted: part === "bin" || undefined,
  }));
}
