// Search by the values of fields: "level 3 evocation", "2d6 weapon", "armor under 50 gp".
//
// Each collection reads the query for itself. It answers only if it can account for every word: as its own name, as a
// field's label, or as a value. Its answer is then the records that have all those values.

import { Columns, STANDING } from "./columns.js";
import { conditionsIn, tokensOf } from "./conditions.js";
import { isFiller, isVague, termOf, wordsOf } from "./terms.js";
import { sizeOf } from "./units.js";

/**
 * @typedef {import("./records.js").Findable} Findable
 * @typedef {import("./records.js").Collection} Collection
 * @typedef {import("./columns.js").Column} Column
 * @typedef {import("./conditions.js").Condition} Condition
 * @typedef {import("./conditions.js").Token & {terms: string[], related: string[]}} Word
 * `terms` are what it surely means, and `related` adds its synonyms.
 * @typedef {{collection: Collection, records: Findable[], score: number}} Selection The score is on ranking.js's scale.
 */

const MOST_TOKENS = 16;
const MOST_TERMS = 12;
// In a short catalog, values have had no chance to recur.
const FEW_TERMS = 20;
const SHORTEST_QUERY = 3;
const LIKELIHOOD = { sure: 0.72, related: 0.7 };
// How surely a query is a search by fields, by what it holds.
const SCORES = { comparison: 1.6, number: 0.96, namedValue: 0.88, values: 0.74, oneValue: 0.5 };
const BY_TYPE = new Map([
  ["entry", 1],
  ["section", 0.92],
  ["row", 0.8],
]);
const KIND_NAMED = 0.03;
const TOLERANCE = 1e-7;
// A converted quantity is shown rounded, as 30 ft is to 9 m.
const ROUNDING = 0.02;

export class FieldIndex {
  /** @type {Map<Collection, {columns: Columns, names: Set<string>, hasLadder: boolean}>} */
  #collections = new Map();
  #units;

  /** @param {import("./units.js").Units} units */
  constructor(units) {
    this.#units = units;
  }

  /** @param {Findable} record */
  add(record) {
    const { collection } = record;
    if (!BY_TYPE.has(collection.type)) return;
    if (!this.#collections.has(collection)) {
      const names = new Set(wordsOf([collection.label, ...collection.topics].join(" ")).map(termOf));
      // A ladder has its own answer for an amount.
      const hasLadder = collection.records.some(({ amounts }) => amounts);
      this.#collections.set(collection, { columns: new Columns(this.#units), names, hasLadder });
    }
    this.#collections.get(collection)?.columns.add(record);
  }

  /**
   * The best first.
   * @param {string} query @param {import("./query.js").QueryWord[]} read @param {(record: Findable) => boolean} allowed
   * @returns {Selection[]}
   */
  select(query, read, allowed) {
    const tokens = tokensOf(query).slice(0, MOST_TOKENS);
    // A letter or two begins too many values to mean any.
    if (query.trim().length < SHORTEST_QUERY) return [];
    const conditions = conditionsIn(tokens, this.#units);
    const words = tokens.map((token) => withTerms(token, read));
    const said = words.flatMap(({ related }) => related);
    const hasUnit = conditions.some(({ unit }) => unit);
    const selections = [];
    for (const [collection, { columns, names, hasLadder }] of this.#collections) {
      // Words alone would find any passage with a short line in it.
      if (
        collection.type !== "entry" &&
        !(hasUnit || (conditions.length && said.some((term) => columns.names.has(term))))
      )
        continue;
      if (hasLadder && conditions.some(({ unit, operator }) => unit && operator === "=")) continue;
      const found = new Interpretation(columns.all, names, words).select(conditions);
      if (!found || (collection.type !== "entry" && found.score < SCORES.number)) continue;
      const records = found.records.filter(allowed).sort((one, other) => one.id - other.id);
      if (records.length)
        selections.push({ collection, records, score: found.score * (BY_TYPE.get(collection.type) ?? 0) });
    }
    return selections.sort((one, other) => other.score - one.score || other.records.length - one.records.length);
  }
}

/** One collection's reading of a query. */
class Interpretation {
  #columns;
  #kindNames;
  #words;
  /** The positions of the words that are accounted for. @type {Set<number>} */
  #used = new Set();
  /** A record must be in each. @type {Findable[][][]} */
  #demands = [];

