// The engine's side of connection.js: starts Python, answers requests, and fetches whatever an answer turns out to need.

import { _ } from "../language.js";
import { engineFile } from "./boot.js";
import { download, unpack } from "./download.js";
import { EngineProblem } from "./problems.js";
import { Python } from "./python.js";

/**
 * @typedef {{message: string, hint?: string, position?: number | null, readings?: {words: string, text: string}[], faces?: string[]}} Refusal
 * `faces` is there if real dice are wanted, and lists the next die's faces if they are words or symbols.
 * @typedef {string} Answer JSON with `ok` or `error`. As text it crosses to the page far sooner than as an object.
 * @typedef {{type: "progress", fraction?: number}
 *   | {type: "ready", restored: boolean}
 *   | {type: "failed", reason: string}
 *   | {type: "answer", id: number, answer: Answer}} Report
 */

/** @type {Map<string, Promise<any>>} */
const supplies = new Map();
/** Downloads begun before Python asked for them, by address. @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const fetchedAhead = new Map();
/** @type {Set<string>} */
const gamesAskedFor = new Set();

/** @param {Report} message */
const report = (message) => postMessage(message);
/** @param {number} [fraction] */
const onProgress = (fraction) => report({ type: "progress", fraction });
/** @param {string} game */
const gameFile = (game) => new URL(`../../api/${encodeURIComponent(game)}.json`, location.href);

const { promise: linkIsFree, resolve: onWasm } = /** @type {PromiseWithResolvers<void>} */ (Promise.withResolvers());
const python = new Python({ onProgress, onWasm, afresh: new URLSearchParams(location.search).has("afresh") });
python.running.then(({ restored }) => report({ type: "ready", restored }), fail);
addEventListener("message", ({ data }) => {
  if (data.game) fetchAhead(data.game);
  answer(data.id, data.request);
});

/** @param {string} entryPoint A function of bridge.py. @param {string | Uint8Array} text @returns {Promise<Answer>} */
async function ask(entryPoint, text) {
  const answer = await python.call(entryPoint, text);
  if (!answer.startsWith('{"needs_')) return answer;
  const { needs_game: game, needs_archive: archive } = JSON.parse(answer);
  if (archive) await supply(archive, () => addArchive(archive));
  else await supply(`game ${game}`, () => addGame(game));
  return ask(entryPoint, text);
}

/**
 * Lets requests that need the same thing share one download, and forgets it afterward so that a failure can be retried.
 * @param {string} need @param {() => Promise<void>} add
 */
function supply(need, add) {
  const supplied = supplies.get(need) ?? add().finally(() => supplies.delete(need));
  supplies.set(need, supplied);
  return supplied;
}

/** Uses the link while Python starts, for the two files that a game's first roll needs. @param {string} game */
function fetchAhead(game) {
  if (gamesAskedFor.has(game)) return;
  const files = gamesAskedFor.size ? [gameFile(game)] : [gameFile(game), engineFile("games.zip.xz")];
  gamesAskedFor.add(game);
  for (const url of files) {
    const bytes = linkIsFree.then(() => fetched(url));
    bytes.catch(() => fetchedAhead.delete(url.href));
    fetchedAhead.set(url.href, bytes);
  }
}

/** @param {URL} url */
function fetched(url) {
  return download(url, () => onProgress(), "no-cache");
}

/** @param {URL} url */
function taken(url) {
  const bytes = fetchedAhead.get(url.href) ?? fetched(url);
  fetchedAhead.delete(url.href);
  return bytes;
}

/** @param {string} game */
async function addGame(game) {
  fetchAhead(game);
  const data = await taken(gameFile(game)).catch((problem) => {
    throw problem.cause === 404 ? new EngineProblem(_('This book has no game "{game}".', { game })) : problem;
  });
  const { ok, error } = JSON.parse(await ask("add_game", data));
  if (error) throw new EngineProblem(`${error.message} ${error.hint}`);
  if (ok.game !== game) throw new EngineProblem(_("The file {game}.json holds some other game.", { game }));
  if (ok.is_new) python.keepSnapshot();
}

/** @param {string} name */
async function addArchive(name) {
  const packed = await taken(engineFile(`${name}.xz`));
  await python.addArchive(name, await unpack(new Blob([packed]).stream(), `${name}.xz`));
}

/** @param {number} id @param {string} request */
async function answer(id, request) {
  try {
    report({ type: "answer", id, answer: await ask("handle", request) });
  } catch (error) {
    const isStillRunning = await python.running.then(Boolean, () => false);
    if (!(error instanceof EngineProblem && isStillRunning)) return fail(error);
    report({ type: "answer", id, answer: JSON.stringify({ error: { message: error.message } }) });
  }
}

/** @param {unknown} error */
function fail(error) {
  const reason =
    error instanceof EngineProblem ? error.message : _("The dice engine stopped ({error}).", { error: String(error) });
  report({ type: "failed", reason });
}
