// One game's index. MiniSearch finds the records that hold a query's words, and ranking.js orders the likeliest.
// To those are added the records found by their fields, by a saying and by meaning.

import MiniSearch from "minisearch";
import { fold } from "../words.js";
import { FieldIndex } from "./fields.js";
import { Meanings } from "./meaning.js";
import { QueryReader } from "./query.js";
import { onlyOwnerFits, Ranking } from "./ranking.js";
import { bodyOf, contextOf, readRecords } from "./records.js";
import { Sayings } from "./sayings.js";
import { Synonyms } from "./synonyms.js";
import { isFiller, resemblance, termOf, wordsOf } from "./terms.js";
import { Units } from "./units.js";
import { Vocabulary } from "./vocabulary.js";

/**
 * @typedef {import("./records.js").Findable} Findable
 * @typedef {(record: Findable) => boolean} Allowed
 * @typedef {import("./query.js").QueryWord} QueryWord
 * @typedef {object} Hit
 * @property {Findable} record
 * @property {number} score
 * @property {QueryWord[]} words The query's.
 * @property {string} [alias] The one that it was found by.
 * @property {boolean} [byFields]
 * @property {boolean} [bySaying]
 * @property {Findable[]} [selected] If the hit is a catalog, filtered down to these entries. The record is their first.
 */

const BOOSTS = { name: 4, aliases: 3, context: 0.6, body: 1 };
const MOST_CANDIDATES = 80;
const MOST_BEGUN = 10;
const LEAST_RESEMBLANCE = 0.35;
const LEAST_SCORE = 0.075;
const LEAST_SHARE_OF_BEST = 0.14;
const BY_FIELDS = { mostCatalogs: 3, mostRecords: 20, belowCatalog: 0.98, leastForRecords: 0.6 };
const BY_SAYING = { least: 0.6, whole: 0.97, partial: 0.8, eachLaterHeading: 0.02 };
// The better the words themselves match, the less meaning counts. An author's alias knows better than a model.
const BY_MEANING = { share: 0.55, besideSaying: 0.4, fullBelow: 0.65, noneAbove: 0.85, mostAdded: 10 };

