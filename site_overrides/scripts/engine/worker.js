// The engine's side of connection.js: starts Python, answers requests, and fetches whatever an answer turns out to need.

import { boot, engineFile } from "./boot.js";
import { download, downloadPacked } from "./download.js";
import { avoidWebKitCrash, wasmObstacle } from "./platform.js";
import { EngineProblem } from "./problems.js";

/**
 * @typedef {{message: string, hint?: string, position?: number | null}} Refusal
 * @typedef {{ok?: unknown, error?: Refusal, needs_game?: string, needs_archive?: string}} Answer
 * @typedef {{type: "progress", fraction?: number}
 *   | {type: "ready", restored: boolean}
 *   | {type: "failed", reason: string}
 *   | {type: "answer", id: number, answer: Answer}} Report
 */

/** @type {Map<string, Promise<Answer>>} */
const supplies = new Map();

/** @param {Report} message */
const report = (message) => postMessage(message);

/** @param {number} [fraction] */
const reportProgress = (fraction) => report({ type: "progress", fraction });
const reportLife = () => reportProgress();

const running = start(new URLSearchParams(location.search).has("afresh"));
running.catch(fail);
addEventListener("message", ({ data }) => answer(data.id, data.request));

/** @param {boolean} afresh */
async function start(afresh) {
  const obstacle = wasmObstacle();
  if (obstacle) throw new EngineProblem(obstacle);
  avoidWebKitCrash();
  const { python, restored } = await boot(reportProgress, afresh);
  report({ type: "ready", restored });
  return python;
}

/**
 * @param {string} entryPoint A function of bridge.py.
 * @param {string} text
 * @param {string} [gameJustAdded]
 * @returns {Promise<Answer>}
 */
async function ask(entryPoint, text, gameJustAdded) {
  /** @type {Answer} */
  const answer = JSON.parse((await running).call("bridge", entryPoint, text));
  const { needs_game: game, needs_archive: archive } = answer;
  if (archive) {
    await supply(archive, () => addArchive(archive));
    return ask(entryPoint, text, gameJustAdded);
  }
  if (!game) return answer;
  if (game === gameJustAdded) throw new EngineProblem(`The file ${game}.json holds some other game.`);
  const supplied = await supply(`game ${game}`, () => addGame(game));
  return supplied.error ? supplied : ask(entryPoint, text, game);
}

/**
 * Lets requests that need the same thing share one download, and forgets it afterward so that a failure can be retried.
 * @param {string} need @param {() => Promise<Answer>} add
 */
function supply(need, add) {
  const supplied = supplies.get(need) ?? add().finally(() => supplies.delete(need));
  supplies.set(need, supplied);
  return supplied;
}

/** @param {string} game */
async function addGame(game) {
  const url = new URL(`../../api/${encodeURIComponent(game)}.json`, location.href);
  const data = await download(url, reportLife, "no-cache").catch((problem) => {
    throw problem.cause === 404 ? new EngineProblem(`This book has no game "${game}".`) : problem;
  });
  return ask("add_game", new TextDecoder().decode(data));
}

/** @param {string} name @returns {Promise<Answer>} */
async function addArchive(name) {
  const archive = await downloadPacked(engineFile(`${name}.xz`), reportLife, "no-cache");
  (await running).writeFile(`/lib/${name}`, archive);
  return { ok: null };
}

/** @param {number} id @param {string} request */
async function answer(id, request) {
  try {
    report({ type: "answer", id, answer: await ask("handle", request) });
  } catch (error) {
    if (error instanceof EngineProblem) report({ type: "answer", id, answer: { error: { message: error.message } } });
    else fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  const reason = error instanceof EngineProblem ? error.message : `The dice engine stopped (${error}).`;
  report({ type: "failed", reason });
}
