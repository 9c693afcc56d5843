// Pictures of where a track stands. Its number is always given in words too.

import { html, nothing, svg } from "lit-html";

const RADIUS = 19;

/** @param {number} size @param {number} filled */
export function pipsView(size, filled) {
  const pips = Array.from({ length: size }, (_, place) => html`<i class=${place < filled ? "is-ready" : ""}></i>`);
  return html`<span class="pips" aria-hidden="true">${pips}</span>`;
}

/** It grows either way from 0. A `low` far below only says that the track may go negative. @param {number} low @param {number} high @param {number} value */
export function barView(low, high, value) {
  const start = low > -high ? Math.min(low, 0) : 0;
  /** @param {number} point */
  const percent = (point) => 100 * Math.min(1, Math.max(0, (point - start) / (high - start)));
  const ends = `inset-inline: ${percent(Math.min(value, 0))}% ${100 - percent(Math.max(value, 0))}%`;
  return html`<span class="gauge" aria-hidden="true">
    <i class=${value < 0 ? "is-negative" : ""} style=${ends}></i>${start ? html`<b style="inset-inline-start: ${percent(0)}%"></b>` : nothing}
  </span>`;
}

/** @param {number} size @param {number} filled */
export function clockFace(size, filled) {
  /** @param {number} place */
  const rim = (place) => {
    const angle = (2 * Math.PI * place) / size;
    return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
  };
  const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
  // Two arcs to a segment, since one cannot draw a whole circle.
  const segments = Array.from(
    { length: size },
    (_, place) =>
      svg`<path class=${place < filled ? "is-filled" : ""} d="M0 0L${rim(place)}${arc} ${rim(place + 0.5)}${arc} ${rim(place + 1)}Z"/>`,
  );
  return html`<svg class="clock" viewBox="-20 -20 40 40" aria-hidden="true">${segments}</svg>`;
}
