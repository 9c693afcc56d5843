// A game's words, and which of them a typed word may mean.

import { doubleMetaphone } from "double-metaphone";
import SearchableMap from "minisearch/SearchableMap";
import { respelt } from "./english.js";
import { isEnglish, isFiller, isNumber, resemblance, termOf } from "./terms.js";

/** @typedef {Map<string, number>} Readings The game's words that may be meant, each with a likelihood up to 1. */

const LIKELIHOOD = {
  respelt: 0.97,
  sameTerm: 0.9,
  synonym: 0.7,
  relative: 0.55,
  part: 0.6,
  slip: 0.85,
  twoSlips: 0.68,
  soundAlike: 0.66,
};
// A word that the book uses was probably meant as typed, so other readings of it count for less.
const DOUBT_OF_KNOWN_WORD = 0.42;

export class Vocabulary {
  /** Whether each word stands in a name or alias. @type {SearchableMap<boolean>} */
  #words = new SearchableMap();
  /** @type {Map<string, boolean>} */
  #seen = new Map();
  /** @type {string[]} */
  #naming = [];
  /** @type {Map<string, string[]>} */
  #byTerm = new Map();
  /** @type {SearchableMap<string[]>} */
  #bySound = new SearchableMap();
  /** Neighbors in a name, by how they read when run together. @type {Map<string, string[]>} */
  #pairs = new Map();
  #synonyms;

  /** @param {import("./synonyms.js").Synonyms} synonyms */
  constructor(synonyms) {
    this.#synonyms = synonyms;
  }

