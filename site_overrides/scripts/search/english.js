// What search knows of English alone: its endings, its two spellings and its irregular plurals.

import { stem } from "porter2";

/**
 * British spellings and irregular plurals. Both the book and the query pass through them, so a rule that fires on some
 * other word does no harm.
 * @type {[RegExp, string][]}
 */
const RESPELLINGS = [
  [/(?<=\w{2}[^aeiou]|vi)our(?=$|s$|e[dr]|ing|y|ies|able|ite|less|ful|hood)/, "or"],
  [/(?<=\w{3})([iy])s(?=e[sdr]?$|ers$|ing$|ation)/, "$1z"],
  [/(?<=\w[tbv])re(?=s?$)/, "er"],
  [/(?<=def|off|lic|pret)ence/, "ense"],
  [/(?<=\w{3})ogue(?=s?$)/, "og"],
  [/(?<=\w{2}[^e])(?:ae|oe)(?=\w{2})/, "e"],
  [/^grey/, "gray"],
  [/^sulph/, "sulf"],
  [/^scept(?=ic)/, "skept"],
  [/^aero(?=plane)/, "air"],
  [/^jewellery/, "jewelry"],
  [/^plough/, "plow"],
  [/^draught/, "draft"],
  [/(?<=kni|wi|li)ves$/, "fe"],
  [/(?<=el|wol|thie|dwar|hal|lea)ves$/, "f"],
  [/(?<=wo|s|^)men$/, "man"],
];

const MAY_BE_RESPELT = new RegExp(RESPELLINGS.map(([pattern]) => pattern.source).join("|"));

/** @param {string} word */
export function respelt(word) {
  if (!MAY_BE_RESPELT.test(word)) return word;
  return RESPELLINGS.reduce((spelling, [pattern, replacement]) => spelling.replace(pattern, replacement), word);
}

/** @param {string} word */
export function englishStem(word) {
  return stem(respelt(word));
}
