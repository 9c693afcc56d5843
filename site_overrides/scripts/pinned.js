// The page of pinned entries, which prints as cards.

import { html, render } from "lit-html";
import { loadFragment } from "./fragments.js";
import { _ } from "./language.js";
import { showWait } from "./network.js";
import { markPinned, pinsOf, setPinned } from "./pins.js";
import { currentGame, root } from "./site.js";
import { onStored } from "./storage.js";

const LETTERS_ON_A_CARD = 750;

/** @param {HTMLElement} element @param {AbortSignal} leaving */
export function mount(element, leaving) {
  // A card that is unpinned here stays, dimmed, so that a slip can be undone. Another tab's change redraws the page.
  onStored("pins", () => showPins(element), leaving);
  return showPins(element);
}

/** @param {HTMLElement} element */
async function showPins(element) {
  const cards = await showWait(Promise.all(pinsOf(currentGame()?.id ?? "").map((pin) => cardFor(pin, element))));
  render(
    cards.length
      ? html`<style>@page { margin: 10mm; }</style>
          <p class="no-print"><button class="button icon-print" @click=${() => print()}>${_("Print as cards")}</button></p>
          <div class="listing__block pinned">${cards}</div>`
      : html`<p class="lede">${_("Nothing is pinned yet. Tap the pin on any entry to keep it here for the table.")}</p>`,
    element,
  );
  markPinned(element);
}

/** A card on paper can't be tapped or scrolled, and a long one takes more of the page's width. @param {HTMLElement} card */
function readyToPrint(card) {
  for (const folded of card.querySelectorAll("details")) folded.open = !folded.matches(".entry__more");
  for (const picture of card.querySelectorAll("img")) picture.loading = "eager";
  const printed = card.querySelectorAll(".entry__stats, .entry__body, .ruling");
  const letters = Array.from(printed, (part) => part.textContent).join("").length;
  card.classList.toggle(
    "entry--page-wide",
    letters > LETTERS_ON_A_CARD || card.querySelector("table, .entry__boxes") !== null,
  );
}

/** @param {import("./pins.js").Pin} pin @param {HTMLElement} page */
async function cardFor(pin, page) {
  const card = await loadFragment(new URL(pin.url, root)).catch(() => undefined);
  if (card) {
    card.querySelector(".entry__name")?.setAttribute("aria-level", "2");
    readyToPrint(card);
    return card;
  }
  const unpin = () => setPinned(pin, false) && showPins(page);
  return html`<article class="entry no-print">
    <h2 class="entry__name">${pin.name}</h2>
    <p>${card === null ? _("This entry is no longer in the book.") : _("This entry could not be loaded. Check your connection.")}</p>
    <button class="text-button" @click=${unpin}>${_("Unpin")}</button>
  </article>`;
}
