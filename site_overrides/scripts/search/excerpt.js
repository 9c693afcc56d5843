// What a result shows: its facts, the part of its text that answers, and the words to highlight.

import { _, ngettext } from "../language.js";
import { wordsMeant } from "./ranking.js";
import { inUnits } from "./records.js";
import { plainWord, WORD } from "./terms.js";

/**
 * @typedef {string[]} Marked Text in pieces. Those at odd positions are highlighted.
 * @typedef {object} Result
 * @property {string} game
 * @property {string} url
 * @property {string} name
 * @property {Marked} title
 * @property {string} where
 * @property {string} pack
 * @property {Marked | null} alias
 * @property {[Marked, Marked][]} facts
 * @property {Marked} text
 *
 * @typedef {import("./records.js").Findable} Findable
 * @typedef {{game: string, query: string, units: string, length: number, leads: boolean}} View
 */

const LONGEST_FACT = 120;
// A whole stat block would push the other results off a phone, so only the best result shows more.
const MOST_FACTS = 8;
const MOST_NAMESAKES = 20;
const LONGEST_DISTINCTION = 40;

/** @param {import("./game-index.js").Hit} hit @param {Findable[]} namesakes @param {View} view @returns {Result} */
export function present({ record, alias, words }, namesakes, { game, query, units, length, leads }) {
  const meant = wordsMeant(words, record, alias);
  const mark = (/** @type {string} */ text) => marked(text, meant);
  const cut = (/** @type {string} */ text, /** @type {number} */ most, /** @type {Set<string>} */ sought) => {
    return mark(onOneLine(excerpt(inUnits(text, units), sought, most)));
  };
  const name = inUnits(record.name, units);
  const title = mark(name);
  // Found by name, a rule's opening is its answer. Found by its text, the sentence that matched is.
  const sought = title.length > 1 || alias ? new Set() : meant;
  const { label, url } = record.collection;
  const alike = namesakes.filter((other) => other.collection.label === label);
  const isScaled = words.some(({ found }) => found.get(record.id)?.scaled);
  /** @type {[Marked, Marked][]} */
  const facts = record.facts.map(([label, value]) => [mark(label), cut(value, Math.max(length, LONGEST_FACT), meant)]);
  return {
    game,
    // The catalog's look-up box works out a rank that has no row.
    url: isScaled ? `${url}?${new URLSearchParams({ "look-up": query })}` : record.url,
    name,
    title,
    where: [label === name ? _("Chapter") : label, distinction(record, alike, units)].filter(Boolean).join(" · "),
    pack: record.pack,
    alias: alias ? mark(alias) : null,
    facts: facts.filter((fact, at) => leads || at < MOST_FACTS || fact.some((part) => part.length > 1)),
    text: isScaled
      ? [_("Your amount lies past this row. Open it to have it worked out.")]
      : cut(record.text, length, sought),
  };
}

/** A catalog, filtered down to these entries. @param {Findable[]} records @param {View} view @returns {Result} */
export function presentCatalog(records, { game, query, length }) {
  const { url, topics } = records[0].collection;
  const name = _("{catalog}: {search}", { catalog: topics[0], search: query.trim() });
  const names = records.slice(0, length / 2).map((record) => record.name);
  return {
    game,
    url: `${url}?${new URLSearchParams({ "found-by": query.trim() })}`,
    name,
    title: [name],
    where: ngettext("{n} entry", "{n} entries", records.length),
    pack: "",
    alias: null,
    facts: [],
    text: [shortened(names.join(", "), length)],
  };
}

/** What sets a record apart from others of its name and kind: its group, its heading, or a field. @param {Findable} record @param {Findable[]} others @param {string} units */
function distinction(record, others, units) {
  if (!others.length) return "";
  const marksOf = (/** @type {Findable} */ { groups, under = "", facts }) => {
    return [...groups, under, ...facts.map(([label, value]) => `${label} ${value}`.trim())];
  };
  const theirs = others.slice(0, MOST_NAMESAKES).map(marksOf);
  const sharing = (/** @type {string} */ mark) => theirs.filter((marks) => marks.includes(mark)).length;
  const own = marksOf(record).filter((mark) => mark && sharing(mark) < theirs.length);
  const best = own.find((mark) => !sharing(mark)) ?? own[0] ?? "";
  return shortened(inUnits(best, units), LONGEST_DISTINCTION);
}

/** A line that ends in no mark of its own is set off from the next. @param {string} text */
function onOneLine(text) {
  return text.replace(/(?<=[.!?:;,。]['"’”)]?)\n/g, " ").replaceAll("\n", " · ");
}

/** @param {string} text @param {Set<string>} meant @returns {Marked} */
function marked(text, meant) {
  const pieces = [];
  let position = 0;
  for (const { 0: word, index } of meant.size ? text.matchAll(WORD) : []) {
    if (!meant.has(plainWord(word.toLowerCase()))) continue;
    pieces.push(text.slice(position, index), word);
    position = index + word.length;
  }
  return [...pieces, text.slice(position)];
}

/** About `length` characters, from the sentence that holds the most of the sought words. @param {string} text @param {Set<string>} sought @param {number} length */
function excerpt(text, sought, length) {
  if (text.length <= length) return text;
  let best = { count: 0, start: 0 };
  for (const { 0: sentence, index } of sought.size ? text.matchAll(/\S.*?(?:[.!?](?= )|。|$)/gm) : []) {
    if (best.count === sought.size) break;
    const pieces = marked(sentence, sought);
    const count = new Set(pieces.filter((_, at) => at % 2)).size;
    if (count <= best.count) continue;
    const reach = pieces[0].length + pieces[1].length;
    const lateStart = index + pieces[0].lastIndexOf(" ", pieces[0].length - length / 3) + 1;
    best = { count, start: index + reach <= length ? 0 : reach <= length ? index : lateStart };
  }
  const rest = text.slice(best.start);
  return (best.start ? "…" : "") + shortened(rest, length);
}

/** Cut after a sentence if one ends near the limit, or else after a word. @param {string} text @param {number} length */
function shortened(text, length) {
  if (text.length <= length) return text;
  const start = text.slice(0, length + 1);
  const sentenceEnd = start.lastIndexOf(". ") + 1;
  if (sentenceEnd > length * 0.8) return `${start.slice(0, sentenceEnd)} …`;
  return `${start.replace(/[,;:.]?\s\S{0,30}$/, "")}…`;
}
