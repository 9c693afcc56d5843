// The roller: a dialog over or beside any page, which rolls dice, checks and random tables.

import { render } from "lit-html";
import { createDialog } from "../dialog.js";
import { onClick } from "../events.js";
import { _ } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { currentGame } from "../site.js";
import { onStored } from "../storage.js";
import { isDocked, showDockedOrModal, watchDocking } from "./docking.js";
import { highlightRows } from "./drawn-row.js";
import { onHistoryChange } from "./history.js";
import { preparedIndex, preparedRoll } from "./prepared.js";
import { SAVED_ROLLS } from "./saved.js";
import { keepingSelection } from "./selection.js";
import { Session } from "./session.js";
import { rollerView } from "./view.js";

const dialog = createDialog(_("Dice"), "roller");
const session = new Session(update);
/** The game of the page that the roller was last opened on. @type {string | null | undefined} */
let pageGame;
/** What was last scrolled to. @type {{tab?: unknown, panel?: unknown, result?: unknown, refusal?: unknown}} */
const shown = {};
/** @type {HTMLElement | undefined} */
let drawButton;

session.watchEngine();
watchDocking(dialog);
dialog.addEventListener("close", dropRollFromAddress);
// An iPhone's keyboard would stay up, over the result.
dialog.addEventListener("submit", () => matchMedia("(pointer: coarse)").matches && focusRoll());
onClick(".roller a[href]", () => isDocked(dialog) || dialog.close());
onStored(SAVED_ROLLS, update);
onHistoryChange(() => session.panel === "history" && update());

/** Fetches the forms that this page is likely to open. @param {string | null} text the roll of one of its buttons */
export function prepare(text) {
  const game = currentGame()?.id;
  if (game) return text ? preparedRoll(game, text) : preparedIndex(game);
}

/** A docked roller follows the reader to another game. */
export function followPage() {
  const game = currentGame()?.id;
  if (!isDocked(dialog) || !game || game === pageGame) return;
  pageGame = game;
  session.turnTo(game);
}

/**
 * Without text it opens as it was left, or on the main check of a game that it has not yet seen.
 * @param {string} [text]
 * @param {{rollNow?: boolean, name?: string | null, remembering?: boolean}} [how]
 * `name` is that of the card that was tapped. With `remembering`, the last aptitude or the like is filled in.
 */
export function openRoller(text = "", { rollNow = false, name = null, remembering = false } = {}) {
  const game = currentGame()?.id ?? null;
  session.set({ table: null, panel: "form", refusal: null, pending: null, ...(rollNow && { faces: null }) });
  if (text) {
    session.enter(game);
    if (rollNow) session.rollText(text, { name });
    else if (remembering) session.open(text, { name });
    else session.write(text, { name });
  } else if (game !== pageGame) {
    session.turnTo(game);
  }
  pageGame = game;
  show();
}

/** Draws from a random table, in a dialog small enough to leave the row in sight. @param {HTMLElement} button */
export function openTable(button) {
  const { draw, group } = button.dataset;
  const table = { op: "draw", game: currentGame()?.id, ...(group ? { kind: draw, group } : { table: draw }) };
  drawButton = button;
  session.drawFrom(table);
  show();
}

function show() {
  showDockedOrModal(dialog);
  focusRoll();
}

/** Focus rests here rather than in a field, which would raise a phone's keyboard. */
function focusRoll() {
  part(".tray__roll")?.focus();
}

function update() {
  const hadFaces = part("[name=faces]");
  const hadName = part("[name=roll-name]");
  const hadFocus = dialog.matches(":modal") || dialog.contains(document.activeElement);
  dialog.classList.toggle("roller--table", Boolean(session.table));
  const focusedPath = dialog.querySelector("[data-path]:focus")?.getAttribute("data-path");
  const view = rollerView(session, () => dialog.close());
  // A field's edit reaches the line only once the core has read it, and by then the player may be in the line.
  keepingSelection(dialog.querySelector("input[name=line]"), () => render(view, dialog));
  if (!hadFaces) part("[name=faces]")?.focus();
  if (!hadName) part("[name=roll-name]")?.focus();
  if (session.refusal !== shown.refusal && session.refusal?.faces?.length === 0) part("[name=faces]")?.focus();
  shown.refusal = session.refusal;
  const samePart = focusedPath ? part(`[data-path="${CSS.escape(focusedPath)}"]`) : null;
  samePart?.focus({ preventScroll: true });
  if (dialog.open && hadFocus && !dialog.contains(document.activeElement)) focusRoll();
  revealPanel();
  revealResult(Boolean(samePart));
}

function revealPanel() {
  const tab = part(".picker :checked");
  if (tab === shown.tab && session.panel === shown.panel) return;
  Object.assign(shown, { tab, panel: session.panel });
  tab?.scrollIntoView({ inline: "center", block: "nearest" });
  part(".roller__body")?.scrollTo(0, 0);
}

/** @param {boolean} keepScroll */
function revealResult(keepScroll) {
  const { result, table } = session;
  if (result === shown.result) return;
  shown.result = result;
  if (!keepScroll) part(".tray__result")?.scrollTo(0, 0);
  highlightRows(result?.rows ?? [], table ? drawButton : undefined);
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
