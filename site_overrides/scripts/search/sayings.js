// What players call a rule at any table, and what rulebooks tend to head it. The list is in site/search/english/.

import { isFiller, termOf, wordsOf } from "./terms.js";

const MOST_SPARE = 2;

export class Sayings {
  #sayings;

  /** @param {import("./records.js").SearchFile} file */
  constructor({ sayings = [] }) {
    this.#sayings = sayings.flatMap(([wordings, headings]) =>
      wordings.map((wording) => {
        const words = wordsOf(wording);
        const content = words.filter((word) => !isFiller(word));
        // Without its small words, "what do I need to roll" would be any query about rolls.
        const terms = (content.length > 1 ? content : words).map(termOf);
        return { terms, mostSpare: content.length > 1 ? MOST_SPARE : 0, headings };
      }),
    );
  }

  /** What a rulebook might call the query, if it is a saying with few words to spare. @param {string} query */
  inBookWords(query) {
    const words = wordsOf(query);
    const said = new Set(words.map(termOf));
    let best = { length: 0, headings: /** @type {string[]} */ ([]), isWhole: false };
    for (const { terms, mostSpare, headings } of this.#sayings) {
      if (terms.length <= best.length || !terms.every((term) => said.has(term))) continue;
      const spare = words.filter((word) => !isFiller(word) && !terms.includes(termOf(word))).length;
      if (spare <= mostSpare) best = { length: terms.length, headings, isWhole: !spare };
    }
    return best;
  }
}
