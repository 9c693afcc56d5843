// A query read as words and as conditions on numbers: "level 3", "3rd level", "damage > 2", "under 10 gp", "cr 2 to 4".

import { dieLetter } from "../language.js";
import { AFTER_A_NUMBER, BEFORE_A_NUMBER, CARDINALS, ORDINALS, RANGE_JOINS, RANGE_OPENINGS } from "./query-language.js";
import { isFiller, isNumber, isOrdinal, plainWord, WORD, wordsOf } from "./terms.js";

/**
 * @typedef {{text: string, number?: number, ordinal?: boolean}} Token
 * @typedef {object} Condition
 * @property {"=" | "<" | "<=" | ">" | ">="} operator
 * @property {Token} value With no number, it is a value that has a size, such as "1d8" or "rare".
 * @property {number} [upTo] The far end of a range.
 * @property {import("./units.js").Unit} [unit]
 * @property {number} start Its first token's position.
 * @property {number} end The position after its last.
 */

const DICE = String.raw`\d*[d${dieLetter.toLowerCase()}]\d+`;
const TOKEN = new RegExp(
  String.raw`[<>]=?|[=≤≥–]|(?<=\d)(?:\+(?!\d)|-(?=\d))|${DICE}[-+−]\d+(?!\w)|\d+/\d+|\d+(?=\p{L}{1,6}(?![\p{L}\d]))|${WORD.source}`,
  "gu",
);
const ONE_DIE = new RegExp(`^1(?=${DICE})`);
const SIGNS = { "<": ["<"], "<=": ["<=", "≤"], ">": [">"], ">=": [">=", "≥"], "=": ["="] };
const BEFORE = byLength(BEFORE_A_NUMBER, SIGNS);
const AFTER = byLength(AFTER_A_NUMBER, { ">=": ["+"] });
const JOINS = new Set([...wordsOf(RANGE_JOINS), "-", "–"]);
const OPENINGS = new Set(wordsOf(RANGE_OPENINGS));
const NUMBER_WORDS = new Map([...numberWords(CARDINALS, false), ...numberWords(ORDINALS, true)]);

/** For queries and for the values of fields alike. @param {string} text @returns {Token[]} */
export function tokensOf(text) {
  /** @type {Token[]} */
  const tokens = [];
  for (const { 0: typed, index, input } of text.toLowerCase().matchAll(TOKEN)) {
    const word = plainWord(typed).replace(ONE_DIE, "");
    const last = tokens.at(-1);
    // An ending touches its number: in Spanish, "3a" is third, but "3 a 5" is a range.
    const touches = !/\s/.test(input.charAt(index - 1));
    if (touches && last?.number !== undefined && isOrdinal(last.text + word)) last.ordinal = true;
    else if (isNumber(word)) tokens.push({ text: word, number: Number(word) });
    else tokens.push({ text: word, number: fractionIn(word) });
  }
  return tokens;
}

/** @param {Token[]} tokens @param {import("./units.js").Units} units @returns {Condition[]} */
export function conditionsIn(tokens, units) {
  /** @type {Condition[]} */
  const conditions = [];
  for (let at = 0; at < tokens.length; ) {
    const condition = conditionAt(tokens, at, units);
    if (condition) conditions.push(condition);
    at = condition?.end ?? at + 1;
  }
  return conditions;
}

/** @param {Token[]} tokens @param {number} start @param {import("./units.js").Units} units @returns {Condition | undefined} */
function conditionAt(tokens, start, units) {
  const before = phraseAt(tokens, start, BEFORE);
  const opensRange = OPENINGS.has(tokens[start].text);
  let end = start + (before?.words.length ?? (opensRange ? 1 : 0));
  const value = withNumber(tokens[end++]);
  if (!value || (value.number === undefined && (!before || isFiller(value.text)))) return undefined;

  let unit = units.named(tokens[end]?.text);
  if (unit) end++;
  const upTo = !before && JOINS.has(tokens[end]?.text) ? withNumber(tokens[end + 1])?.number : undefined;
  if (upTo !== undefined) {
    end += 2;
    const farUnit = units.named(tokens[end]?.text);
    if (farUnit) end++;
    unit ??= farUnit;
  }
  const after = before ? undefined : phraseAt(tokens, end, AFTER);
  end += after?.words.length ?? 0;
  return { operator: (before ?? after)?.operator ?? "=", value, upTo, unit, start, end };
}

/** @param {Token} [token] @returns {Token | undefined} */
function withNumber(token) {
  return token && { ...token, ...NUMBER_WORDS.get(token.text) };
}

/** @param {Token[]} tokens @param {number} start @param {ReturnType<typeof byLength>} phrases */
function phraseAt(tokens, start, phrases) {
  return phrases.find(({ words }) => words.every((word, at) => tokens[start + at]?.text === word));
}

/** The longest first, so that "no more than" is not read as "more than". @param {Record<string, string>} lists @param {Record<string, string[]>} signs */
function byLength(lists, signs) {
  const phrases = [
    ...Object.entries(lists).flatMap(([operator, list]) =>
      list.split(",").map((one) => ({ operator, words: wordsOf(one) })),
    ),
    ...Object.entries(signs).flatMap(([operator, list]) => list.map((sign) => ({ operator, words: [sign] }))),
  ];
  const sorted = phrases
    .filter(({ words }) => words.length)
    .sort((one, other) => other.words.length - one.words.length);
  return /** @type {{operator: Condition["operator"], words: string[]}[]} */ (sorted);
}

/** @param {string} list @param {boolean} ordinal @returns {[string, {number: number, ordinal: boolean}][]} */
function numberWords(list, ordinal) {
  return list
    .split(",")
    .flatMap((forms, at) =>
      wordsOf(forms).map(
        (form) => /** @type {[string, {number: number, ordinal: boolean}]} */ ([form, { number: at + 1, ordinal }]),
      ),
    );
}

/** @param {string} word */
function fractionIn(word) {
  const [, above, below] = word.match(/^(\d+)\/([1-9]\d*)$/) ?? [];
  return above ? Number(above) / Number(below) : undefined;
}
