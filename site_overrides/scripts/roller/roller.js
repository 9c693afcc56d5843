// The roller: a dialog over any page, which rolls dice, checks and random tables.

import { render } from "lit-html";
import { createDialog } from "../dialog.js";
import { onClick } from "../events.js";
import { replaceAddress } from "../navigation.js";
import { currentGame } from "../site.js";
import { highlightRow } from "./drawn-row.js";
import { keepingSelection } from "./selection.js";
import { Session } from "./session.js";
import { rollerView } from "./view.js";

const dialog = createDialog("Dice", "roller");
const session = new Session(update);
/** The game of the page that the roller was last opened on. @type {string | null | undefined} */
let pageGame;
/** What was last scrolled to. @type {{tab?: unknown, panel?: unknown, result?: unknown}} */
const shown = {};
/** @type {HTMLElement | undefined} */
let drawButton;

session.watchEngine();
dialog.addEventListener("close", dropRollFromAddress);
// An iPhone's keyboard would stay up, over the result.
dialog.addEventListener("submit", () => matchMedia("(pointer: coarse)").matches && focusRoll());
addEventListener("popstate", () => dialog.close());
onClick(".roller a[href]", () => dialog.close());

/** Without text it opens as it was left, or on the main check of a game that it has not yet seen. */
export function openRoller(text = "", { rollNow = false } = {}) {
  const game = currentGame()?.id ?? null;
  session.set({ table: null, panel: "form", refusal: null, ...(rollNow && { faces: null }) });
  if (text) {
    Object.assign(session.draft, { game, reading: null });
    if (rollNow) session.rollText(text);
    else session.write(text);
  } else if (game !== pageGame) {
    session.turnTo(game);
  }
  pageGame = game;
  show();
}

/** Draws from a random table, in a dialog small enough to leave the row in sight. @param {HTMLElement} button */
export function openTable(button) {
  const { draw: kind, group } = button.dataset;
  drawButton = button;
  session.set({ table: { op: "draw", game: currentGame()?.id, kind, group }, faces: null });
  session.roll();
  show();
}

function show() {
  if (!dialog.open) dialog.showModal();
  focusRoll();
}

/** Focus rests here rather than in a field, which would raise a phone's keyboard. */
function focusRoll() {
  part(".tray__roll")?.focus();
}

function update() {
  const hadFaces = part("[name=faces]");
  dialog.classList.toggle("roller--table", Boolean(session.table));
  const view = rollerView(session, () => dialog.close());
  // A field's edit reaches the line only once the core has read it, and by then the player may be in the line.
  keepingSelection(dialog.querySelector("input[name=line]"), () => render(view, dialog));
  if (!hadFaces) part("[name=faces]")?.focus();
  if (dialog.open && !dialog.contains(document.activeElement)) focusRoll();
  revealPanel();
  revealResult();
}

function revealPanel() {
  const tab = part(".picker :checked");
  if (tab === shown.tab && session.panel === shown.panel) return;
  Object.assign(shown, { tab, panel: session.panel });
  tab?.scrollIntoView({ inline: "center", block: "nearest" });
  part(".roller__body")?.scrollTo(0, 0);
}

function revealResult() {
  const { result, table } = session;
  if (result === shown.result) return;
  shown.result = result;
  part(".tray__result")?.scrollTo(0, 0);
  if (result?.entry) highlightRow(result.entry, table ? drawButton : undefined);
}

/** @param {string} selector @returns {HTMLElement | null} */
function part(selector) {
  return dialog.querySelector(selector);
}

function dropRollFromAddress() {
  const url = new URL(location.href);
  if (!url.searchParams.has("roll")) return;
  url.searchParams.delete("roll");
  replaceAddress(url);
}
