// Numbers as the book prints them.

import { formatNumber } from "../language.js";

/** @param {number} number */
export function plain(number) {
  if (Number.isInteger(number)) return String(number).replace("-", "−");
  return formatNumber(number, { maximumFractionDigits: 2, useGrouping: false });
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? plain(number) : `+${plain(number)}`;
}
