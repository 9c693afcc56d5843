// Sheets come back as files or links, each to its own game. An import never replaces a sheet unasked.

import { call, EngineError } from "../engine/client.js";
import { _, formatList, ngettext } from "../language.js";
import { games } from "../site.js";
import { write } from "../storage.js";
import { takeBelongings } from "./belongings.js";
import { askAboutClashes, KEEP_BOTH, NEWER, newerOf, REPLACE, SKIP } from "./clashes.js";
import { isSameSheet, SheetStore } from "./sheet-store.js";

/** @import {Imported} from "./answers.js" */
/** @import {Clash} from "./clashes.js" */
/** @import {Session} from "./session.js" */

/** @param {Session} session */
export function tooLarge({ startPage }) {
  const message = _("This is over the limit of {most} MB for an import.", { most: startPage.most_bytes / 1e6 });
  return new EngineError({ message, hint: _("Use a file or link made by Export or Share.") });
}

/** @param {Session} session @param {File} file */
export function importFile(session, file) {
  return importFrom(session, async () => {
    if (file.size > session.startPage.most_bytes) throw tooLarge(session);
    return file.text();
  });
}

/** What the text holds for one game. @param {SheetStore} store @param {string} text @param {string[]} [copies] @returns {Promise<Imported>} */
export function readImport(store, text, copies = []) {
  const others = store.records().map(({ sheet }) => ({ sheet }));
  return call({ op: "import", game: store.game, text, others, copies });
}

/** @param {Session} session @param {() => Promise<string>} read */
export async function importFrom(session, read) {
  try {
    const text = await read();
    const { parts, problems } = await session.waitFor(readForEachGame(session.store, text));
    session.draw();
    const clashes = parts.flatMap(({ store, found }) => clashesIn(store, found));
    const choice = clashes.length ? await askAboutClashes(session, clashes) : SKIP;
    if (!choice) return await session.open(null);

    const counts = [];
    /** @type {string[]} */
    let here = [];
    for (const { store, found } of parts) {
      const own = clashes.filter((clash) => clash.store === store);
      const choices = new Map(own.map((clash) => [clash.arrival.id, choice === NEWER ? newerOf(clash) : choice]));
      const { ids, added } = await session.waitFor(saveArrivals(store, text, found, choices));
      const game = games.find(({ id }) => id === store.game)?.title;
      const where = ngettext("{n} sheet to {game}", "{n} sheets to {game}", added, { game });
      if (added) counts.push(parts.length > 1 ? where : ngettext("{n} sheet", "{n} sheets", added));
      if (store === session.store) here = ids;
    }
    const { backup } = parts[0].found;
    const { pins, savedRolls } = takeBelongings(backup ?? {});
    if (pins) counts.push(ngettext("{n} pin", "{n} pins", pins));
    if (savedRolls) counts.push(ngettext("{n} saved roll", "{n} saved rolls", savedRolls));
    const news = counts.length ? _("Imported {things}.", { things: formatList(counts) }) : _("Nothing new to import.");
    await session.open(here.length === 1 && parts.length === 1 && !problems.length ? here[0] : null);
    if (problems.length) session.refuse(new Error([news, _("Some sheets were left out."), ...problems].join(" ")));
    else if (!session.refusal) session.show({ said: [news] });
  } catch (error) {
    session.refuse(error);
  }
}

/** @param {SheetStore} store this page's @param {string} text */
async function readForEachGame(store, text) {
  const parts = [{ store, found: await readImport(store, text) }];
  const lacking = [];
  for (const game of parts[0].found.elsewhere) {
    const other = new SheetStore(game);
    if (games.some(({ id, play }) => id === game && play))
      parts.push({ store: other, found: await readImport(other, text) });
    else lacking.push(_("“{name}”", { name: game.slice(0, 40) }));
  }
  const problems = [...new Set(parts.flatMap(({ found }) => found.problems))];
  if (lacking.length)
    problems.push(
      _("This book has no sheets for the game {games}.", { games: formatList(lacking.slice(0, 5), "disjunction") }),
    );
  return { parts, problems };
}

/** @param {SheetStore} store @param {Imported} found @returns {Clash[]} */
function clashesIn(store, { sheets }) {
  return sheets.filter(({ id, is_same }) => !is_same && store.text(id) !== null).map((arrival) => ({ store, arrival }));
}

/**
 * Gives the ids under which the file's sheets now stand, and how many were added.
 * @param {SheetStore} store @param {string} text @param {Imported} found @param {Map<string, string>} choices by id
 */
async function saveArrivals(store, text, found, choices) {
  // A sheet that there is no room to put in the bin is kept.
  const isKept = (/** @type {string} */ id) =>
    choices.get(id) === KEEP_BOTH || (choices.get(id) === REPLACE && !store.copyToBin(id, store.text(id)));
  const copies = [...choices.keys()].filter(isKept);
  const { sheets } = copies.length ? await readImport(store, text, copies) : found;
  const ids = [];
  let added = 0;
  for (const { id, record, is_member, is_same } of sheets) {
    if (choices.get(id) === SKIP) continue;
    if (!is_same) {
      // Its copy is in the bin already, where saving would put damaged text a second time.
      if (choices.has(id) && !copies.includes(id) && !store.record(id)) store.erase(id);
      store.save(record);
      added += 1;
    }
    if (!is_member) ids.push(record.sheet.id);
  }
  return { ids, added: added + keepTheRest(store, found) };
}

/** Puts back a backup's deleted sheets and those that cannot be opened, and counts the latter. @param {SheetStore} store @param {Imported} found */
function keepTheRest(store, { deleted, unreadable }) {
  const had = [...store.list("sheet"), ...store.list("bin")];
  /** @type {Imported["unreadable"]} */
  const rest = [...unreadable, ...deleted.map((record) => ({ id: record.sheet.id, deleted: true, record }))];
  let added = 0;
  for (const { id, deleted, text, record } of rest) {
    const namesakes = had.filter(({ name }) => name.split(":")[0] === id);
    if (namesakes.some((each) => (record && each.record ? isSameSheet(record, each.record) : each.text === text)))
      continue;
    const stored = text ?? JSON.stringify({ ...record, saved: record?.changed ?? Date.now() });
    if (deleted || store.text(id) !== null) store.copyToBin(id, stored);
    else if (write(store.keyOf(id), stored)) added += 1;
  }
  return added;
}
