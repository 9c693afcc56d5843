// A catalog's entries as data, and the choosing and ordering of them. The page holds each entry's codes.

import { termOf, wordsOf } from "../search/terms.js";
import { fold } from "../words.js";

/**
 * @typedef {object} Row
 * @property {HTMLElement} element
 * @property {Element | null} group Its heading.
 * @property {number[][]} facets
 * @property {string[]} orders
 * @property {string} [text]
 * @property {Bounds[][]} [sizes] For each range, what each of its values covers.
 *
 * @typedef {import("./ranges.js").Bounds} Bounds
 * @typedef {{text: string, facets: Set<number>[], ranges: (Bounds | null)[], order: number, descending: boolean}} Query
 * `facets` holds the positions of each facet's chosen options, and `order` is -1 for the book's own.
 */

/** @param {Element} container @returns {Row[]} */
export function readRows(container) {
  /** @type {Element | null} */
  let group = null;
  return [...container.children].flatMap((child) => {
    if (child.matches(".listing__group")) {
      group = child;
      return [];
    }
    return /** @type {HTMLElement[]} */ ([...child.children]).map((element) => ({
      element,
      group,
      facets: (element.dataset.facets ?? "")
        .split(" ")
        .map((options) => (options ? options.split(".").map(Number) : [])),
      orders: (element.dataset.orders ?? "").split(" "),
    }));
  });
}

/** Numbers a random table's rows afresh, each group from 1. @param {Row[]} rows */
export function renumber(rows) {
  let face = 0;
  rows.forEach((row, at) => {
    face = row.group === rows[at - 1]?.group ? face + 1 : 1;
    row.element.querySelector(".entry__number")?.replaceChildren(String(face));
  });
}

/** What the text filter looks through: all that the entry says itself, and its aliases. @param {Row} row */
function textOf(row) {
  if (row.text === undefined) {
    const own = row.element.querySelectorAll(".entry__head > *, dd, .entry__subtitle, .entry__text, .entry__section");
    row.text = fold(`${Array.from(own, (part) => part.textContent).join(" ")} ${row.element.dataset.aliases ?? ""}`);
  }
  return row.text;
}

/** Whether a text holds what was typed, or another form of that word, as "wolves" is of "wolf". @param {string} typed */
function testFor(typed) {
  const letters = fold(typed);
  if (!/^\p{L}{3,}$/u.test(letters)) return (/** @type {string} */ text) => text.includes(letters);
  const term = termOf(wordsOf(typed)[0]);
  // A word's forms start alike, which spares stemming every word of every entry.
  const alike = new RegExp(`(?<!\\p{L})${term.slice(0, Math.max(2, term.length - 2))}\\p{L}*`, "gu");
  return (/** @type {string} */ text) =>
    text.includes(letters) || Boolean(text.match(alike)?.some((word) => termOf(word) === term));
}

/** @param {Row} row @param {Bounds} bounds @param {number} range */
function isWithin(row, [least, most], range) {
  row.sizes ??= (row.element.dataset.sizes ?? "").split(" ").map((values) => {
    return (values ? values.split(",") : []).map((value) => {
      const [low, high = low] = value.split("~").map(Number);
      return [low, high];
    });
  });
  return row.sizes[range].some(([low, high]) => high >= least && low <= most);
}

/** The matching rows in order, and how many rows each option of each facet would give. @param {Row[]} rows @param {Query} query */
export function choose(rows, query) {
  const tests = query.text.split(/\s+/).filter(Boolean).map(testFor);
  const counts = query.facets.map(() => /** @type {number[]} */ ([]));
  const narrowing = [...query.facets.keys()].filter((at) => query.facets[at].size);
  const matches = rows.filter((row) => {
    if (!tests.every((isIn) => isIn(textOf(row)))) return false;
    if (!query.ranges.every((bounds, at) => !bounds || isWithin(row, bounds, at))) return false;
    const missed = narrowing.filter((at) => !row.facets[at].some((option) => query.facets[at].has(option)));
    for (let at = 0; at < counts.length; at++) {
      // A facet's own choice does not narrow its counts, since choosing another option adds to it.
      if (missed.length > (missed[0] === at ? 1 : 0)) continue;
      for (const option of row.facets[at]) counts[at][option] = (counts[at][option] ?? 0) + 1;
    }
    return missed.length === 0;
  });
  return { matches: query.order < 0 ? matches : sorted(matches, query), counts };
}

/** Entries that lack the field come last, whichever way it runs. @param {Row[]} rows @param {Query} query */
function sorted(rows, { order, descending }) {
  const rank = (/** @type {Row} */ row) => {
    return row.orders[order] === "" ? Number.MAX_VALUE : Number(row.orders[order]) * (descending ? -1 : 1);
  };
  return rows.toSorted((first, second) => rank(first) - rank(second));
}
