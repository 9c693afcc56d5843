// The book's language: Rollbook's own phrases in it, and how it writes numbers, lists and dates.
// A phrase is its English text, with blanks such as {dice}. It works alike in the page and in workers.

/**
 * Set before any other script runs, unless the book is in English with no phrase changed.
 * @type {{tag?: string, direction?: "ltr" | "rtl", phrases?: Record<string, any>}}
 */
const data = Reflect.get(globalThis, "rollbookLanguage") ?? {};
const phrases = new Map(Object.entries(data.phrases ?? {}));

/** The language's tag, such as "de" or "pt-BR". */
export const language = data.tag ?? "en";
export const direction = data.direction ?? "ltr";

/** @typedef {Record<string, unknown>} Blanks */

/** @param {string} phrase @param {Blanks} [blanks] */
export const _ = (phrase, blanks) => phraseParts(phrase, blanks).join("");

/** For an English word with two meanings. @param {string} context @param {string} phrase @param {Blanks} [blanks] */
export const pgettext = (context, phrase, blanks) =>
  fill(phrases.get(`${context}\x04${phrase}`) ?? phrase, blanks).join("");

/**
 * The blank {n} is the count, unless it is given.
 * @param {string} singular @param {string} plural @param {number} count @param {Blanks} [blanks]
 */
export function ngettext(singular, plural, count, blanks) {
  return fill(count === 1 ? singular : plural, { n: formatNumber(count), ...blanks }).join("");
}

/** Marks a constant for the catalog. Pass it to `_` when it is shown. @param {string} phrase */
export const N_ = (phrase) => phrase;

/**
 * A phrase whose blanks hold elements or lit-html templates, as a list to render or append.
 * @param {string} phrase @param {Blanks} [blanks]
 */
export const phraseParts = (phrase, blanks) => fill(phrases.get(phrase) ?? phrase, blanks);

/** @param {string} text @param {Blanks} [blanks] @returns {any[]} */
function fill(text, blanks) {
  if (!blanks) return [text];
  return text.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? (part in blanks ? blanks[part] : `{${part}}`) : part));
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function formatNumber(value, options) {
  // Intl is slow to wake, and most numbers are small and whole.
  if (!options && Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  return value.toLocaleString(language, { numberingSystem: "latn", ...options }).replace("-", "−");
}

/** "a, b and c". @param {string[]} words @param {"conjunction" | "disjunction"} [type] */
export const formatList = (words, type) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(words);

/** An English book leaves the order of day and month to the reader's device. @param {Date | number} date @param {Intl.DateTimeFormatOptions} options */
export const formatDate = (date, options) =>
  new Date(date).toLocaleString(language === "en" ? undefined : language, options);

/** @type {Intl.Collator | undefined} */
let collator;

/** For sorting names in the order of the language's alphabet. @param {string} a @param {string} b */
export function compareNames(a, b) {
  collator ??= new Intl.Collator(language, { numeric: true });
  return collator.compare(a, b);
}
