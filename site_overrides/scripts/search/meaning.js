// Search by meaning, with no model in the browser.
//
// When the book was built, a model gave each everyday word the records nearest to it: see site/search/meaning/. A record
// is as near to a query as it is to the query's words, and much nearer if it is near several.

/**
 * @typedef {{version: string, words: Record<string, number[] | string>}} MeaningFile
 * A word has a list, or names another form of itself. Each number is a record's id less the one before, times LEVELS,
 * plus its level of nearness.
 */

const LEVELS = 8;
const LEAST_LIKELIHOOD = 0.75;
// A word that the book lacks weighs little in matching, and here says the most.
const WEIGHT_OF_UNKNOWN = 5;

export class Meanings {
  #words;

  /** @param {MeaningFile} file */
  constructor(file) {
    this.#words = file.words;
  }

  /** From 0 to about 1, by the record's id. @param {import("./query.js").QueryWord[]} words */
  nearness(words) {
    const content = words.filter(({ filler }) => !filler);
    const weights = content.map(({ text, readings, weight }) => (readings.has(text) ? weight : WEIGHT_OF_UNKNOWN));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    /** @type {Map<number, number>} */
    const near = new Map();
    content.forEach((word, at) => {
      for (const [id, level] of this.#levelsOf(word)) near.set(id, (near.get(id) ?? 0) + (weights[at] / total) * level);
    });
    for (const [id, mean] of near) near.set(id, mean ** 2);
    return near;
  }

  /** For the word as typed, and for what it may be a slip for or the start of. @param {import("./query.js").QueryWord} word */
  #levelsOf({ text, readings }) {
    const [likeliest] = [...readings]
      .filter(([, likelihood]) => likelihood >= LEAST_LIKELIHOOD)
      .sort((one, other) => other[1] - one[1]);
    /** @type {Map<number, number>} */
    const levels = new Map();
    for (const form of new Set([text, likeliest?.[0] ?? text])) {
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
