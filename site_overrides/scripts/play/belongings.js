// What a backup holds besides sheets. Taking it in adds to what the reader has, and replaces none of it.

import { pins, setPinned } from "../pins.js";
import { pastRolls, setPastRolls } from "../roller/history.js";
import { restoreSavedRolls, savedRolls } from "../roller/saved.js";
import { root } from "../site.js";
import { parse, read, remember, storageKey } from "../storage.js";

const SETTINGS = ["preferences", "packs-off", "real-dice", "decks"];

export function belongings() {
  const settings = SETTINGS.map((name) => [name, parse(read(storageKey(name)))]);
  return { pins: pins(), rolls: pastRolls(), saved_rolls: savedRolls(), settings: Object.fromEntries(settings) };
}

/** Gives the numbers of new pins and saved rolls. @param {Record<string, any>} backup */
export function takeBelongings(backup) {
  const pinned = new Set(pins().map(({ url }) => url));
  const newPins = listIn(backup.pins).filter((pin) => isPin(pin) && !pinned.has(pin.url));
  for (const { url, name } of newPins) setPinned({ url, name }, true);

  const known = new Set(pastRolls().map(({ at, chat }) => `${at} ${chat}`));
  const newRolls = listIn(backup.rolls).filter(
    (roll) => typeof roll?.chat === "string" && !known.has(`${roll.at} ${roll.chat}`),
  );
  if (newRolls.length) setPastRolls([...pastRolls(), ...newRolls].sort((one, other) => other.at - one.at));

  for (const name of SETTINGS) {
    const value = backup.settings?.[name];
    if (value && read(storageKey(name)) === null) remember(name, value);
  }
  return { pins: newPins.length, savedRolls: restoreSavedRolls(backup.saved_rolls) };
}

/** @param {unknown} value @returns {any[]} */
function listIn(value) {
  return Array.isArray(value) ? value : [];
}

/** A pin is fetched and shown, so it has to be in this book. @param {any} pin */
function isPin(pin) {
  if (typeof pin?.url !== "string" || typeof pin.name !== "string" || !URL.canParse(pin.url, root)) return false;
  return new URL(pin.url, root).href.startsWith(root.href);
}
