// Past rolls, newest first. Storage is read afresh each time, so that two tabs add to one list.

import { onStored, recall, remember } from "../storage.js";

/** @typedef {{at: number, tone: string, chat: string, text: string, typed?: boolean, by?: string, name?: string}} PastRoll */

const PAST_ROLLS = "rolls";
const MOST_ROLLS = 100;
const MOST_CHARACTERS = 2000;
const SHAPE = { at: "number", tone: "string", chat: "string", text: "string" };

/** The list, while storage refuses it. @type {PastRoll[] | null} */
let unsaved = null;
/** @type {Set<() => void>} */
const listeners = new Set();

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
  for (const listener of listeners) listener();
}

/** Calls the listener when the list changes, in this tab or another. @param {() => void} listener */
export function onHistoryChange(listener) {
  listeners.add(listener);
  onStored(PAST_ROLLS, listener);
}

/** @param {any} stored */
function isPastRoll(stored) {
  const types = Object.entries(SHAPE);
  return types.every(([key, type]) => typeof stored?.[key] === type) && !Number.isNaN(new Date(stored.at).getTime());
}
