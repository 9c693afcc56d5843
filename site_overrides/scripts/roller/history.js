// Past rolls, newest first. Storage is read afresh each time, so that two tabs add to one list.

import { recall, remember } from "../storage.js";

/** @typedef {{at: number, tone: string, chat: string, text: string, typed?: boolean, by?: string, name?: string}} PastRoll */

export const PAST_ROLLS = "rolls";
const MOST_ROLLS = 100;
const MOST_CHARACTERS = 2000;
const SHAPE = { at: "number", tone: "string", chat: "string", text: "string" };

/** The list, while storage refuses it. @type {PastRoll[] | null} */
let unsaved = null;

/** @returns {PastRoll[]} */
export function pastRolls() {
  return unsaved ?? recall(PAST_ROLLS, /** @type {any[]} */ ([])).filter(isPastRoll);
}

export function isSaved() {
  return unsaved === null;
}

/**
 * @param {{tone: string, chat: string, again: Record<string, unknown>, text?: string | null}} result
 * @param {{typed?: boolean, by?: string, name?: string}} [how] real dice or not, the sheet that rolled, and the roll's own name
 */
export function record({ tone, chat, again, text }, { typed = false, by = "", name = "" } = {}) {
  const short = chat.length > MOST_CHARACTERS ? `${chat.slice(0, MOST_CHARACTERS)}…` : chat;
  const roll = { at: Date.now(), tone, chat: short, text: String(again.text ?? text ?? ""), typed, by, name };
  setPastRolls([roll, ...pastRolls()]);
}

/** @param {PastRoll[]} rolls */
export function setPastRolls(rolls) {
  const kept = rolls.slice(0, MOST_ROLLS);
  unsaved = remember(PAST_ROLLS, kept) ? null : kept;
}

/** @param {any} stored */
function isPastRoll(stored) {
  const types = Object.entries(SHAPE);
  return types.every(([key, type]) => typeof stored?.[key] === type) && !Number.isNaN(new Date(stored.at).getTime());
}