  /** @param {string[]} words */
  addName(words) {
    words.forEach((word, at) => {
      if (at > 0) this.#pairs.set(words[at - 1] + word, [words[at - 1], word]);
      if (this.#seen.get(word)) return;
      this.addWord(word);
      this.#seen.set(word, true);
      this.#words.set(word, true);
      this.#naming.push(word);
      for (const sound of word.length > 3 ? soundsOf(word) : []) this.#bySound.fetch(sound, () => []).push(word);
    });
  }

  /** @param {string} word */
  addWord(word) {
    if (this.#seen.has(word)) return;
    this.#seen.set(word, false);
    this.#words.set(word, false);
    this.#byTerm.set(termOf(word), [...this.formsOf(word), word]);
  }

  /** @param {string} word */
  formsOf(word) {
    return this.#byTerm.get(termOf(word)) ?? [];
  }

  /** `xcard` gives `x` and `card`, if a name has them so. Any other word stays whole. @param {string} word */
  split(word) {
    return (!this.formsOf(word).length && !isNumber(word) && this.#pairs.get(word)) || [word];
  }

  /** @param {string} word @param {{unfinished: boolean}} typing @returns {Readings} */
  readings(word, { unfinished }) {
    /** @type {Readings} */
    const readings = new Map();
    const known = this.formsOf(word).length > 0;
    /** @param {Iterable<[string, number]>} found @param {number} scale */
    const offer = (found, scale = 1) => {
      for (const [other, likelihood] of found) {
        readings.set(other, Math.max(likelihood * scale, readings.get(other) ?? 0));
      }
    };
    offer(this.#withForms(word, 1));
    if (isNumber(word)) return readings;
    if (unfinished || !isFiller(word)) offer(this.#completions(word), (known ? 0.7 : 1) * (unfinished ? 1 : 0.8));
    if (isFiller(word)) return readings;

    const begun = readings.size > 0;
    const synonyms = this.#synonyms.of(word);
    for (const synonym of synonyms) offer(this.#withForms(synonym, LIKELIHOOD.synonym));
    const wholes = [...this.#wholes(word, known)];
    offer(wholes);
    offer(this.#relatives(word));
    const endsCompound = wholes.some(([, likelihood]) => likelihood === LIKELIHOOD.part);
    const doubt = begun || endsCompound || synonyms.length ? DOUBT_OF_KNOWN_WORD : 1;
    for (const [other, likelihood] of this.#corrections(word, begun)) offer(this.#withForms(other, likelihood), doubt);
    if (!begun) offer(this.#parts(word));
    return readings;
  }

  /** @param {string} word @param {number} likelihood @returns {[string, number][]} */
  #withForms(word, likelihood) {
    return this.formsOf(word).map((form) => {
      if (form === word) return [form, likelihood];
      return [form, likelihood * (singularOf(form) === singularOf(word) ? LIKELIHOOD.respelt : LIKELIHOOD.sameTerm)];
    });
  }

  /** @param {string} start @returns {Iterable<[string, number]>} */
  *#completions(start) {
    for (const [word, naming] of this.#words.atPrefix(start)) {
      if (naming || start.length > 3) yield [word, 0.72 + (0.2 * start.length) / word.length];
    }
  }

  /** `persuade` gives `persuasion`, which a stemmer keeps apart. @param {string} word @returns {Iterable<[string, number]>} */
  *#relatives(word) {
    if (word.length < 6) return;
    for (const other of this.#words.atPrefix(word.slice(0, Math.max(5, word.length - 3))).keys()) {
      if (other.length <= word.length + 3 && resemblance(word, other) > 0.55) yield [other, LIKELIHOOD.relative];
    }
  }

  /** `sword` gives `longsword`. @param {string} part @param {boolean} known @returns {Iterable<[string, number]>} */
  *#wholes(part, known) {
    if (part.length < 3) return;
    // Outside English only the stemmer knows a plural: `Wölfe` gives `Nebelwolf`.
    const singular = isEnglish ? singularOf(part) : termOf(part);
    for (const word of this.#naming) {
      const whole = isEnglish ? word : termOf(word);
      const at = whole.indexOf(singular, 1);
      if (at < 0) continue;
      // A short word turns up by chance inside many others, as "act" does in "contact".
      const ends = whole.length - at - singular.length < 2;
      const isCompound = ends && (singular.length > 3 || this.#seen.has(word.slice(0, at)));
      if (at > 2 && isCompound) yield [word, LIKELIHOOD.part];
      else if (singular.length > 3) yield [word, LIKELIHOOD.part * (known ? 0.4 : 0.8)];
    }
  }

  /** `firebolt` gives `fire` and `bolt`. @param {string} whole @returns {Iterable<[string, number]>} */
  *#parts(whole) {
    for (let at = 3; at <= whole.length - 3; at++) {
      const parts = [whole.slice(0, at), whole.slice(at)];
      if (!parts.every((part) => this.formsOf(part).length)) continue;
      for (const part of parts) if (!isFiller(part)) yield* this.#withForms(part, LIKELIHOOD.part);
    }
  }

  /** @param {string} word @param {boolean} plausible Whether it is, or begins, a word of the book. @returns {Iterable<[string, number]>} */
  *#corrections(word, plausible) {
    if (word.length < (plausible ? 5 : 3)) return;
    for (let at = 1; at < word.length; at++) {
      const swapped = word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1);
      if (this.#seen.has(swapped)) yield [swapped, LIKELIHOOD.slip];
      else if (!plausible && word.length > 4) yield* scaled(this.#completions(swapped), LIKELIHOOD.twoSlips);
    }
    if (word.length < 4) return;

    const [sound] = soundsOf(word);
    for (const [other, [naming, edits]] of this.#words.fuzzyGet(word, plausible || word.length < 6 ? 1 : 2)) {
      const alike = soundsOf(other).has(sound);
      // People seldom get the first letter wrong, and two slips turn a short word into nearly anything.
      const sameStart = other[0] === word[0];
      if ((plausible && !naming) || (edits > 1 && !alike && (word.length < 7 || !sameStart))) continue;
      const likelihood = edits > 1 ? LIKELIHOOD.twoSlips : LIKELIHOOD.slip;
      yield [
        other,
        (likelihood + (alike ? 0.06 : 0) + 0.1 * (resemblance(word, other) - 0.7)) * (sameStart || alike ? 1 : 0.75),
      ];
    }
    if (plausible || sound.length < 3) return;
    for (const [code, others] of this.#bySound.atPrefix(sound)) {
      for (const other of others) {
        const likeness = resemblance(word, other.slice(0, word.length + 2));
        if (likeness < (code === sound ? 0.4 : 0.55) || (code !== sound && sound.length < 4)) continue;
        yield [other, LIKELIHOOD.soundAlike * (0.6 + likeness * 0.7) * (code === sound ? 1 : 0.8)];
      }
    }
  }
}

/** @param {string} word */
function singularOf(word) {
  return respelt(word).replace(/(?<=...)s$/, "");
}

/** @param {string} word */
function soundsOf(word) {
  return new Set(doubleMetaphone(word));
}

/** @param {Iterable<[string, number]>} readings @param {number} scale @returns {[string, number][]} */
function scaled(readings, scale) {
  return Array.from(readings, ([word, likelihood]) => [word, likelihood * scale]);
}
