// A game's saved sheets. Each has a key of its own in local storage, so damage to one never touches another.

import { parse, read, storageKey, storedKeys, write } from "../storage.js";
import { LastView } from "./last-view.js";

/** @import {SheetRecord} from "./answers.js" */
/** @typedef {{name: string, text: string, record: SheetRecord | null}} Stored `record` is null if the text is damaged. */

/**
 * Changes that the browser refused to store, by key, with the text that they were to replace. Play goes on from these.
 * @type {Map<string, {text: string, over: string | null}>}
 */
const unsaved = new Map();

/** Sent to the window when a sheet is changed from outside the play page, such as from an entry's preview. */
export const CHANGED_ELSEWHERE = "rollbook:sheet-changed";

export class SheetStore {
  /** The list is drawn at every keystroke, and parses only what has changed. @type {Map<string, Stored>} */
  #listed = new Map();

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.prefix = storageKey(`sheets:${game}:`);
    this.lastView = new LastView(`${this.prefix}view`);
  }

  /** The ids of the games that have a sheet, even one that is deleted or whose game has left the book. */
  static games() {
    const start = storageKey("sheets:");
    const names = [...storedKeys(), ...unsaved.keys()].filter((key) => key.startsWith(start));
    return [
      ...new Set(names.flatMap((key) => key.slice(start.length).match(/^[^:]+(?=:(?:sheet|bin):)/) ?? [])),
    ].sort();
  }

  /** The record as text, which also tells whether it has changed. @param {string} id */
  text(id) {
    return newestText(this.keyOf(id));
  }

  /** @param {string} id */
  record(id) {
    return parseRecord(this.text(id));
  }

  /** @param {string} id */
  keyOf(id) {
    return `${this.prefix}sheet:${id}`;
  }

  /** Newest first. A sheet's `name` is its id. @param {"sheet" | "bin"} part @returns {Stored[]} */
  list(part) {
    const start = `${this.prefix}${part}:`;
    const keys = [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(start));
    const found = keys.map((key) => {
      const text = newestText(key) ?? "";
      const known = this.#listed.get(key);
      const stored = known?.text === text ? known : { name: key.slice(start.length), text, record: parseRecord(text) };
      this.#listed.set(key, stored);
      return stored;
    });
    return found.sort((one, other) => (other.record?.saved ?? Infinity) - (one.record?.saved ?? Infinity) || 0);
  }

  records() {
    return this.list("sheet").flatMap(({ record }) => record ?? []);
  }

  /** The scenes that seat a sheet, the last played first. @param {string} id */
  scenesOf(id) {
    return this.records().filter(({ links }) => links?.includes(id));
  }

  /** @param {SheetRecord} record @param {number} [saved] */
  save(record, saved = Date.now()) {
    const key = this.keyOf(record.sheet.id);
    const old = this.record(record.sheet.id);
    record.saved = saved;
    record.changed ??= old && isSameSheet(old, record) ? changedAt(old) : saved;
    const stored = read(key);
    // Damaged text is nobody's to replace, so it goes to the bin as a rival's would.
    const { over } = unsaved.get(key) ?? { over: parseRecord(stored) && stored };
    unsaved.set(key, { text: JSON.stringify(record), over });
    this.#flush();
  }

  get hasUnsaved() {
    return unsaved.size > 0;
  }

  /** Moves a sheet to the bin, and gives its name there, or null if there was no room. @param {string} id */
  discard(id) {
    const name = this.copyToBin(id, this.text(id));
    if (name) this.erase(id);
    return name;
  }

  /** @param {string} id */
  erase(id) {
    unsaved.delete(this.keyOf(id));
    write(this.keyOf(id), null);
    this.#flush();
  }

  /** Any sheet that has taken its place goes to the bin in turn. Gives its id, or null if there was no room. @param {string} name */
  restore(name) {
    const [id] = name.split(":");
    const text = read(`${this.prefix}bin:${name}`);
    if (text === null || (this.text(id) !== null && !this.discard(id)) || !write(this.keyOf(id), text)) return null;
    this.eraseFromBin(name);
    return id;
  }

  /** Gives its name there, or null if there was no room. @param {string} id @param {string | null} text */
  copyToBin(id, text) {
    let moment = performance.timeOrigin + performance.now();
    while (read(`${this.prefix}bin:${id}:${moment}`) !== null) moment += 1;
    return write(`${this.prefix}bin:${id}:${moment}`, text) ? `${id}:${moment}` : null;
  }

  /** @param {string} name */
  eraseFromBin(name) {
    write(`${this.prefix}bin:${name}`, null);
  }

  emptyBin() {
    for (const { name } of this.list("bin")) this.eraseFromBin(name);
    this.#flush();
  }

  get lastId() {
    return read(`${this.prefix}last`);
  }

  set lastId(id) {
    write(`${this.prefix}last`, id);
  }

  /** When every sheet was last exported, or the reminder to do so put off. */
  get backedUp() {
    return Number(read(`${this.prefix}backup`)) || 0;
  }

  set backedUp(time) {
    write(`${this.prefix}backup`, String(time));
  }

  #flush() {
    for (const [key, { text, over }] of unsaved) {
      if (!key.startsWith(this.prefix)) continue;
      // Another tab may have saved this sheet while this one could not.
      const rival = read(key) !== over && read(key);
      if (rival && !this.copyToBin(key.slice(this.keyOf("").length), rival)) continue;
      if (write(key, text) || (this.lastView.erase() && write(key, text))) unsaved.delete(key);
    }
    if (unsaved.size) addEventListener("beforeunload", askBeforeLeaving);
    else removeEventListener("beforeunload", askBeforeLeaving);
  }
}

/** @param {SheetRecord} record */
export function changedAt({ changed, saved }) {
  return changed ?? saved;
}

/** @param {SheetRecord} one @param {SheetRecord} other */
export function isSameSheet(one, other) {
  return JSON.stringify(one.sheet) === JSON.stringify(other.sheet);
}

/** @param {string} key */
function newestText(key) {
  return unsaved.get(key)?.text ?? read(key);
}

/** @param {Event} event */
function askBeforeLeaving(event) {
  event.preventDefault();
}

/** @param {string | null} text @returns {SheetRecord | null} */
function parseRecord(text) {
  const record = parse(text);
  const hasWords = [record?.sheet?.id, record?.title, record?.summary].every((part) => typeof part === "string");
  return hasWords && Array.isArray(record.accepts) ? record : null;
}
