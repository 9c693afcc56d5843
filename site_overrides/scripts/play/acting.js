// Sends an action to the core and saves what comes back. Actions go one at a time, each on the newest saved sheet.

import { call, EngineError } from "../engine/client.js";

/** @import {Action, Answer} from "./answers.js" */
/** @import {Shelf} from "./shelf.js" */

// The id of the sheet that keeps what all of a game's sheets have in common.
const SHARED = "shared";
// A picker with more fetches the rest once it is showing.
const OPTIONS_AT_FIRST = 400;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<string>} */
const loaded = new Set();

/**
 * Without an id it starts a new sheet, and without an action it only opens one.
 * @param {Shelf} shelf
 * @param {string | null} id
 * @param {Action | null} action
 * @returns {Promise<Answer>}
 */
export function act(shelf, id, action) {
  const answer = queue.then(() => actOnNewest(shelf, id, action));
  queue = answer.catch(() => {});
  return answer;
}

/** A sheet's record, and those of the sheets that it seats or is asked to. @param {Shelf} shelf @param {string | null} id @param {string} [guest] */
export function gather(shelf, id, guest) {
  const record = id === null ? null : shelf.record(id);
  if (id !== null && !record) {
    const problem = shelf.text(id) === null ? "has been deleted" : "is damaged, and has been left as it is";
    throw new EngineError({ message: `This sheet ${problem}.`, hint: "Look under All sheets." });
  }
  const otherIds = record?.links ? [SHARED, ...record.links, guest ?? ""] : [SHARED];
  const ids = [id ?? "", ...otherIds];
  const texts = ids.map((each) => shelf.text(each));
  return {
    request: { game: shelf.game, record, others: otherIds.flatMap((other) => shelf.record(other) ?? []) },
    isCurrent: () => ids.every((each, place) => shelf.text(each) === texts[place]),
  };
}

/** @param {Shelf} shelf @param {string | null} id @param {Action | null} action @returns {Promise<Answer>} */
async function actOnNewest(shelf, id, action) {
  // The lock is taken only once the engine is up, so that a tab which is still starting never holds up another.
  if (!loaded.has(shelf.game)) await call({ op: "checks", game: shelf.game });
  loaded.add(shelf.game);
  const attempt = async () => {
    const { request, isCurrent } = gather(shelf, id, action?.key);
    /** @type {Answer} */
    const answer = await call({ op: "sheet", action, most_options: OPTIONS_AT_FIRST, ...request });
    if (answer.prompt) return answer;
    if (!isCurrent()) return null;
    answer.record.saved = request.record?.saved ?? 0;
    // A scene remakes a member's sheet if that is damaged, and what was left of it is kept.
    for (const { sheet } of answer.created) if (shelf.text(sheet.id) !== null) shelf.discard(sheet.id);
    if (action) for (const record of [...answer.created, ...answer.others, answer.record]) shelf.save(record);
    shelf.lastId = answer.record.sheet.id;
    shelf.lastView.keep(answer.record, answer.view);
    return answer;
  };
  // Plain HTTP has no locks. There, and after a late write, the action is tried again on the newer sheet.
  const answer = await (navigator.locks?.request(shelf.prefix, attempt) ?? attempt());
  return answer ?? actOnNewest(shelf, id, action);
}
