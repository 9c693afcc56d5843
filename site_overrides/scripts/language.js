// The book's language: Rollbook's own phrases in it, and how it writes numbers, lists and dates.
// A phrase is its English text, with blanks such as {dice}. It works alike in the page and in workers.

/**
 * Set before any other script runs, unless the book is in English with no phrase changed.
 * @type {{tag?: string, direction?: "ltr" | "rtl", decimal_mark?: string, group_mark?: string, die_letter?: string,
 *   units?: string, plural_forms?: string, phrases?: Record<string, any>}}
 */
const data = Reflect.get(globalThis, "rollbookLanguage") ?? {};
/** For the rules core, or nothing in English. */
export const languageForCore = () => data.tag && JSON.stringify(data);
const phrases = new Map(Object.entries(data.phrases ?? {}));

/** The language's tag, such as "de" or "pt-BR". */
export const language = data.tag ?? "en";
export const direction = data.direction ?? "ltr";
/** The d of 2d6. */
export const dieLetter = data.die_letter ?? "d";
/** The units of a reader who has not chosen any. */
export const usualUnits = data.units ?? "both";
export const decimalMark = data.decimal_mark ?? ".";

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
  const text = phrases.get(`${singular}\0${plural}`)?.[pluralForm(count)] ?? (count === 1 ? singular : plural);
  return fill(text, { n: formatNumber(count), ...blanks }).join("");
}

/** `plural_forms` has a digit for each count up to 199, and its second hundred repeats. @param {number} count */
function pluralForm(count) {
  const forms = data.plural_forms ?? "";
  const size = Math.abs(count);
  if (!Number.isInteger(size)) return forms[size < 2 && forms[0] === forms[1] ? 1 : 2];
  return forms[size < 100 ? size : 100 + (size % 100)];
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

/** Digits and marks as typed, such as 1,200.5 or in German 1.200,5. NaN if they are no number. @param {string} text */
export function readNumber(text) {
  const [whole, ...decimals] = text.split(decimalMark);
  const groups = whole.split(data.group_mark === "." ? /[.\s]/ : /[,'’\s]/);
  const isGrouped = /^[1-9]\d{0,2}$/.test(groups[0]) && groups.slice(1).every((group) => /^\d{3}$/.test(group));
  return Number([isGrouped ? groups.join("") : whole, ...decimals].join("."));
}

/** "a, b and c". @param {string[]} words @param {"conjunction" | "disjunction"} [type] */
export const formatList = (words, type) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(words);

/** An English book leaves the order of day and month to the reader's device. @param {Date | number} date @param {Intl.DateTimeFormatOptions} options */
export const formatDate = (date, options) =>
  new Date(date).toLocaleString(language === "en" ? undefined : language, options);
