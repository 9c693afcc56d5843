// A query as words: what each may mean, how much it counts, and which records hold it.

import { NumberedRows } from "./rows.js";
import { isFiller, isNumber, isVague, termOf, wordsOf } from "./terms.js";

/**
 * @typedef {object} Holding How one record holds one word of the query.
 * @property {number} relevance MiniSearch's score.
 * @property {number} context The likelihood of the reading that stands in its kind, groups or labels.
 * @property {number} body The same for its fields and text.
 * @property {number} span Up to 1, if the word is a number or an amount that the record stands for.
 * @property {boolean} [scaled] Whether that amount has no row, and is worked out from this one.
 *
 * @typedef {object} QueryWord
 * @property {string} text
 * @property {boolean} filler
 * @property {number} weight Greater for a rarer word.
 * @property {import("./vocabulary.js").Readings} readings
 * @property {Map<number, Holding>} found By record.
 */

const SPACE_IN_UNIT = /(?<=\d ?light)[ -](?=year)/i;
const MOST_WORDS = 12;
const MOST_TERMS_PER_WORD = 24;
const MOST_REMEMBERED = 100;
const COMPOUND_LIKELIHOOD = 0.9;
const SPAN_RELEVANCE = 10;
// A word that the book lacks still counts, so that matching the rest is only a partial answer.
const WEIGHT = { filler: 0.3, unknown: 1.5, amount: 2 };

export class QueryReader {
  #vocabulary;
  #index;
  #records;
  #units;
  #rows;
  /** Each keystroke repeats most of the last one's words. @type {Map<string, Omit<QueryWord, "filler">>} */
  #remembered = new Map();

  /**
   * @param {import("./vocabulary.js").Vocabulary} vocabulary
   * @param {import("minisearch").default} index
   * @param {import("./records.js").Findable[]} records
   * @param {import("./units.js").Units} units
   */
  constructor(vocabulary, index, records, units) {
    this.#vocabulary = vocabulary;
    this.#index = index;
    this.#records = records;
    this.#units = units;
    this.#rows = new NumberedRows(records);
  }

