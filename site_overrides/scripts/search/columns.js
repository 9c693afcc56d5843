// A collection's values, by field, for searching by them.
//
// Many books keep values in their text and declare no field. So a short line that is no sentence, such as "3rd-level
// evocation" or "Speed: 30 ft", counts as a field too, and each number in it takes the word beside it as its label.

import { tokensOf } from "./conditions.js";
import { inUnits } from "./records.js";
import { isFiller, termOf, wordsOf } from "./terms.js";
import { amountOf, sizeOf } from "./units.js";

/**
 * @typedef {import("./records.js").Findable} Findable
 * @typedef {object} Value
 * @property {Findable[]} records Those that have it.
 * @property {number} low As a number with no unit would give it.
 * @property {number} high
 * @property {boolean} [isAside] Whether it comes after other words, as in "a gem worth 50 gp".
 * @property {string} [measures]
 * @property {number} [size] In base units.
 *
 * @typedef {object} Column
 * @property {string[]} label Its terms.
 * @property {Set<string>} names Those, and what else it may be called: its key and its initials.
 * @property {number} standing How surely a word found here says what a record is.
 * @property {number} count How many values it has, counting each record's.
 * @property {Map<string, Findable[]>} byText Many records share a value, which is read only once.
 * @property {Map<string, Findable[][]>} byTerm
 * @property {Value[]} values
 * @property {Map<string, number>} sizes Of values such as "1d8" and "rare".
 */

export const STANDING = { category: 4, firstLine: 3, field: 2, line: 1, name: 0 };
const CATEGORIES = ["choice", "link", "boolean"];
const LONGEST_VALUE = 160;
const SENTENCE = /(?:\p{L}{3}\W?|^(?:\S+ ){11}.*)[.!?:。]\W?$/u;

export class Columns {
  /** @type {Column[]} */
  all = [];
  /** Every term that names one of them. @type {Set<string>} */
  names = new Set();
  /** @type {Map<string, Column>} */
  #byKey = new Map();
  #units;

  /** @param {import("./units.js").Units} units */
  constructor(units) {
    this.#units = units;
  }

  /** @param {Findable} record */
  add(record) {
    const fields = record.collection.fields ?? {};
    this.#addWords(this.#column("", STANDING.name), record.phrases[0], [record]);
    for (const group of record.groups) this.#addValue(record, this.#column("", STANDING.category), group);
    for (const [label, text, ...sizes] of record.facts) {
      const { type = "text", unit = "" } = fields[label] ?? {};
      if (type === "record" || (type === "text" && text.length > LONGEST_VALUE)) continue;
      this.#addValue(record, this.#fieldColumn(label, fields[label]), text || label, sizes, unit);
    }
    // A text may open by repeating its name.
    const lines = record.text.split("\n").filter((line, at) => at > 0 || !record.name.startsWith(line));
    lines.forEach((line, at) => {
      if (line.length > LONGEST_VALUE || SENTENCE.test(line)) return;
      // An entry may state in its text what the others have as a field.
      const label = Object.keys(fields).find((one) => line.startsWith(`${one} `) || line.startsWith(`${one}: `));
      if (label) this.#addValue(record, this.#fieldColumn(label, fields[label]), line.slice(label.length + 1).trim());
      else this.#addValue(record, this.#column("", at ? STANDING.line : STANDING.firstLine), line);
    });
  }

  /** @param {string} label @param {{key: string, type: string}} [field] */
  #fieldColumn(label, field) {
    return this.#column(label, CATEGORIES.includes(field?.type ?? "") ? STANDING.category : STANDING.field, field?.key);
  }

  /** @param {string} label @param {number} standing @param {string} key */
  #column(label, standing, key = "") {
    let column = this.#byKey.get(standing + label);
    if (!column) {
      const words = wordsOf(label).filter((word) => !isFiller(word));
      const initials = words.length > 1 ? [words.map((word) => word[0]).join("")] : [];
      const names = new Set([...words, ...initials, ...wordsOf(key)].map(termOf));
      column = {
        label: words.map(termOf),
        names,
        standing,
        count: 0,
        byText: new Map(),
        byTerm: new Map(),
        values: [],
        sizes: new Map(),
      };
      this.#byKey.set(standing + label, column);
      this.all.push(column);
      for (const name of names) this.names.add(name);
    }
    return column;
  }

  /**
   * @param {Findable} record @param {Column} column @param {string} text
   * @param {import("./records.js").Size[]} sizes @param {string} unit The field's usual one.
   */
  #addValue(record, column, text, sizes = [], unit = "") {
    const known = column.byText.get(text);
    column.count++;
    if (known) return void known.push(record);
    const records = [record];
    column.byText.set(text, records);

    const tokens = tokensOf(inUnits(text, "imperial"));
    // "2d6" finds 2d6+3 as well.
    const words = tokens.flatMap(({ text }) => (/\d[-+]\d/.test(text) ? [text, text.split(/[-+]/)[0]] : text));
    this.#addWords(column, words, records);
    for (const size of sizes) column.values.push({ records, ...this.#declared(size, unit) });
    if (sizes.length === 1 && typeof sizes[0] === "number") column.sizes.set(tokens[0]?.text, sizes[0]);
    if (!sizes.length) this.#addNumbers(column, tokens, records);
  }

  /** @param {Column} column @param {string[]} words @param {Findable[]} records */
  #addWords({ byTerm }, words, records) {
    for (const term of new Set(words.map(termOf))) byTerm.get(term)?.push(records) ?? byTerm.set(term, [records]);
  }

  /** @param {import("./records.js").Size} size @param {string} unitKey @returns {Omit<Value, "records">} */
  #declared(size, unitKey) {
    if (typeof size === "number") return { low: size, high: size };
    if (Array.isArray(size)) {
      return { low: size[0] ?? Number.NEGATIVE_INFINITY, high: size[1] ?? Number.POSITIVE_INFINITY };
    }
    const [[measures, base]] = Object.entries(size);
    const unit = this.#units.withKey(unitKey);
    const amount = unit?.measures === measures ? amountOf(base, unit) : Number.NaN;
    return { low: amount, high: amount, measures, size: base };
  }

  /** In "Speed: 40 ft, fly 80 ft", Speed is 40 and fly is 80. @param {Column} column @param {import("./conditions.js").Token[]} tokens @param {Findable[]} records */
  #addNumbers(column, tokens, records) {
    tokens.forEach(({ number, ordinal }, at) => {
      if (number === undefined) return;
      const unit = this.#units.named(tokens[at + 1]?.text);
      const value = {
        records,
        low: number,
        high: number,
        measures: unit?.measures,
        size: unit && sizeOf(number, unit),
      };
      const isFirst = tokens.findIndex((token) => token.number !== undefined) === at;
      if (isFirst && column.label.length) column.values.push({ ...value, isAside: at > 0 });
      const beside = tokens[ordinal ? at + 1 : at - 1]?.text;
      if (beside && /^\p{L}+$/u.test(beside) && !isFiller(beside))
        this.#column(beside, STANDING.line).values.push(value);
    });
  }
}
