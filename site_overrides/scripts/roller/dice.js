// Dice drawn as dice: pips on a d6, and an outline of its own for each other solid.

import { html, nothing, svg } from "lit-html";
import { _, N_, ngettext } from "../language.js";
import { plain, signed } from "./numbers.js";

/** @import {Die, Throw} from "./answers.js" */
/** @typedef {{throw: number, picked: number[], toggle: (place: number) => void}} Picking */

const FEW = 12;
export const MOST_DRAWN = 60;
const LONGEST_SYMBOL = 2;

const SQUARE = "M9 3h22q6 0 6 6v22q0 6-6 6H9q-6 0-6-6V9q0-6 6-6z";
const KITE = "M20 1l19 17v8L20 39 1 26v-8z";
const ROUND = "M20 1.5a18.5 18.5 0 1 0 .01 0z";
/** @type {Record<string, string>} */
const OUTLINES = {
  4: "M20 1l19 33H1z",
  6: SQUARE,
  8: "M20 1l19 19-19 19L1 20z",
  10: KITE,
  12: "M20 1l19 14-7 23H8L1 15z",
  20: "M20 1l17 9.5v19L20 39 3 29.5v-19z",
  30: "M14 2h12l10 7 3 11-3 11-10 7H14L4 31 1 20 4 9z",
  F: SQUARE,
};

/** Places on a three by three grid, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** @type {Record<string, string>} */
const FUDGE_FACES = { "-1": "−", 0: "", 1: "+" };

/** What a screen reader says of a die with each class. @type {Record<string, string>} */
const MARKS = {
  dropped: N_("dropped"),
  "re-rolled": N_("re-rolled"),
  exploded: N_("exploded"),
  counted: N_("counted"),
  failed: N_("failed"),
};

/** Every die of a result, throw by throw. @param {Throw[]} throws @param {Picking} [picking] */
export function diceView(throws, picking, most = MOST_DRAWN) {
  const count = countDice(throws);
  let room = picking ? count : most;
  const drawn = throws.map(({ label, caption, color, groups }, index) => {
    let place = 0;
    return groups.map((group) => {
      const dice = group.dice.slice(0, room);
      room -= dice.length;
      const views = dice.map((die) => (picking?.throw === index ? pickView(die, place++, picking) : dieView(die)));
      // Only a throw's first group takes its label.
      const heading = group.label || (throws.length > 1 && group === groups[0] ? (caption ?? label) : "");
      return dice.length ? poolView(heading, color, views) : nothing;
    });
  });
  const more =
    count > most && !picking
      ? html`<span class="pool__label">${ngettext("and {n} more", "and {n} more", count - most)}</span>`
      : nothing;
  return count ? html`<div class="pools ${areFew(throws) ? "" : "pools--many"}">${drawn}${more}</div>` : nothing;
}

/** @param {Throw[]} throws */
export function areFew(throws) {
  return countDice(throws) <= FEW;
}

/** @param {Throw[]} throws */
function countDice(throws) {
  return throws.flatMap(({ groups }) => groups).reduce((sum, { dice }) => sum + dice.length, 0);
}

/** One die showing a face, or some text in place of one. @param {number | string} sides @param {number | string} face */
export function faceView(sides, face) {
  const pips = sides === 6 && typeof face === "number" && PIPS[face - 1];
  const text = String(sides === "F" ? (FUDGE_FACES[face] ?? face) : face).replace("-", "−");
  const size = Math.min(sides === 4 ? 16 : 19, (/^[\w−]*$/.test(text) ? 50 : 32) / [...text].length);
  return html`<svg class="face" viewBox="0 0 40 40" aria-hidden="true">
    <path d=${OUTLINES[sides] ?? ROUND} />
    ${pips ? pips.map(pipView) : svg`<text x="20" y=${sides === 4 ? 24 : 21} font-size=${size}>${text}</text>`}
  </svg>`;
}

/** @param {number} place */
function pipView(place) {
  return svg`<circle cx=${11.5 + 8.5 * (place % 3)} cy=${11.5 + 8.5 * Math.floor(place / 3)} r="3.2" />`;
}

/** @param {string} label @param {Throw["color"]} color @param {unknown[]} dice */
function poolView(label, color, dice) {
  return html`<div class="pool" data-color=${color ?? nothing}>
    ${label ? html`<span class="pool__label">${label}</span>` : nothing}${dice}
  </div>`;
}

/** @param {Die} die @param {number} place @param {Picking} picking */
function pickView(die, place, { picked, toggle }) {
  return html`<button type="button" class="die-choice" data-repeats aria-pressed=${picked.includes(place)}
    ?disabled=${die.rerolled} @click=${() => toggle(place)}>${dieView(die)}</button>`;
}

/** @param {Die} die */
function dieView(die) {
  const marks = marksOf(die);
  const chained = die.chain.length > 1 || (die.chain.length === 1 && die.chain[0] !== die.face);
  const classes = [...marks, ...(chained ? ["chain"] : [])].map((mark) => `die--${mark}`).join(" ");
  const shows = die.label === null ? die.face : die.label || _("blank");
  const inTurn = () => die.chain.map(String).reduce((first, next) => _("{first} then {next}", { first, next }));
  const face = chained ? _("{faces}, making {total}", { faces: inTurn(), total: shows }) : shows;
  const name = [`${die.name}: ${face}`, ...marks.map((mark) => _(MARKS[mark]))];
  return html`<span class="die ${classes}" role="img" aria-label=${name.join(", ")} title=${name.join(", ")}>
    ${chained ? chainView(die) : facesOf(die)}
  </span>`;
}

/** A d66 is two dice, and a face in words is as wide as they are. @param {Die} die */
function facesOf({ sides, face, label, digits }) {
  if (digits.length) return digits.map((digit) => faceView(sides, digit));
  if (label === null) return faceView(sides, face);
  if ([...label].length <= LONGEST_SYMBOL) return faceView(sides === "F" ? 6 : sides, label);
  return html`<span class="face face--words">${label}</span>`;
}

/** @param {Die} die */
function marksOf({ dropped, rerolled, exploded, counted, failed, chain }) {
  const marks = { dropped, "re-rolled": rerolled, exploded: exploded && chain.length < 2, counted, failed };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies ? [mark] : []));
}

/** Each throw of a die that went on rolling, with what it added. @param {Die} die */
function chainView({ sides, chain, steps, face }) {
  const links = chain.map(
    (thrown, place) =>
      html`<span class="die__step">${faceView(sides, thrown)}${chain.length > 1 ? signed(steps[place]) : nothing}</span>`,
  );
  return html`${links}<b>= ${plain(face)}</b>`;
}