  /** The last word may be only begun, unless the query is `finished`. @param {string} query @returns {QueryWord[]} */
  read(query, { finished = false } = {}) {
    const typed = wordsOf(query.replace(SPACE_IN_UNIT, ""))
      .flatMap((word) => this.#numberAndUnit(word))
      .slice(0, MOST_WORDS)
      .flatMap((word) => (this.#isUnit(word) ? word : this.#vocabulary.split(word)));
    const compounds = this.#compounds(typed);
    const onlyFillers = typed.every(isFiller);
    const words = typed.map((text, at) => this.#word(text, !finished && at === typed.length - 1, compounds[at]));
    return words.map((word, at) => {
      const filler = (isFiller(word.text) && !onlyFillers) || this.#startsAmount(typed, at - 1);
      if (isNumber(word.text)) return { ...word, filler, ...this.#standingFor(typed, at, words) };
      // "How long" asks about something else, rather than for a long thing.
      const vague = isVague(word.text) || (typed[at - 1] === "how" && at < typed.length - 1);
      return { ...word, filler, weight: filler ? WEIGHT.filler : word.weight * (vague ? 0.5 : 1) };
    });
  }

  /** Whether it is a unit that some ladder can be asked in. @param {string} word */
  #isUnit(word) {
    return this.#rows.measuresIn(this.#units.named(word));
  }

  /** `500kg` gives `500` and `kg`. Any other word stays whole. @param {string} word */
  #numberAndUnit(word) {
    const [, number, unit] = word.match(/^(\d+)([a-z]+)$/) ?? [];
    return unit && this.#isUnit(unit) && !this.#vocabulary.formsOf(word).length ? [number, unit] : [word];
  }

  /** @param {string[]} typed @param {number} at */
  #startsAmount(typed, at) {
    return at >= 0 && at < typed.length - 1 && isNumber(typed[at]) && this.#isUnit(typed[at + 1]);
  }

  /**
   * Adds the rows that a number stands for. With a unit it is no rank, so "2 tons" is not sought in names such as Strength +2.
   * @param {string[]} typed @param {number} at @param {Omit<QueryWord, "filler">[]} words
   */
  #standingFor(typed, at, words) {
    const number = Number(typed[at]);
    const unit = this.#startsAmount(typed, at) ? this.#units.named(typed[at + 1]) : undefined;
    const rows = unit
      ? this.#rows.reaching(number, unit, typed)
      : this.#rows.standingFor(number, ({ id }) => words.some(({ found }) => (found.get(id)?.context ?? 0) > 0.8));
    const found = new Map([...words[at].found].filter(([id]) => !unit || !this.#records[id].amounts));
    for (const { record, fit, scaled } of rows) {
      const { relevance = 0, context = 0, body = 0 } = found.get(record.id) ?? {};
      found.set(record.id, { relevance: Math.max(relevance, SPAN_RELEVANCE), context, body, span: fit, scaled });
    }
    return unit ? { found, readings: new Map(), weight: WEIGHT.amount } : { found };
  }

  /** What each word makes with a neighbor: "long sword" may mean Longsword, and "pick a lock" Lockpicking. @param {string[]} typed */
  #compounds(typed) {
    const compounds = typed.map(() => /** @type {string[]} */ ([]));
    typed.forEach((first, at) => {
      const next = isFiller(typed[at + 1]) ? [at + 1, at + 2] : [at + 1];
      for (const partner of next.filter((later) => later < typed.length && !isNumber(typed[later]))) {
        const second = typed[partner];
        const joined = isFiller(first) || isFiller(second) ? [first + second] : [first + second, second + first];
        const words = joined.flatMap((compound) => this.#vocabulary.formsOf(compound));
        for (const half of [at, partner]) compounds[half].push(...words);
      }
    });
    return compounds;
  }

  /** @param {string} text @param {boolean} unfinished @param {string[]} compounds */
  #word(text, unfinished, compounds) {
    const key = [text, unfinished, ...compounds].join();
    let word = this.#remembered.get(key);
    if (!word) {
      const readings = this.#vocabulary.readings(text, { unfinished });
      for (const compound of compounds) readings.set(compound, COMPOUND_LIKELIHOOD);
      word = { text, readings, ...this.#lookUp(readings) };
      if (this.#remembered.size > MOST_REMEMBERED) this.#remembered.clear();
      this.#remembered.set(key, word);
    }
    return word;
  }

  /** @param {import("./vocabulary.js").Readings} readings */
  #lookUp(readings) {
    /** @type {Map<number, Holding>} */
    const found = new Map();
    let weight;
    for (const [term, likelihood] of likeliestTerms(readings)) {
      const results = this.#index.search(term);
      weight ??= Math.log(2 + this.#records.length / (results.length + 3));
      for (const { id, score, match } of results) {
        const holding = found.get(id) ?? { relevance: 0, context: 0, body: 0, span: 0 };
        holding.relevance = Math.max(holding.relevance, score * likelihood ** 2);
        if (match[term].includes("context")) holding.context ||= likelihood;
        if (match[term].includes("body")) holding.body ||= likelihood;
        found.set(id, holding);
      }
    }
    return { found, weight: weight ?? WEIGHT.unknown };
  }
}

/** @param {import("./vocabulary.js").Readings} readings */
function likeliestTerms(readings) {
  /** @type {Map<string, number>} */
  const terms = new Map();
  for (const [word, likelihood] of [...readings].sort((first, second) => second[1] - first[1])) {
    if (terms.size === MOST_TERMS_PER_WORD) break;
    if (!terms.has(termOf(word))) terms.set(termOf(word), likelihood);
  }
  return terms;
}
