// The search box. It comes with the page, so that a tap can focus it at once: only then does an iPhone raise its
// keyboard, and no keystroke is lost.

import { html, render } from "lit-html";
import { createDialog } from "../dialog.js";
import { afterStart, savesData } from "../engine/client.js";
import { closest, onClick } from "../events.js";
import { _ } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { currentGame } from "../site.js";
import { loadAll, loadNearest } from "./client.js";
import { Results } from "./results.js";

/** @typedef {{dialog: HTMLDialogElement, input: HTMLInputElement, panel: HTMLElement}} Box */

/** @type {(Box & {results: Results}) | undefined} */
let box;

/** Resolves when the index no longer needs the network to itself. */
export async function startSearch() {
  onClick("[data-open=search]", () => openSearch());
  window.addEventListener("keydown", (event) => {
    const typing = closest(event, "input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]");
    if (event.key !== "/" || event.metaKey || (event.ctrlKey && !event.altKey) || typing) return;
    event.preventDefault();
    openSearch();
  });
  onClick("a[href^='?q=']", (link, event) => {
    event.preventDefault();
    openSearch(new URLSearchParams(link.getAttribute("href") ?? "").get("q") ?? "");
  });

  if (!savesData()) await afterStart().then(loadNearest);
}

/** Opens the search that the address asks for, and takes it out so that Back and reload do not reopen it. */
export function searchAddress() {
  const url = new URL(location.href);
  const query = url.searchParams.get("q");
  if (query === null) return;
  url.searchParams.delete("q");
  replaceAddress(url);
  openSearch(query);
}

/** @param {string} query */
function openSearch(query = "") {
  loadAll();
  box ??= createBox();
  const { dialog, input, results } = box;
  const game = currentGame();
  input.placeholder = game ? _("Search {game}", { game: game.title }) : _("Search every game");
  if (!dialog.open) {
    input.value = query;
    results.open();
    dialog.showModal();
  }
  input.focus();
}

function createBox() {
  const dialog = createDialog(_("Find a rule"), "search");
  render(
    html`<div class="search__bar icon-search">
        <input class="field" type="search" role="combobox" aria-label=${_("Search")} aria-autocomplete="list"
          aria-controls="rollbook:results" aria-expanded="false" enterkeyhint="go"
          autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" />
        <button class="icon-button icon-close" aria-label=${_("Close")} @click=${() => dialog.close()}></button>
      </div>
      <div class="search__panel"></div>`,
    dialog,
  );
  const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const panel = /** @type {HTMLElement} */ (dialog.querySelector(".search__panel"));
  return { dialog, input, panel, results: new Results({ dialog, input, panel }) };
}
