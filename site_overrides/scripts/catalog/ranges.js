// A filter's least and most, as numbers to compare with the sizes that the page gives each entry.

import { readNumber } from "../language.js";

/** @typedef {[number, number]} Bounds */

// Such as 1,200 or -2.5, 1/4 or 1 3/4, then any unit.
const AMOUNT = /^([-+]?)(?:([.,]?\d+(?:[.,'’]\d+|\s\d{3})*)(?![\d/]) ?)?(?:(\d+)\/(\d+) ?)?(\D*)$/;
// Converting a unit may leave a value a hair's breadth outside its own bound.
const TOLERANCE = 1e-9;

export class RangeFilter {
  /** @param {Element} range */
  constructor(range) {
    this.ends = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...range.querySelectorAll("[name]")]);
    /** Sizes of whole values, such as dice, and for each unit the size of 0 and of 1. @type {{named: Record<string, number>, units: Record<string, Bounds>}} */
    const { named, units } = JSON.parse(range.getAttribute("data-scale") ?? "");
    this.named = new Map(Object.entries(named));
    this.units = new Map(Object.entries(units));
  }

  /** Null while neither end is set. An end that can't be read is open. @returns {Bounds | null} */
  get bounds() {
    const [least, most] = this.ends.map(({ value }) => this.#size(value));
    if (least === undefined && most === undefined) return null;
    const slack = (/** @type {number} */ size) => Math.abs(size) * TOLERANCE;
    return [
      least === undefined ? Number.NEGATIVE_INFINITY : least - slack(least),
      most === undefined ? Number.POSITIVE_INFINITY : most + slack(most),
    ];
  }

  showFaults() {
    for (const end of this.ends)
      end.ariaInvalid = String(end.value.trim() !== "" && this.#size(end.value) === undefined);
  }

  /** @param {string} typed */
  #size(typed) {
    const text = typed.trim().toLowerCase().replace("−", "-");
    if (this.named.has(text)) return this.named.get(text);
    const [, sign, whole, above, below, unit] = AMOUNT.exec(text) ?? [];
    const scale = this.units.get(unit);
    if (!scale || !(whole || above)) return undefined;
    const amount = readNumber(whole ?? "0") + (above ? Number(above) / Number(below) : 0);
    const size = scale[0] + (sign === "-" ? -amount : amount) * (scale[1] - scale[0]);
    return Number.isFinite(size) ? size : undefined;
  }
}
