// The forms and odds that the core worked out when the book was built, which need no engine. roller_forms.py writes them.

import { packsOff } from "../packs.js";
import { preferences } from "../preferences.js";
import { games, root } from "../site.js";

/** @import {Check, Input, Odds, Reading, Refusal, Table} from "./answers.js" */
/**
 * @typedef {{read: Reading, form?: string, odds?: number, refusal?: Refusal}} Version
 * With a `form`, `read` has only what differs from that form's.
 * @typedef {{rolls: Record<string, Version & Record<string, any>>, odds: Odds[]}} Rolls
 * @typedef {Rolls & {checks: Pick<Check, "text" | "title">[], tables: Table[], starts: string[], compared: string[]}} Index
 */

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** Null if it cannot be fetched, since the engine gives the same answers later. @param {string} game @param {string | number} name */
function load(game, name) {
  const path = `assets/rollbook/forms/${encodeURIComponent(game)}/${encodeURIComponent(name)}.json`;
  const forget = () => void files.delete(path);
  const file =
    files.get(path) ??
    fetch(new URL(path, root), { cache: "no-cache" })
      .then((response) => (response.ok ? response.json() : forget()))
      .catch(forget);
  files.set(path, file);
  return file.then((content) => content ?? null);
}

/** @param {string} game @returns {Promise<Index | null>} */
export function preparedIndex(game) {
  return load(game, "index");
}

/** They were worked out with every pack on. Without one, there may be other entries, tables and odds. @param {string} game */
export function hasPackOff(game) {
  return packsOff().some((key) => key.startsWith(`${game}/`));
}

/**
 * @param {string | null} pageGame
 * @param {string} text as the book's buttons write it
 * @returns {Promise<{reading: Reading, odds: Odds | null, refusal: Refusal | null} | null>}
 */
export async function preparedRoll(pageGame, text) {
  const game = games.find(({ id }) => text.startsWith(`${id}.`))?.id ?? pageGame ?? games[0]?.id;
  const index = game ? await preparedIndex(game) : null;
  if (!index) return null;
  const part = index.starts.findLastIndex((start) => start <= text);
  /** @type {Rolls | null} */
  const file = Object.hasOwn(index.rolls, text) || part < 0 ? index : await load(game, part);
  const found = file && inReadersUnits(file, text);
  if (!found) return null;
  const form = found.form ? inReadersUnits(index, found.form)?.read : found.read;
  if (!form) return null;
  const reading = { ...form, ...found.read, inputs: { ...form.inputs, ...found.read.inputs } };
  if (reading.check && hasPackOff(game)) {
    const check = { ...reading.check, inputs: reading.check.inputs.map(withoutEntries) };
    return { reading: { ...reading, check }, odds: null, refusal: null };
  }
  return { reading, odds: file.odds[found.odds ?? -1] ?? null, refusal: found.refusal ?? null };
}

/** A kind's entries compared at the default inputs, or null. @param {string} game @param {string} kind */
export async function preparedComparison(game, kind) {
  const index = hasPackOff(game) ? null : await preparedIndex(game);
  return index?.compared.includes(kind) ? load(game, `compare-${kind}`) : null;
}

/** @param {Rolls} file @param {string} text @returns {Version | null} */
function inReadersUnits({ rolls }, text) {
  return Object.hasOwn(rolls, text) ? (rolls[text][preferences().units] ?? rolls[text]) : null;
}

/** @param {Input} input */
function withoutEntries(input) {
  return input.type === "entry" ? { ...input, options: [] } : input;
}
