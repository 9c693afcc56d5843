// Numbers as the book prints them.

const FIGURES = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2, useGrouping: false });

/** @param {number} number */
export function plain(number) {
  return FIGURES.format(number).replace("-", "−");
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? plain(number) : `+${plain(number)}`;
}
