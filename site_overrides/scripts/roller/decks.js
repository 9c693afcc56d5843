// What has left each deck. It is read afresh for every draw, so that two tabs deal from one deck.

import { call } from "../engine/client.js";
import { _ } from "../language.js";
import { onStored, recall, remember, storageKey } from "../storage.js";
import { toast } from "../toast.js";

/** @typedef {Record<string, string[]>} Decks */

/** The record, while storage refuses it. @type {Decks | null} */
let unsaved = null;
/** @type {Set<() => void>} */
const listeners = new Set();

/** @returns {Decks} */
export function storedDecks() {
  const decks = Object.entries(unsaved ?? recall("decks", {}));
  return Object.fromEntries(decks.filter(([, cards]) => Array.isArray(cards) && cards.every(isText)));
}

/** Like `call`, for a request that may take cards. Its answer's `decks` are stored. @param {import("./answers.js").Request} request */
export function callWithDecks(request) {
  const deal = async () => {
    const decks = storedDecks();
    const answer = await call({ ...request, decks });
    if (Object.keys(answer.decks ?? {}).length) store({ ...storedDecks(), ...answer.decks });
    if (request.op === "shuffle") offerUndo(Object.keys(answer.decks), decks);
    return answer;
  };
  // Locks need HTTPS. Without them, only two draws in the same instant could take one card.
  return navigator.locks ? navigator.locks.request(storageKey("decks"), deal) : deal();
}

/** Calls the listener when a deck changes, in this tab or another. @param {() => void} listener */
export function onDecksChange(listener) {
  listeners.add(listener);
  onStored("decks", listener);
}

/** @param {string[]} shuffled @param {Decks} before */
function offerUndo(shuffled, before) {
  const run = () => store({ ...storedDecks(), ...Object.fromEntries(shuffled.map((key) => [key, before[key] ?? []])) });
  toast(_("Deck shuffled."), { label: _("Undo"), run });
}

/** @param {Decks} decks */
function store(decks) {
  const wasSaved = !unsaved;
  unsaved = remember("decks", decks) ? null : decks;
  if (unsaved && wasSaved) toast(_("This browser's storage is full or turned off, so a reload will shuffle the deck."));
  for (const listener of listeners) listener();
}

/** @param {unknown} value */
function isText(value) {
  return typeof value === "string";
}
