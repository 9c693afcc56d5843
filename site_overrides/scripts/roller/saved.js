// Rolls that the player has saved under a name. Storage is read afresh each time, so that two tabs share one list.

import { recall, remember } from "../storage.js";

/**
 * `inputs` are laid over those in `text`. `game` is null for dice that were saved outside any game.
 * @typedef {{name: string, game: string | null, text: string, inputs: Record<string, import("./answers.js").Value>}} SavedRoll
 */

export const SAVED_ROLLS = "saved-rolls";
export const MOST_SAVED = 200;
export const LONGEST_NAME = 60;

/** @returns {SavedRoll[]} */
export function savedRolls() {
  return recall(SAVED_ROLLS, /** @type {any[]} */ ([])).filter(isSavedRoll);
}

/** The one that saving this would replace. @param {Pick<SavedRoll, "name" | "game">} roll */
export function namesakeOf(roll) {
  return savedRolls().find((other) => hasSameName(other, roll));
}

/** Whether the browser took it. It takes the place of one with the same name. @param {SavedRoll} roll */
export function saveRoll(roll) {
  const rolls = savedRolls();
  const place = rolls.findIndex((other) => hasSameName(other, roll));
  return remember(SAVED_ROLLS, place < 0 ? [...rolls, roll] : rolls.with(place, roll));
}

/** @param {SavedRoll} roll */
export function removeRoll(roll) {
  const others = savedRolls().filter((other) => !hasSameName(other, roll));
  remember(SAVED_ROLLS, others);
}

/** Adds a backup's rolls, and counts them. One whose name is taken by another roll gets a number. @param {unknown} backedUp */
export function restoreSavedRolls(backedUp) {
  const rolls = savedRolls();
  const had = rolls.length;
  for (const { name, game, text, inputs } of Array.isArray(backedUp) ? backedUp.filter(isSavedRoll) : []) {
    if (rolls.length >= MOST_SAVED) break;
    const roll = { name, game, text, inputs };
    const taken = () => rolls.find((other) => hasSameName(other, roll));
    for (let copy = 2; taken() && JSON.stringify(taken()) !== JSON.stringify(roll); copy++)
      roll.name = `${name} (${copy})`;
    if (!taken()) rolls.push(roll);
  }
  return rolls.length > had && remember(SAVED_ROLLS, rolls) ? rolls.length - had : 0;
}

/** @param {Pick<SavedRoll, "name" | "game">} one @param {Pick<SavedRoll, "name" | "game">} other */
function hasSameName(one, other) {
  return one.game === other.game && one.name === other.name;
}

/** @param {any} stored */
function isSavedRoll(stored) {
  const { name, game, text, inputs } = stored ?? {};
  const isText = typeof name === "string" && typeof text === "string";
  return isText && (game === null || typeof game === "string") && inputs?.constructor === Object;
}
