// The rows of tables and ladders that answer a number, as in "level 17" or "lift 500 kg".
// The rules core has worked out what each row of a ladder answers, so this only compares numbers.

import { termOf, wordsOf } from "./terms.js";
import { sizeOf } from "./units.js";

/**
 * @typedef {import("./records.js").Findable} Findable
 * @typedef {object} Step One of `Ladder.steps` in rules/entries/ladders.py. An endless size is null.
 * @property {string} label
 * @property {string} measures
 * @property {number} place
 * @property {number | null} size
 * @property {Record<string, number | null>} limits By the system of units that is asked in.
 * @property {boolean} [scaled]
 * @typedef {{record: Findable, fit: number, scaled?: boolean}} Row `fit` is less than 1 for a row that overshoots.
 */

// Sizes reach the browser as floating-point numbers.
const TOLERANCE = 1e-11;
// A table of light years has nothing to say about feet.
const MOST_OVERSHOOT = 100;
const LEAST_FIT = 0.7;

export class NumberedRows {
  /** @type {Findable[]} */
  #numbered;
  /** One for each quantity field of a ladder. @type {{label: string[], measures: string, steps: [Findable, Step][]}[]} */
  #columns;

  /** @param {Findable[]} records */
  constructor(records) {
    this.#numbered = records.filter(({ spans, rank }) => spans.length || rank);
    const columns = new Map();
    for (const record of records) {
      for (const step of record.amounts ?? []) {
        const { label, measures } = step;
        const key = [record.collection.url, record.groups[0], label, measures].join();
        if (!columns.has(key)) columns.set(key, { label: wordsOf(label).map(termOf), measures, steps: [] });
        columns.get(key).steps[step.place] = [record, step];
      }
    }
    this.#columns = [...columns.values()];
  }

  /** @param {import("./units.js").Unit} [unit] */
  measuresIn(unit) {
    return this.#columns.some(({ measures }) => measures === unit?.measures);
  }

  /**
   * A rank that has no row gets the one below, if the query names that ladder.
   * @param {number} number @param {(record: Findable) => boolean} isNamed @returns {Row[]}
   */
  standingFor(number, isNamed) {
    return this.#numbered.flatMap((record) => {
      const [rank, next] = record.rank ?? [];
      const within = record.spans.some(([low, high]) => (low ?? number) <= number && number <= (high ?? number));
      const isBelow = typeof rank === "number" && rank < number && number < (next ?? Number.POSITIVE_INFINITY);
      return within || rank === number || (isBelow && isNamed(record)) ? [{ record, fit: 1 }] : [];
    });
  }

  /**
   * In each column, the row that answers the amount.
   * @param {number} amount @param {import("./units.js").Unit} unit
   * @param {string[]} words The query's, which may name a column.
   * @returns {Row[]}
   */
  reaching(amount, unit, words) {
    const wanted = sizeOf(amount, unit);
    const columns = this.#columns.filter(({ measures }) => measures === unit.measures);
    const named = columns.filter(({ label }) => words.some((word) => label.includes(termOf(word))));
    const lowered = wanted - Math.abs(wanted) * TOLERANCE;
    return (named.length ? named : columns).flatMap(({ steps }) => {
      const [record, step] = steps.find((one) => one && lowered <= (one[1].limits[unit.system] ?? wanted)) ?? [];
      if (!record || !step) return [];
      const nearness =
        step.size === null ? 0 : Math.min(Math.abs(wanted / step.size), Math.abs(step.size / wanted)) || 0;
      if (!named.length && step.place === 0 && nearness < 1 / MOST_OVERSHOOT) return [];
      return [{ record, fit: Math.min(1, LEAST_FIT + 0.32 * nearness), scaled: step.scaled }];
    });
  }
}