export class GameIndex {
  #vocabulary;
  #sayings;
  #reader;
  #fields;
  /** @type {Meanings | undefined} */
  #meanings;
  #meaningVersion;
  /** @type {Map<string, Findable[]>} */
  #byName = new Map();
  /** The terms of each context, which many records share. @type {Map<string, string>} */
  #contexts = new Map();
  /** @type {MiniSearch<Findable>} */
  #index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    extractField: (record, field) => (field === "id" ? record.id : this.#terms(record, field)),
    tokenize: (terms) => terms.split(" "),
    processTerm: (term) => term,
    searchOptions: { boost: BOOSTS },
  });

  /** @param {import("./records.js").SearchFile} file */
  constructor(file) {
    const units = new Units(file.units ?? []);
    this.records = readRecords(file.collections);
    this.#vocabulary = new Vocabulary(new Synonyms(file));
    this.#sayings = new Sayings(file);
    this.#reader = new QueryReader(this.#vocabulary, this.#index, this.records, units);
    this.#fields = new FieldIndex(units);
    this.#meaningVersion = file.meaning;
  }

  /** A file of another build would name the wrong records. @param {import("./meaning.js").MeaningFile} file */
  addMeanings(file) {
    if (file.version === this.#meaningVersion) this.#meanings = new Meanings(file, this.records);
  }

  /** Indexes one more record at each step, so that the caller can pause. */
  *build() {
    for (const record of this.records) {
      record.phrases = [record.name, ...record.aliases].map(wordsOf);
      const key = nameKey(record.name);
      this.#byName.get(key)?.push(record) ?? this.#byName.set(key, [record]);
      this.#fields.add(record);
      yield this.#index.add(record);
    }
  }

  /** The best first. @param {string} query @param {Allowed} allowed @returns {Hit[]} */
  search(query, allowed) {
    const words = this.#reader.read(query);
    const saying = this.#sayings.inBookWords(query);
    const headings = saying.headings.map((heading) => this.#reader.read(heading, { finished: true }));
    const found = [
      ...this.#byWords(query, words, allowed),
      ...this.#byFields(query, words, allowed),
      ...this.#bySaying(saying, headings, allowed),
    ];
    const hits = this.#withMeaning(bestOfEach(found), words, headings, allowed);
    const least = Math.max(LEAST_SCORE, Math.min(hits[0]?.score, 1) * LEAST_SHARE_OF_BEST);
    return hits.filter((hit) => hit.score >= least);
  }

  /** The entries of one catalog that a search by fields selects. @param {string} query @param {string} url @param {Allowed} allowed */
  selected(query, url, allowed) {
    const selections = this.#fields.select(query, this.#reader.read(query), allowed);
    return selections.find(({ collection }) => collection.url === url)?.records ?? [];
  }

  /** The others of the same name. @param {Findable} record */
  namesakes(record) {
    return this.#byName.get(nameKey(record.name))?.filter((other) => other !== record) ?? [];
  }

  /** @param {string} query @param {QueryWord[]} words @param {Allowed} allowed @returns {Hit[]} */
  #byWords(query, words, allowed) {
    const ranking = new Ranking(query, words);
    const named = this.#byName.get(nameKey(query))?.filter(allowed) ?? [];
    const needless = onlyOwnerFits(words);
    const wanted = (/** @type {Findable} */ record) => allowed(record) && !needless(record);
    const records = new Set([...named, ...this.#begunBy(query, wanted), ...this.#candidates(words, wanted)]);
    return Array.from(records, (record) => ({ record, words, ...ranking.judge(record, named.includes(record)) }));
  }

  /** @param {string} query @param {QueryWord[]} words @param {Allowed} allowed @returns {Hit[]} */
  #byFields(query, words, allowed) {
    const selections = this.#fields.select(query, words, allowed);
    const catalogs = selections.filter(({ collection, records }) => {
      return collection.type === "entry" && records.length > 1 && records.length < collection.records.length;
    });
    const { mostCatalogs, mostRecords, belowCatalog, leastForRecords } = BY_FIELDS;
    return [
      ...catalogs
        .slice(0, mostCatalogs)
        .map(({ records, score }) => ({ record: records[0], selected: records, score })),
      ...selections
        .filter(({ score }) => score > leastForRecords)
        .flatMap(({ records, score }) =>
          records.slice(0, mostRecords).map((record) => ({ record, score: score * belowCatalog })),
        ),
    ].map((hit) => ({ ...hit, words, byFields: true }));
  }

  /**
   * @param {{headings: string[], isWhole: boolean}} saying @param {QueryWord[][]} words Each heading's.
   * @param {Allowed} allowed @returns {Hit[]}
   */
  #bySaying({ headings, isWhole }, words, allowed) {
    return headings.flatMap((heading, at) => {
      const standing = (isWhole ? BY_SAYING.whole : BY_SAYING.partial) - at * BY_SAYING.eachLaterHeading;
      const hits = this.#byWords(heading, words[at], allowed);
      const close = hits.filter(({ score }) => score >= BY_SAYING.least);
      return close.map((hit) => ({ ...hit, bySaying: true, score: Math.min(1, hit.score) * standing }));
    });
  }

  /** @param {Hit[]} hits The best first. @param {QueryWord[]} words @param {QueryWord[][]} headings @param {Allowed} allowed */
  #withMeaning(hits, words, headings, allowed) {
    const { fullBelow, noneAbove, mostAdded } = BY_MEANING;
    if (hits[0]?.alias || isNameBegun(words, hits[0])) return hits;
    const doubt = Math.min(1, (noneAbove - (hits[0]?.score ?? 0)) / (noneAbove - fullBelow));
    const share = Math.max(BY_MEANING.share * doubt, hits[0]?.bySaying ? BY_MEANING.besideSaying : 0);
    const near = share > 0 ? this.#meanings?.nearness(words, headings) : undefined;
    if (!near?.size) return hits;
    const added = [...near]
      .sort((one, other) => other[1] - one[1])
      .map(([id]) => ({ record: this.records[id], score: 0, words }))
      .filter(({ record }) => allowed(record))
      .slice(0, mostAdded);
    return bestOfEach(
      [...hits, ...added].map((hit) => ({
        ...hit,
        score: (1 - share) * hit.score + share * (near.get(hit.record.id) ?? 0),
      })),
    );
  }

  /** For a query that found nothing: the names that look most like it. @param {string} query @param {Allowed} allowed @returns {Hit[]} */
  lookalikes(query, allowed) {
    const key = nameKey(query);
    const hits = [];
    for (const [name, records] of this.#byName) {
      const score = resemblance(key, name);
      const record = score > LEAST_RESEMBLANCE && records.find(allowed);
      if (record) hits.push({ record, score, words: [] });
    }
    return hits;
  }

  /** @param {Findable} record @param {string} field */
  #terms(record, field) {
    if (field === "name" || field === "aliases") {
      const names = field === "name" ? record.phrases.slice(0, 1) : record.phrases.slice(1);
      for (const words of names) this.#vocabulary.addName(words);
      return names.flat().map(termOf).join(" ");
    }
    if (field === "body") return this.#textTerms(bodyOf(record));
    const context = contextOf(record);
    if (!this.#contexts.has(context)) this.#contexts.set(context, this.#textTerms(context));
    return this.#contexts.get(context) ?? "";
  }

  /** @param {string} text */
  #textTerms(text) {
    const words = wordsOf(text).filter((word) => !isFiller(word));
    for (const word of words) this.#vocabulary.addWord(word);
    return words.map(termOf).join(" ");
  }

  /** Names still being typed, which the first cut may lose among many with the same words. @param {string} query @param {Allowed} allowed */
  #begunBy(query, allowed) {
    const start = nameKey(query);
    const begun = [];
    for (const [name, records] of this.#byName) {
      if (begun.length >= MOST_BEGUN) break;
      if (name.startsWith(start)) begun.push(...records.filter(allowed));
    }
    return begun;
  }

  /** A rough first cut, since judging a record in full takes a while. @param {QueryWord[]} words @param {Allowed} allowed */
  #candidates(words, allowed) {
    const totals = new Float32Array(this.records.length);
    for (const { found, weight, filler } of words) {
      found.forEach(({ relevance }, id) => {
        totals[id] += (filler ? 0.1 : 1) * (weight + Math.sqrt(relevance));
      });
    }
    const holding = this.records.filter((record) => totals[record.id] > 0 && allowed(record));
    // Sorting bare numbers is many times quicker than sorting records.
    const cut = new Float32Array(holding.map(({ id }) => totals[id])).sort().at(-MOST_CANDIDATES) ?? 0;
    const above = holding.filter(({ id }) => totals[id] > cut);
    return [...above, ...holding.filter(({ id }) => totals[id] === cut).slice(0, MOST_CANDIDATES - above.length)];
  }
}

/** A word half typed has no meaning yet. @param {QueryWord[]} words @param {Hit | undefined} best */
function isNameBegun([word, ...others], best) {
  return !others.length && !word?.readings.has(word.text) && best?.record.phrases[0][0]?.startsWith(word?.text);
}

/** Each record once, and the best first. @param {Hit[]} hits */
function bestOfEach(hits) {
  const seen = new Set();
  return hits
    .sort((first, second) => second.score - first.score || first.record.id - second.record.id)
    .filter(({ record, selected }) => selected || (!seen.has(record) && seen.add(record)));
}

/** The same for a name however it is spaced, accented or punctuated. @param {string} name */
function nameKey(name) {
  return wordsOf(name).join("") || fold(name).trim();
}
