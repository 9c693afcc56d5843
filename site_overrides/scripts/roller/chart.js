// The odds across a stepper's range, drawn where the core has placed each part.

import { html, svg } from "lit-html";
import { _ } from "../language.js";

/**
 * @typedef {{x: number, y: number, label: string}} Label
 * @typedef {{tone: string, dashes: string, key: Label & {end: number}, points: {x: number, y: number, text: string}[]}} Line
 * @typedef {{title: string, width: number, height: number, left: number, right: number,
 *   rules: Omit<Label, "x">[], labels: Label[], lines: Line[]}} Chart
 */

/** @param {Chart} chart */
export function chartView({ title, width, height, left, right, rules, labels, lines }) {
  return html`<svg class="chart" direction="ltr" viewBox="0 0 ${width} ${height}" role="img" aria-label=${title} font-size="12">
      ${rules.map(
        ({ y, label }) => svg`<path class="chart__rule" d="M${left} ${y}H${right}" />
          <text x=${left - 5} y=${y} dy="4" text-anchor="end">${label}</text>`,
      )}
      ${labels.map(({ x, y, label }) => svg`<text x=${x} y=${y} text-anchor="middle">${label}</text>`)}
      ${lines.map(lineView)}
    </svg>
    <details class="fold">
      <summary>${_("The numbers in this chart")}</summary>
      <ul>${lines.flatMap(({ points }) => points.map(({ text }) => html`<li>${text}</li>`))}</ul>
    </details>`;
}

/** @param {Line} line */
function lineView({ tone, dashes, key, points }) {
  const path = `M${key.x} ${key.y}H${key.end}M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  return svg`<g class="chart__line tone-${tone}">
    <path d=${path} fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray=${dashes || "none"} />
    ${points.map(({ x, y, text }) => svg`<circle cx=${x} cy=${y} r="2.5" fill="currentColor"><title>${text}</title></circle>`)}
    <text x=${key.end} y=${key.y} dx="4" dy="4">${key.label}</text>
  </g>`;
}
