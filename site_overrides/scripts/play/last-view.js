// The last sheet's view, kept so that it can be read at once on the next visit, before the engine has started.
// It is large and can be made again, so it is stored when the page is put away rather than at every tap.

import { parse, read, write } from "../storage.js";

/** @import {SheetRecord, View} from "./answers.js" */

/** By storage key. @type {Map<string, {id: string, saved: number, view: View}>} */
const unwritten = new Map();

addEventListener("pagehide", writeAll);
document.addEventListener("visibilitychange", writeAll);

export class LastView {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {SheetRecord} record @param {View} view */
  keep({ sheet, saved }, view) {
    unwritten.set(this.key, { id: sheet.id, saved, view });
  }

  /** Null unless it shows this very save. @param {SheetRecord} record @returns {View | null} */
  of({ sheet, saved }) {
    const kept = unwritten.get(this.key) ?? parse(read(this.key));
    return kept?.id === sheet.id && kept.saved === saved && Array.isArray(kept.view?.tabs) ? kept.view : null;
  }

  /** Gives up its room in storage. */
  erase() {
    return write(this.key, null);
  }
}

function writeAll() {
  for (const [key, kept] of unwritten) write(key, JSON.stringify(kept));
  unwritten.clear();
}
