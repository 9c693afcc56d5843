// How well a record answers a query.
//
// An exact name beats everything. Otherwise three things add up: how closely the name or one alias says what was typed,
// how much of the query the record holds anywhere, and MiniSearch's own measure, which settles close calls. A query that
// is not much like the name is a paraphrase, and then the record's aliases as a whole count too, or, if it has none,
// how its text opens.

import { QUESTION_ENDINGS, QUESTION_OPENINGS } from "./query-language.js";
import { isFiller, resemblance, termOf, wordsOf } from "./terms.js";

/**
 * @typedef {import("./records.js").Findable} Findable
 * @typedef {import("./query.js").QueryWord} QueryWord
 */

export const EXACT = 10;
// Rulings and the quick reference repeat the words of the rule that they are about.
const BY_TYPE = { entry: 1, section: 1, catalog: 0.97, reference: 0.82, part: 0.8, row: 0.8, ruling: 0.68 };
const BY_PLACE = { alias: 0.9, context: 0.6, body: 0.5 };
const [OPENINGS, ENDINGS] = [QUESTION_OPENINGS, QUESTION_ENDINGS].map((list) => {
  return list.split(",").map((phrase) => wordsOf(phrase).join(" "));
});
const RULE_WHEN_ASKED = 1.15;
const BOOSTS = { fieldOfNamed: 1.5, wholePhrase: 1.18 };
const LEAST_FIT_OF_WHOLE = 0.45;
const SURELY_MEANT = 0.8;
const LEAST_LIKENESS = 0.68;
const LOOKALIKE = 0.8;
const PLAIN_NAME_FIT = 0.7;
// Authors give most aliases to what is most sought, and a word that recurs in them is what the record is about.
const PARAPHRASE = { manyAliases: 10, withoutAliases: 0.25, recurring: 0.12, leastLikelihood: 0.65 };
// A text says what it is about in its first words.
const OPENING = { characters: 200, share: 0.15 };
const SHARES = { phrase: 0.45, coverage: 0.47, relevance: 0.08 };

export class Ranking {
  #query;
  #words;
  #content;
  #weights;
  #contentWeights;
  #asksForRule;
  #spelling;
  #gist;
  #hasNumber;

