// Search by meaning, with no model in the browser.
//
// When the book was built, a model gave each everyday word the records nearest to it: see site/search/meaning/. A record
// is as near to a query as it is to the query's words, and much nearer if it is near several.

import { bodyOf } from "./records.js";

/**
 * @typedef {import("./query.js").QueryWord} QueryWord
 * @typedef {{version: string, words: Record<string, number[] | string>}} MeaningFile
 * A word has a list, or names another form of itself. Each number is a record's id less the one before, times LEVELS,
 * plus its level of nearness.
 */

const LEVELS = 8;
const LEAST_LIKELIHOOD = 0.75;
const MOST_READINGS = 3;
// A word that the book lacks weighs little in matching, and here says the most.
const WEIGHT_OF_UNKNOWN = 5;
const WITH_SAYING = { query: 0.7, headings: 0.5 };
// A bare heading is near many words, and answers few. Lengths are in characters.
const LENGTH = { least: 20, usual: 300, most: 620, power: 0.15 };

export class Meanings {
  #words;
  #substance;

  /** @param {MeaningFile} file @param {import("./records.js").Findable[]} records */
  constructor(file, records) {
    this.#words = file.words;
    this.#substance = records.map((record) => {
      return (Math.min(LENGTH.most, LENGTH.least + bodyOf(record).length) / LENGTH.usual) ** LENGTH.power;
    });
  }

  /**
   * From 0 to about 1, by the record's id.
   * @param {QueryWord[]} words
   * @param {QueryWord[][]} headings If the query is a saying, what other books call it. This one may use other words.
   */
  nearness(words, headings) {
    /** @type {Map<number, number>} */
    const near = new Map();
    for (const wording of [words, ...headings]) {
      const share =
        wording !== words ? WITH_SAYING.headings / headings.length : headings.length ? WITH_SAYING.query : 1;
      for (const [id, mean] of this.#meanLevels(wording)) {
        near.set(id, (near.get(id) ?? 0) + share * mean ** 2 * this.#substance[id]);
      }
    }
    return near;
  }

  /** @param {QueryWord[]} words */
  #meanLevels(words) {
    const content = words.filter(({ filler }) => !filler);
    const weights = content.map(({ text, readings, weight }) => (readings.has(text) ? weight : WEIGHT_OF_UNKNOWN));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    /** @type {Map<number, number>} */
    const near = new Map();
    content.forEach((word, at) => {
      for (const [id, level] of this.#levelsOf(word)) near.set(id, (near.get(id) ?? 0) + (weights[at] / total) * level);
    });
    return near;
  }

  /** For the word as typed, and for what it may be a slip for or the start of. @param {QueryWord} word */
  #levelsOf({ text, readings }) {
    const likeliest = [...readings]
      .filter(([, likelihood]) => likelihood >= LEAST_LIKELIHOOD)
      .sort((one, other) => other[1] - one[1])
      .slice(0, MOST_READINGS);
    /** @type {Map<number, number>} */
    const levels = new Map();
    for (const form of new Set([text, ...likeliest.map(([reading]) => reading)])) {
      const list = Object.hasOwn(this.#words, form) ? this.#words[form] : [];
      let id = 0;
      for (const code of /** @type {number[]} */ (typeof list === "string" ? this.#words[list] : list)) {
        id += Math.floor(code / LEVELS);
        levels.set(id, Math.max(levels.get(id) ?? 0, ((code % LEVELS) + 1) / LEVELS));
      }
    }
    return levels;
  }
}
