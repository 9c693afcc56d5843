// Words that players use for one another in any game. The lists are in site/search/english/.

import { termOf } from "./terms.js";

export class Synonyms {
  /** @type {Map<string, string[]>} */
  #byTerm = new Map();

  /** @param {import("./records.js").SearchFile} file */
  constructor({ synonyms = [], examples = [] }) {
    for (const words of synonyms.map((group) => group.split(" "))) {
      for (const word of words) this.#add(word, words);
    }
    for (const [general, ...words] of examples.map((line) => line.split(" "))) {
      for (const word of words) this.#add(word, [general]);
    }
  }

  /** @param {string} word */
  of(word) {
    return this.#byTerm.get(termOf(word)) ?? [];
  }

  /** @param {string} word @param {string[]} others */
  #add(word, others) {
    this.#byTerm.set(termOf(word), [...this.of(word), ...others]);
  }
}
