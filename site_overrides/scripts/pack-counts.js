// Pages are written with every pack on. This corrects their numbers for the packs that are off.

import { dieLetter } from "./language.js";
import { packsOff, switchedOff } from "./packs.js";

/** @param {HTMLElement} element A count of entries, or a random table's die. */
export function mount(element) {
  if (element.dataset.added) recount(element);
  else resizeDie(element);
}

/** @param {HTMLElement} count */
function recount(count) {
  const added = JSON.parse(count.dataset.added ?? "{}");
  count.textContent = String(packsOff().reduce((left, key) => left - (added[key] ?? 0), Number(count.textContent)));
}

/** @param {HTMLElement} die */
function resizeDie(die) {
  const faces = [...(die.closest("table")?.querySelectorAll(`tbody:not(${switchedOff()}) .table__number`) ?? [])];
  for (const [at, face] of faces.entries()) face.textContent = String(at + 1);
  die.textContent = `${dieLetter}${faces.length}`;
}
