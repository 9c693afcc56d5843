// The page's side of search. It downloads the files itself, so that they need not wait for the worker's script.

import { games } from "../site.js";
import { fileUrl, nearest, WORKER_URL } from "./files.js";

/** @type {Worker | undefined} */
let worker;
/** Each game's download, which never rejects. @type {Map<string, Promise<void>>} */
const downloads = new Map();
/** Whether a file, once the worker is done with it, could be indexed. @type {Map<string, boolean>} */
const outcomes = new Map();
/** Games with a meaning file, which is large and so waits until search is opened. @type {Set<string>} */
const unsent = new Set();
let isOpened = false;
/** In the order asked. @type {((answer: import("./library.js").Answer) => void)[]} */
const waiting = [];

/** Fires `change` when there is more to search, or when something has failed to load. */
export const index = new EventTarget();

/** Resolves once the nearest games' files have arrived. */
export function loadNearest() {
  return Promise.all(nearest().map(download));
}

/** Also tries again whatever failed before. */
export async function loadAll() {
  isOpened = true;
  for (const { id } of games) {
    if (outcomes.get(`${id}/meaning`) === false && outcomes.delete(`${id}/meaning`)) unsent.add(id);
    if (outcomes.get(`${id}/full`) !== false) continue;
    outcomes.delete(`${id}/full`);
    downloads.delete(id);
  }
  await loadNearest();
  await Promise.all(games.map(download));
  sendMeanings();
}

/** Of the games whose results come first. */
export function progress() {
  const indexed = nearest().map(({ id }) => outcomes.get(`${id}/full`));
  return indexed.includes(false) ? "failed" : indexed.includes(undefined) ? "loading" : "ready";
}

/** Resolves once the nearest games can be searched in full, or have failed to load. */
export async function untilSettled() {
  loadNearest();
  while (progress() === "loading")
    await new Promise((resume) => index.addEventListener("change", resume, { once: true }));
}

export function isLoading() {
  return games.some(({ id }) => !outcomes.has(`${id}/full`));
}

/** @param {import("./library.js").Question} question @returns {Promise<import("./library.js").Answer>} */
export function ask(question) {
  return new Promise((resolve) => {
    waiting.push(resolve);
    if (worker) worker.postMessage({ question });
    else fail();
  });
}

/** @param {{id: string}} game */
function download({ id }) {
  // The names go first and alone, so that they have the whole link.
  const both = downloads.get(id) ?? send(id, "names").then(() => send(id, "full"));
  downloads.set(id, both);
  return both;
}

function sendMeanings() {
  for (const { id } of isOpened ? nearest() : []) if (unsent.delete(id)) send(id, "meaning");
}

/** @param {string} game @param {string} part */
async function send(game, part) {
  const file = `${game}/${part}`;
  try {
    worker ??= launch();
    const response = await fetch(fileUrl(file), { priority: "high" });
    const bytes = await response.arrayBuffer();
    worker.postMessage({ file, game, bytes }, [bytes]);
  } catch {
    settle(file, false);
  }
}

function launch() {
  const launched = new Worker(WORKER_URL, { name: "rollbook-search" });
  launched.onmessage = (/** @type {MessageEvent<import("./worker.js").Report>} */ { data }) => {
    if ("answer" in data) waiting.shift()?.(data.answer);
    else {
      if (data.hasMeaning) unsent.add(data.file.split("/")[0]);
      settle(data.file, data.indexed);
      sendMeanings();
    }
  };
  launched.onerror = () => {
    launched.terminate();
    worker = undefined;
    fail();
    for (const { id } of games) settle(`${id}/full`, false);
  };
  return launched;
}

function fail() {
  for (const resolve of waiting.splice(0)) resolve({ results: [], match: "none" });
}

/** @param {string} file @param {boolean} indexed */
function settle(file, indexed) {
  outcomes.set(file, indexed);
  index.dispatchEvent(new Event("change"));
}
