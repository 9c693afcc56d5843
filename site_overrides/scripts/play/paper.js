// The sheet as it prints: always on one page.

import { html, nothing, render } from "lit-html";

/** @import {Blank, Box} from "./answers.js" */
/** @import {Session} from "./session.js" */

const [LARGEST_PT, SMALLEST_PT] = [12, 3];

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
    const { front, record, view } = session;
    if (!blank && record && view)
      render(pageView(record.title, `${front.title} · ${record.type}`, view.paper), element);
    else render(blankView(blank ?? front.blanks[0], front.title), element);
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
function boxView({ title, columns, rows, wide }) {
  const heads = columns.some(Boolean) ? html`<tr>${columns.map((column) => html`<th>${column}</th>`)}</tr>` : nothing;
  return html`<table class="paper__box ${wide ? "paper__box--wide" : ""}">
    <caption>${title}</caption>${heads}${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </table>`;
}
