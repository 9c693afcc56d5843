// Buttons that write dice notation, so that common rolls need no keyboard.

import { html } from "lit-html";
import { _, dieLetter } from "../language.js";
import { faceView } from "./dice.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/**
 * @param {string} text the dice so far
 * @param {boolean} building whether a die joins them, or starts afresh
 * @param {(text: string) => void} write
 */
export function padView(text, building, write) {
  /** @param {string} name @param {unknown} face @param {() => string} next */
  const key = (name, face, next) =>
    html`<button type="button" dir="ltr" aria-label=${name} @click=${() => write(next())}>${face}</button>`;
  return html`<div class="pad" role="group" aria-label=${_("Quick dice")}>
    ${SIDES.map((sides) => key(_("Add a {die}", { die: dieLetter + sides }), faceView(sides, dieLetter + sides), () => withDie(building ? text : "", sides)))}
    ${key(_("Subtract 1"), "−1", () => withBonus(text, -1))} ${key(_("Add 1"), "+1", () => withBonus(text, 1))}
    ${key(_("Clear"), _("Clear"), () => "")}
  </div>`;
}

/** @param {string} text @param {number} sides */
function withDie(text, sides) {
  const { dice, bonus } = split(text);
  const like = new RegExp(`(^|\\+ )(\\d+)${dieLetter}${sides}(?= \\+|$)`);
  const oneMore = dice.replace(like, (_all, plus, count) => `${plus}${Number(count) + 1}${dieLetter}${sides}`);
  if (oneMore !== dice) return join(oneMore, bonus);
  return join(dice ? `${dice} + 1${dieLetter}${sides}` : `1${dieLetter}${sides}`, bonus);
}

/** @param {string} text @param {number} step */
function withBonus(text, step) {
  const { dice, bonus } = split(text);
  return join(dice, bonus + step);
}

/** @param {string} text */
function split(text) {
  const [, dice = text, sign, size = 0] = text.match(/^(|.*?[\w%!)\]])\s*([-+−])\s*(\d+)\s*$/) ?? [];
  return { dice: dice.trim(), bonus: Number(size) * (sign === "+" ? 1 : -1) };
}

/** @param {string} dice @param {number} bonus */
function join(dice, bonus) {
  return bonus ? `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`.trim() : dice;
}
