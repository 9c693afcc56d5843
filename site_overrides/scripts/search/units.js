// A game's units, by any word for one.

import { isFiller, termOf, wordsOf } from "./terms.js";

/**
 * @typedef {object} Unit
 * @property {string[]} words The first is its key.
 * @property {string} measures
 * @property {"imperial" | "metric" | ""} system
 * @property {[zero: number, one: number]} sizes In base units.
 */

export class Units {
  /** @type {Map<string, Unit>} */
  #byTerm = new Map();

  /** @param {Unit[]} units */
  constructor(units) {
    for (const unit of units) for (const word of unit.words) this.#byTerm.set(keyOf(word), unit);
  }

  /** "In" is seldom an inch. @param {string} [word] */
  named(word = "") {
    return word && !isFiller(word) ? this.#byTerm.get(termOf(word)) : undefined;
  }

  /** @param {string} [key] */
  withKey(key) {
    return key ? this.#byTerm.get(keyOf(key)) : undefined;
  }
}

/** In base units. @param {number} amount @param {Unit} unit */
export function sizeOf(amount, { sizes: [zero, one] }) {
  return zero + amount * (one - zero);
}

/** @param {number} size @param {Unit} unit */
export function amountOf(size, { sizes: [zero, one] }) {
  return (size - zero) / (one - zero);
}

/** @param {string} spelling */
function keyOf(spelling) {
  return termOf(wordsOf(spelling).join("") || spelling);
}
