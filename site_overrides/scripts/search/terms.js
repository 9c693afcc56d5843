// Text to words, and words to the terms that the index holds.

import { decimalMark, language, readNumber } from "../language.js";
import { fold } from "../words.js";
import { englishStem } from "./english.js";
import * as wordLists from "./query-language.js";

export const isEnglish = language.split("-")[0] === "en";

// Chinese and Japanese have no spaces, so each character is a word. A number keeps its minus and its marks.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTER = String.raw`[^\p{P}\p{S}\p{Z}\p{C}${UNSPACED}]`;
const THOUSANDS = decimalMark === "," ? String.raw`[.\u00a0\u202f]` : ",";
const NUMBER = String.raw`(?:(?<!\w)[-−])?\d+(?:${THOUSANDS}\d{3})*(?:[${decimalMark}]\d+)?(?!\w)`;
export const WORD = new RegExp(String.raw`${NUMBER}|${LETTER}+(?:['’‘]${LETTER}+)*|[${UNSPACED}]\p{M}*`, "gu");
const MARKED_NUMBER = /^[-−]?\d+[.,\u00a0\u202f][\d.,\u00a0\u202f]+$/;

/** Letters that Unicode does not take apart into a base and an accent. @type {Record<string, string>} */
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" };
const ORDINAL = new RegExp(
  String.raw`^(\d+)(?:${wordLists.ORDINAL_ENDINGS.split(/\s+/)
    .map((ending) => fold(ending).replace(/\P{L}/gu, ""))
    .join("|")})$`,
);

/** @type {Map<string, string>} */
const terms = new Map();
/** A stemmer needs a word's accents, which its plain form has lost. @type {Map<string, string>} */
const accented = new Map();
let stem = isEnglish ? englishStem : (/** @type {string} */ word) => word;

/** They count for little beside other words, but a name made of them is still found. */
const FILLERS = new Set(wordsOf(wordLists.FILLERS));
/** They say less of what is sought than their rarity would suggest. */
const VAGUE = new Set(wordsOf(wordLists.VAGUE));

/** Fetches the Snowball stemmer of a book that is not in English. @param {string | URL} root The site's. */
export async function loadStemmer(root) {
  if (isEnglish) return;
  const { stemmer } = await import(new URL("assets/search/stemmer.js", root).href);
  if (!stemmer || stem === stemmer) return;
  stem = stemmer;
  terms.clear();
}

/** @param {string} word */
export function isVague(word) {
  return VAGUE.has(word);
}

/** @param {string} word */
export function isFiller(word) {
  return FILLERS.has(word);
}

/** @param {string} word */
export function isNumber(word) {
  return /^-?\d[\d.]*$/.test(word);
}

/** @param {string} word */
export function isOrdinal(word) {
  return ORDINAL.test(word);
}

/** @param {string} text */
export function wordsOf(text) {
  return (text.toLowerCase().match(WORD) ?? []).map(plainWord);
}

/** Without accents. A number loses its language's marks, and "3rd" is 3. @param {string} word */
export function plainWord(word) {
  if (/^(?:[a-z]+|\d+)$/.test(word)) return word;
  if (MARKED_NUMBER.test(word)) return (/^\d/.test(word) ? "" : "-") + readNumber(word.replace(/^\D/, ""));
  const plain = withoutAccents(word);
  if (!isEnglish && !accented.has(plain)) accented.set(plain, word.normalize("NFC").replace(/^\p{L}{1,2}['’]/u, ""));
  return plain.replace(ORDINAL, "$1");
}

/** @param {string} word */
function withoutAccents(word) {
  return fold(word).replace(/[æœøßłđðþı]/g, (letter) => PLAIN_LETTERS[letter]);
}

/** What a word shares with its plural and its other endings. @param {string} word */
export function termOf(word) {
  let term = terms.get(word);
  if (term === undefined) {
    term = isEnglish ? stem(word) : withoutAccents(stem(accented.get(word) ?? word));
    terms.set(word, term);
  }
  return term;
}

/** The share of letter pairs that two texts have in common, from 0 to 1. @param {string} first @param {string} second */
export function resemblance(first, second) {
  const other = ` ${second} `;
  const own = ` ${first} `;
  let shared = 0;
  for (let at = 1; at < own.length; at++) if (other.includes(own.slice(at - 1, at + 1))) shared++;
  return (2 * shared) / (own.length + other.length - 2);
}