  /** @param {string} query @param {QueryWord[]} words */
  constructor(query, words) {
    this.#query = query.trim().toLowerCase();
    this.#words = words;
    this.#content = words.filter(({ filler }) => !filler);
    this.#spelling = wordsOf(query).join(" ");
    this.#gist = gistOf(wordsOf(query));
    this.#hasNumber = /\d/.test(query);
    this.#asksForRule =
      OPENINGS.some((opening) => this.#spelling.startsWith(`${opening} `)) ||
      ENDINGS.some((ending) => this.#spelling.endsWith(` ${ending}`));
    this.#weights = words.map(({ weight }) => weight);
    this.#contentWeights = words.map(({ weight, filler }) => (filler ? 0 : weight));
  }

  /** Up to about 1, or above EXACT. @param {Findable} record @param {boolean} named Whether the query is its name. */
  judge(record, named) {
    const { type } = record.collection;
    const held = this.#words.map((word) => heldOutsideNames(word, record));
    // In "longbow range" and "level 17", the field and the number are as good as part of the name.
    const implied = this.#words.map((word) => impliedBy(word, record));
    const mentions = this.#words.map(() => 0);
    let best = { fit: 0, at: 0 };
    record.phrases.forEach((phrase, at) => {
      // Authors put the best alias first.
      const standing = at === 0 ? 1 : BY_PLACE.alias - 0.006 * Math.min(at, 10);
      const likelihoods = this.#words.map((word) => likeliestIn(phrase, word));
      if (at > 0 && !likelihoods.some(Boolean)) return;
      const fit = standing * this.#fit(phrase, likelihoods, implied);
      if (fit > best.fit) best = { fit, at };
      likelihoods.forEach((likelihood, word) => {
        held[word] = Math.max(held[word], standing * likelihood);
        if (likelihood > PARAPHRASE.leastLikelihood) mentions[word] += likelihood;
      });
    });
    // Slips in short words, as in "morgan la fey", show only when the name is taken whole.
    const mayLookAlike = this.#words.length > 1 && !this.#hasNumber;
    const likeness = mayLookAlike ? resemblance(this.#spelling, record.phrases[0].join(" ")) : 0;
    if (likeness > LEAST_LIKENESS && likeness * LOOKALIKE > best.fit) {
      best = { fit: likeness * LOOKALIKE, at: 0 };
      for (const at of held.keys()) held[at] = Math.max(held[at], best.fit);
    }
    const relevance = this.#shareOfContent(
      this.#words.map((word) => saturated(word.found.get(record.id)?.relevance ?? 0)),
    );
    const completeness = this.#shareOfContent(held.map((likelihood) => Math.min(1, likelihood / BY_PLACE.body)));
    const paraphrased = best.at > 0 ? 1 : 1 - Math.min(1, best.fit / PLAIN_NAME_FIT) ** 2;
    const parts =
      SHARES.phrase * best.fit +
      SHARES.coverage * this.#shareOfContent(held) +
      SHARES.relevance * relevance +
      PARAPHRASE.recurring * paraphrased * this.#shareOfContent(mentions.map(recurrence));
    const opening = OPENING.share * paraphrased * this.#shareInOpening(record) ** 2;
    const obscurity = 1 - Math.min(1, record.aliases.length / PARAPHRASE.manyAliases);
    const prominence = 1 - PARAPHRASE.withoutAliases * paraphrased * obscurity;
    const standing = BY_TYPE[type] * prominence * (this.#asksForRule && type === "section" ? RULE_WHEN_ASKED : 1);
    const score = standing * (parts + opening) * (0.5 + 0.5 * completeness) * this.#boost(record, best);
    if (named && type !== "row") return { score: score + this.#exactness(record) };
    return { score, alias: record.aliases[best.at - 1] };
  }

  /** How much of a query of several words stands in the name or the first words of the text. @param {Findable} record */
  #shareInOpening(record) {
    if (this.#content.length < 2 || record.aliases.length) return 0;
    record.opening ??= [...record.phrases[0], ...wordsOf(record.text.slice(0, OPENING.characters))];
    const { opening } = record;
    return this.#shareOfContent(this.#words.map((word) => likeliestIn(opening, word)));
  }

  /** @param {Findable} record @param {{fit: number, at: number}} best The phrase of its that fits the query best. */
  #boost(record, { fit, at }) {
    if (this.#asksForField(record)) return BOOSTS.fieldOfNamed;
    return this.#gist && fit > LEAST_FIT_OF_WHOLE && gistOf(record.phrases[at]) === this.#gist ? BOOSTS.wholePhrase : 1;
  }

  /** Whether the query is the record's whole name and a field's label, as "longbow range" is. @param {Findable} record */
  #asksForField({ phrases: [name], facts, collection }) {
    const content = this.#content;
    if (content.length < 2 || !facts.length) return false;
    const rest = content.filter((word) => likeliestIn(name, word) < SURELY_MEANT);
    const isSaid = (/** @type {string} */ part) =>
      isFiller(part) || content.some((word) => likeliestIn([part], word) >= SURELY_MEANT);
    if (
      !["entry", "part"].includes(collection.type) ||
      !rest.length ||
      rest.length === content.length ||
      !name.every(isSaid)
    )
      return false;
    const labels = facts.flatMap(([label]) => wordsOf(label));
    return rest.every((word) => likeliestIn(labels, word) >= SURELY_MEANT);
  }

  /** Among equal names, the one typed to the letter comes first, and an entry before a heading. @param {Findable} record */
  #exactness({ name, collection }) {
    const isEntry = collection.type === "entry" || collection.type === "ruling";
    return EXACT + (name.toLowerCase() === this.#query ? 4 : 0) + (isEntry ? 2 : 0);
  }

  /** How much of the query a name or alias says, and how little else. @param {string[]} phrase @param {number[]} likelihoods @param {number[]} implied */
  #fit(phrase, likelihoods, implied) {
    // Implied words add nothing unless another word singles the record out: "weapon range" is about no one weapon.
    const singledOut = implied.includes(1) || likelihoods.some((likelihood, at) => likelihood > 0 && !implied[at]);
    const ofQuery = this.#share(
      likelihoods.map((likelihood, at) => Math.max(likelihood, singledOut ? implied[at] : 0)),
    );
    let length = 0;
    let matched = 0;
    for (const word of phrase) {
      const size = isFiller(word) ? 0.15 : 1;
      length += size;
      // A word of the query accounts for its likeliest reading there, not for every synonym as well.
      if (this.#words.some(({ readings }, at) => readings.get(word) === likelihoods[at])) matched += size;
    }
    const startsAlike = this.#words[0].readings.has(phrase[0]);
    if (!matched && !implied.includes(1)) return 0;
    return ofQuery * (0.42 + 0.53 * (matched / (length || 1)) + (startsAlike ? 0.05 : 0));
  }

  /** The mean of one value for each word of the query, by the words' weights. @param {number[]} values */
  #share(values) {
    return weightedMean(values, this.#weights);
  }

  /** The same without fillers, which mean nothing when scattered over a record. @param {number[]} values */
  #shareOfContent(values) {
    return weightedMean(values, this.#contentWeights);
  }
}

/**
 * The words to highlight in a result. A synonym or a near spelling is one only where nothing closer was found.
 * @param {QueryWord[]} words @param {Findable} record @param {string} [alias] The one that it was found by, if any.
 */
export function wordsMeant(words, record, alias = "") {
  const names = [...record.phrases[0], ...wordsOf(alias)];
  const meant = new Set();
  for (const word of words.filter(({ filler }) => !filler)) {
    const { context = 0, body = 0 } = word.found.get(record.id) ?? {};
    const closest = Math.max(context, body, likeliestIn(names, word));
    for (const [reading, likelihood] of word.readings) if (likelihood >= closest * 0.8) meant.add(reading);
  }
  return meant;
}

/**
 * A test for the parts of entries that only their entry's name would find: "wolf" is after the Wolf, not its Bite.
 * @param {QueryWord[]} words
 */
export function onlyOwnerFits(words) {
  const content = words.filter(({ filler }) => !filler);
  /** By owner, the words that are not in its name. @type {Map<string, QueryWord[]>} */
  const leftOver = new Map();
  return (/** @type {Findable} */ { id, owner }) => {
    if (!owner) return false;
    if (!leftOver.has(owner)) {
      const name = wordsOf(owner);
      leftOver.set(
        owner,
        content.filter((word) => !likeliestIn(name, word)),
      );
    }
    return !leftOver.get(owner)?.some(({ found }) => found.has(id));
  };
}

/** @param {QueryWord} word @param {Findable} record */
function heldOutsideNames({ found }, record) {
  const { context = 0, body = 0, span = 0 } = found.get(record.id) ?? {};
  return Math.max(span, context * BY_PLACE.context, body * BY_PLACE.body);
}

/** @param {QueryWord} word @param {Findable} record */
function impliedBy({ found }, record) {
  const { context = 0, span = 0 } = found.get(record.id) ?? {};
  return Math.max(span, context * BY_PLACE.context);
}

/** @param {string[]} phrase @param {QueryWord} word */
function likeliestIn(phrase, { readings }) {
  return phrase.reduce((most, word) => Math.max(most, readings.get(word) ?? 0), 0);
}

/** @param {number[]} values @param {number[]} weights */
function weightedMean(values, weights) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return total && values.reduce((sum, value, at) => sum + value * weights[at], 0) / total;
}

/** The same for "pick a lock" and "how do I pick locks". @param {string[]} words */
function gistOf(words) {
  return words
    .filter((word) => !isFiller(word))
    .map(termOf)
    .join(" ");
}

/** From 0 for one mention to 1 for three. @param {number} mentions */
function recurrence(mentions) {
  return Math.min(1, Math.max(0, mentions - 1) / 2);
}

/** @param {number} relevance */
function saturated(relevance) {
  return relevance / (relevance + 25);
}
