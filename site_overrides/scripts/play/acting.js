// Sends an action to the core and saves what comes back. Actions go one at a time, each on the newest saved sheet.

import { call, EngineError } from "../engine/client.js";
import { _ } from "../language.js";
import { callWithDecks } from "../roller/decks.js";
import { record as addToHistory } from "../roller/history.js";
import { changedAt, isSameSheet } from "./sheet-store.js";
import { putBack, stampedIn } from "./stamps.js";

/** @import {Action, Answer, Change, SheetRecord} from "./answers.js" */
/** @import {SheetStore} from "./sheet-store.js" */

// The id of the sheet that keeps what all of a game's sheets have in common.
export const KEEPER = "shared";
// A picker with more fetches the rest once it is showing.
const OPTIONS_AT_FIRST = 400;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<string>} */
const loaded = new Set();
let drawn = stampedIn(null);

/**
 * `updates` stores what opening a sheet brings up to date, such as a scene's copies of its members. `deleted` stands
 * in for the sheet that it once was.
 * @typedef {{updates?: boolean, deleted?: SheetRecord}} Options
 */

/**
 * Without an id it starts a new sheet, and without an action it only opens one.
 * @param {SheetStore} store
 * @param {string | null} id
 * @param {Action | null} action
 * @param {Options} [options]
 * @returns {Promise<Answer>}
 */
export function act(store, id, action, options = {}) {
  const answer = queue.then(() => actOnNewest(store, id, action, options));
  queue = answer.catch(() => {});
  return answer;
}

/** A sheet's record, and those of the sheets that it seats or is about to. @param {SheetStore} store @param {string | null} id @param {string[]} [guests] */
export function gather(store, id, guests = []) {
  const record = id === null ? null : store.record(id);
  if (id !== null && !record) {
    const isGone = store.text(id) === null;
    const message = isGone
      ? _("This sheet has been deleted.")
      : _("This sheet cannot be opened, and has been left as it is.");
    throw new EngineError({ message, hint: _("Look under All sheets.") });
  }
  const otherIds = record?.links ? [KEEPER, ...record.links, ...guests] : [KEEPER];
  const ids = [id ?? "", ...otherIds];
  const texts = ids.map((each) => store.text(each));
  return {
    request: { game: store.game, record, others: otherIds.flatMap((other) => store.record(other) ?? []) },
    isCurrent: () => ids.every((each, place) => store.text(each) === texts[place]),
    otherIds,
  };
}

/**
 * The question that an action would put now, or null if it has none or is refused. Nothing is saved.
 * @param {SheetStore} store @param {string | null} id @param {Action} action
 */
export async function questionFor(store, id, action) {
  try {
    /** @type {Answer} */
    const answer = await call({ op: "sheet", action, most_options: OPTIONS_AT_FIRST, ...gather(store, id).request });
    return answer.prompt ?? null;
  } catch (error) {
    if (error instanceof EngineError) return null;
    throw error;
  }
}

/** @param {SheetStore} store @param {string | null} id @param {Action | null} action @param {Options} options @returns {Promise<Answer>} */
async function actOnNewest(store, id, action, { updates, deleted }) {
  // The lock is taken only once the engine is up, so that a tab which is still starting never holds up another.
  if (!loaded.has(store.game)) await call({ op: "checks", game: store.game });
  loaded.add(store.game);
  const guests = action?.key ? [action.key] : [];
  const attempt = async () => {
    const { request, isCurrent, otherIds } = gather(store, id, guests);
    if (deleted) request.others.push(deleted);
    /** @type {Answer} */
    const answer = await (draws(action) ? callWithDecks : call)({
      op: "sheet",
      action,
      most_options: OPTIONS_AT_FIRST,
      drawn: [...drawn.keys()],
      ...request,
    });
    if (answer.prompt) return answer;
    putBack(answer.view, drawn);
    drawn = stampedIn(answer.view);
    // Undo can bring back a member whose own sheet the core was not shown.
    const unseen = (id === null ? [] : (answer.record.links ?? [])).filter(
      (each) => !otherIds.includes(each) && store.record(each),
    );
    guests.push(...unseen);
    if (unseen.length || !isCurrent()) return null;
    const old = request.record;
    if (action) keep(store, answer);
    else if (old) Object.assign(answer.record, { saved: old.saved ?? 0, changed: changedAt(old) });
    if (updates && old && !isSameSheet(old, answer.record)) store.save(answer.record, answer.record.saved);
    return answer;
  };
  for (;;) {
    // Plain HTTP has no locks. There, and after a late write, the action is tried again on the newer sheet.
    const answer = await (navigator.locks?.request(store.prefix, attempt) ?? attempt());
    if (answer) return answer;
  }
}

/** @param {SheetStore} store @param {Change} change */
function keep(store, { record, others, created, rolls }) {
  // A scene remakes a member's sheet if that is damaged, and what was left of it is kept.
  for (const { sheet } of created) if (store.text(sheet.id) !== null) store.discard(sheet.id);
  for (const each of [...created, ...others, record]) store.save(each);
  // A roll in a scene has its member's name in its title.
  for (const roll of rolls) addToHistory(roll, { typed: roll.typed, by: record.links ? undefined : record.title });
}

/** The answer to a question about real dice carries the action that asked it. @param {Action | null} action */
function draws(action) {
  return /** @type {Action | null} */ (action?.action ?? action)?.do === "draw";
}
