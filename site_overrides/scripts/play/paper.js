// The sheet as it prints: always on one page.

import { html, nothing, render } from "lit-html";
import { clockFace } from "./gauges.js";

/** @import {Blank, Box, Marks} from "./answers.js" */
/** @import {Session} from "./session.js" */

const [LARGEST_PT, SMALLEST_PT] = [12, 3];
const MARKS_ACROSS = 5;

/** @type {Blank | null} */
let blank = null;

/** Prints the open sheet, or a blank one. @param {Blank | null} [wanted] */
export function printSheet(wanted = null) {
  blank = wanted;
  print();
}

/** Sets the page in `element` just before any print, including the browser's own. @param {HTMLElement} element @param {Session} session */
export function watchPrinting(element, session) {
  const setPage = () => {
    const { startPage, record, view } = session;
    if (!blank && record && view)
      render(pageView(record.title, `${startPage.title} · ${record.type}`, view.paper), element);
    else render(blankView(blank ?? startPage.blanks[0], startPage.title), element);
    shrinkToFit(element);
  };
  // A phone may set the page after `print` has returned, so the choice stands until the next tap.
  addEventListener("pointerdown", forgetBlank, { signal: session.leaving });
  addEventListener("keydown", forgetBlank, { signal: session.leaving });
  addEventListener("beforeprint", setPage, { signal: session.leaving });
}

function forgetBlank() {
  blank = null;
}

/** @param {HTMLElement} element */
function shrinkToFit(element) {
  element.classList.add("is-measured");
  for (let size = LARGEST_PT; size >= SMALLEST_PT; size -= 0.25) {
    element.style.fontSize = `${size}pt`;
    if (element.scrollHeight <= element.clientHeight) break;
  }
  element.classList.remove("is-measured");
}

/** @param {Blank} blank @param {string} game */
function blankView({ title, named, boxes }, game) {
  return named ? pageView("", `${game} · ${title}`, boxes) : pageView(title, game, boxes);
}

/** @param {string} name @param {string} caption @param {Box[]} boxes */
function pageView(name, caption, boxes) {
  return html`<div class="paper__head"><b>${name}</b><span>${caption}</span></div>
    <div class="paper__boxes">${boxes.map(boxView)}</div>`;
}

/** @param {Box} box */
function boxView({ title, columns, rows, wide, marks = [] }) {
  const heads = columns.some(Boolean) ? html`<tr>${columns.map((column) => html`<th>${column}</th>`)}</tr>` : nothing;
  return html`<table class="paper__box ${wide ? "paper__box--wide" : ""}">
    <caption>${title}</caption>${heads}${rows.map((row, place) => rowView(row, marks[place]))}
  </table>`;
}

/** Marks take the place of the last cell, unless that holds the row's name. @param {string[]} cells @param {Marks | null | undefined} marks */
function rowView(cells, marks) {
  const last = marks ? html`${cells.length === 1 ? cells[0] : nothing} ${marksView(marks)}` : cells.at(-1);
  return html`<tr>${[...cells.slice(0, -1), last].map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

/** @param {Marks} marks */
function marksView({ style, size, filled }) {
  if (style === "clock") return clockFace(size, filled);
  const boxes = Array.from({ length: size }, (_, place) => html`<i class=${place < filled ? "is-filled" : ""}></i>`);
  return html`<span class="paper__marks" style="--across: ${Math.min(size, MARKS_ACROSS)}">${boxes}</span>`;
}
