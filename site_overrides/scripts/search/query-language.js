// The words that shape a query, in the book's language. Each list is one phrase of the catalog.

import { pgettext } from "../language.js";

// Translators: Not shown. Common words, separated by spaces, that count for little in a search. List your language's own.
export const FILLERS = pgettext(
  "search: common words",
  "a about am an and any are as at be been by can could did do does doing dont else for from get gets getting had happen happens has have how i if im in into is it its many me much my need of on or our rule rules s should so some someone somebody something that the their them then there they this to use using want was we what whats when where which while who why with work works would you your",
);

// Translators: Not shown. Words, separated by spaces, too vague to say much of what is sought.
export const VAGUE = pgettext(
  "search: vague words",
  "all back between come create give go goes just keep list look make new perform put stay take way",
);

// Translators: Not shown. Openings, separated by commas, of a question about a rule.
export const QUESTION_OPENINGS = pgettext(
  "search: a question starts",
  "how do, how does, how to, how many, what happens, what if, what do, when, can i, can you",
);

// Translators: Not shown. Last words, separated by commas, of a question about a rule.
export const QUESTION_ENDINGS = pgettext("search: a question ends", "rule, rules, work, works");

// Translators: Not shown. The numbers from 1, in order and separated by commas. Put spaces between the forms of one.
export const CARDINALS = pgettext("search: numbers", "one, two, three, four, five, six, seven, eight, nine, ten");

// Translators: Not shown. The ordinals from 1, in order and separated by commas. Put spaces between the forms of one.
export const ORDINALS = pgettext(
  "search: ordinals",
  "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth",
);

// Translators: Not shown. The letters that make digits an ordinal, as in 3rd, separated by spaces. Leave out a full stop.
export const ORDINAL_ENDINGS = pgettext("search: ordinal endings", "st nd rd th");

export const BEFORE_A_NUMBER = {
  // Translators: Not shown. Words before a number, separated by commas, that mean <, as in "under 10 gp".
  "<": pgettext(
    "search: less than",
    "under, below, less than, fewer than, lower than, smaller than, cheaper than, lighter than, shorter than, slower than",
  ),
  // Translators: Not shown. Words before a number, separated by commas, that mean ≤.
  "<=": pgettext("search: at most", "at most, up to, no more than, max, maximum, within"),
  // Translators: Not shown. Words before a number, separated by commas, that mean >.
  ">": pgettext(
    "search: more than",
    "over, above, beyond, more than, greater than, higher than, bigger than, better than, heavier than, longer than, faster than",
  ),
  // Translators: Not shown. Words before a number, separated by commas, that mean ≥.
  ">=": pgettext("search: at least", "at least, no less than, min, minimum"),
};

export const AFTER_A_NUMBER = {
  // Translators: Not shown. Words after a number, separated by commas, that mean ≤, as in "level 3 or less".
  "<=": pgettext("search: or less", "or less, or fewer, or lower, or under, or below, and under, and below"),
  // Translators: Not shown. Words after a number, separated by commas, that mean ≥.
  ">=": pgettext("search: or more", "or more, or higher, or over, or above, or better, and up, and over, and above"),
};

// Translators: Not shown. Words, separated by commas, that open a range, as in "between 3 and 5".
export const RANGE_OPENINGS = pgettext("search: a range starts", "between, from");

// Translators: Not shown. Words, separated by commas, that join the two ends of a range.
export const RANGE_JOINS = pgettext("search: a range's ends", "to, and, through");