  /** @param {Column[]} columns @param {Set<string>} kindNames @param {Word[]} words */
  constructor(columns, kindNames, words) {
    this.#columns = columns;
    this.#kindNames = kindNames;
    this.#words = words;
  }

  /** @param {Condition[]} conditions */
  select(conditions) {
    let score = 0;
    for (const condition of conditions) {
      const compares = condition.operator !== "=" || condition.upTo !== undefined;
      // A number that no field takes may yet be part of a value, as in "1 action".
      if (this.#meet(condition)) score = Math.max(score, compares ? SCORES.comparison : SCORES.number);
      else if (compares && condition.value.number !== undefined) return undefined;
    }
    const hasNumber = score > 0;
    let values = 0;
    let kindNamed = false;
    let labelNamed = false;
    for (const [at, word] of this.#words.entries()) {
      if (this.#used.has(at) || isFiller(word.text)) continue;
      if (word.terms.some((term) => this.#kindNames.has(term))) kindNamed = true;
      else if (this.#findLabelledValue(at)) labelNamed = true;
      else if (this.#findValue(word, hasNumber)) values++;
      else if (word.related.some((term) => this.#kindNames.has(term))) kindNamed = true;
      else if (!isVague(word.text)) return undefined;
    }
    if (!this.#demands.length) return undefined;
    score ||= kindNamed || labelNamed ? SCORES.namedValue : values > 1 ? SCORES.values : SCORES.oneValue;
    return { records: inAll(this.#demands), score: score + (kindNamed ? KIND_NAMED : 0) };
  }

  /** Whether some field can take the condition. Its label stands beside it, or else its unit tells. @param {Condition} condition */
  #meet(condition) {
    const { start, end, value, unit } = condition;
    const [before, after] = [this.#nextWord(start, -1), this.#nextWord(end - 1, 1)];
    // The second word back allows for "challenge rating 5", where the label is only Challenge.
    const places = [...(value.ordinal ? [after, before] : [before, after]), this.#nextWord(before, -1)];
    const takes = (/** @type {Column} */ column) => {
      if (value.number === undefined) return column.sizes.has(value.text);
      return column.values.some(({ measures }) => !unit || measures === unit.measures);
    };
    const skipsAWord = (/** @type {number} */ at) => at === places[2] && this.#isKnown(this.#words[before]);
    const label = places.find((at) => !skipsAWord(at) && this.#labelled(at).some(takes));
    let columns = label === undefined ? [] : this.#closest(this.#labelled(label).filter(takes));
    if (label === undefined && (unit || value.number === undefined)) {
      const isOfNumbers = (/** @type {Column} */ { values }) => values.some(({ isAside }) => !isAside);
      columns = this.#columns.filter((one) => one.standing >= STANDING.field && takes(one) && isOfNumbers(one));
    }
    if (!columns.length) return false;

    for (let at = start; at < end; at++) this.#used.add(at);
    if (label !== undefined) this.#useLabel(label, columns);
    if (label === places[2]) this.#used.add(before);
    this.#demands.push(
      columns.flatMap((column) => column.values.filter(testOf(condition, column)).map(({ records }) => records)),
    );
    return true;
  }

  /** A label and a value side by side, in either order: "school evocation", "fire vulnerability". @param {number} at */
  #findLabelledValue(at) {
    const next = this.#nextWord(at, 1);
    for (const [label, value] of [
      [at, next],
      [next, at],
      [at, this.#nextWord(next, 1)],
    ]) {
      const terms = this.#used.has(value) ? [] : (this.#words[value]?.terms ?? []);
      const columns = this.#labelled(label).filter(({ byTerm }) => terms.some((term) => byTerm.has(term)));
      const isAdjacent = value <= next || columns.some((column) => this.#labelled(next).includes(column));
      if (!columns.length || !isAdjacent) continue;
      this.#used.add(value);
      this.#useLabel(label, columns);
      return this.#demands.push(holdersOf(terms, columns)) > 0;
    }
    return false;
  }

  /**
   * Only where it stands highest: a giant is one by type, and not one that speaks Giant.
   * @param {Word} word @param {boolean} anywhere Whether names and free wording count, beside the values that recur.
   */
  #findValue({ terms }, anywhere) {
    const recurs = (/** @type {Column} */ { standing, byTerm, count }) => {
      return standing === STANDING.category || (standing > STANDING.line && byTerm.size < count + FEW_TERMS);
    };
    const columns = this.#columns.filter(
      (one) => terms.some((term) => one.byTerm.has(term)) && (anywhere || recurs(one)),
    );
    const highest = Math.max(...columns.map(({ standing }) => standing));
    const best = columns.filter(({ standing }) => standing === highest);
    return columns.length > 0 && this.#demands.push(holdersOf(terms, best)) > 0;
  }

  /** @param {Word} [word] */
  #isKnown(word) {
    const terms = word?.terms ?? [];
    return terms.some((term) => this.#kindNames.has(term) || this.#columns.some(({ byTerm }) => byTerm.has(term)));
  }

  /** The columns that a word names. @param {number} at */
  #labelled(at) {
    const word = this.#used.has(at) ? undefined : this.#words[at];
    const namedBy = (/** @type {string[]} */ terms) =>
      this.#columns.filter(({ names }) => terms.some((term) => names.has(term)));
    const surely = word ? namedBy(word.terms) : [];
    return surely.length || !word ? surely : namedBy(word.related);
  }

  /** A declared field comes before a word in the text, and "level" means Level before Level gained. @param {Column[]} columns */
  #closest(columns) {
    const said = new Set(this.#words.flatMap(({ terms }) => terms));
    const distance = (/** @type {Column} */ { label, standing }) => {
      return (standing < STANDING.field ? 100 : 0) + label.reduce((sum, term) => sum + (said.has(term) ? -1 : 1), 0);
    };
    const least = Math.min(...columns.map(distance));
    return columns.filter((column) => distance(column) === least);
  }

  /** With the label's other words. @param {number} at @param {Column[]} columns */
  #useLabel(at, columns) {
    this.#used.add(at);
    for (const step of [-1, 1]) {
      let next = this.#nextWord(at, step);
      while (this.#labelled(next).some((column) => columns.includes(column))) {
        this.#used.add(next);
        next = this.#nextWord(next, step);
      }
    }
  }

  /** @param {number} from @param {number} step */
  #nextWord(from, step) {
    let at = from + step;
    while (this.#words[at] && isFiller(this.#words[at].text)) at += step;
    return at;
  }
}

/** @param {import("./conditions.js").Token} token @param {import("./query.js").QueryWord[]} read @returns {Word} */
function withTerms(token, read) {
  const terms = new Set([termOf(token.text)]);
  const related = new Set(terms);
  read
    .find(({ text }) => text === token.text)
    ?.readings.forEach((likelihood, word) => {
      if (likelihood < LIKELIHOOD.related || related.size >= MOST_TERMS) return;
      related.add(termOf(word));
      if (likelihood >= LIKELIHOOD.sure) terms.add(termOf(word));
    });
  return { ...token, terms: [...terms], related: [...related] };
}

/** @param {Condition} condition @param {Column} column @returns {(value: import("./columns.js").Value) => boolean} */
function testOf({ operator, value, upTo, unit }, column) {
  const typed = value.number ?? column.sizes.get(value.text) ?? Number.NaN;
  const ends = [typed, upTo ?? typed].map((end) => (unit ? sizeOf(end, unit) : end));
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const slack = Math.abs(most) * (unit?.system && operator === "=" ? ROUNDING : TOLERANCE);
  return (one) => {
    if (unit && one.measures !== unit.measures) return false;
    const [low, high] = unit ? [one.size ?? Number.NaN, one.size ?? Number.NaN] : [one.low, one.high];
    if (operator === "<") return low < least - slack;
    if (operator === ">") return high > most + slack;
    return (operator === "<=" || high >= least - slack) && (operator === ">=" || low <= most + slack);
  };
}

/** @param {string[]} terms @param {Column[]} columns */
function holdersOf(terms, columns) {
  return columns.flatMap(({ byTerm }) => terms.flatMap((term) => byTerm.get(term) ?? []));
}

/** @param {Findable[][][]} demands */
function inAll(demands) {
  const [first, ...others] = demands.map((holders) => {
    /** @type {Set<Findable>} */
    const all = new Set();
    for (const records of holders) for (const record of records) all.add(record);
    return all;
  });
  return [...first].filter((record) => others.every((all) => all.has(record)));
}
