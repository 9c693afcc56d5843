// Indexes and searches away from the page, so that typing never waits for either.

import { Library } from "./library.js";
import { loadStemmer } from "./terms.js";

/**
 * @typedef {{file: string, game: string, bytes: ArrayBuffer} | {question: import("./library.js").Question}} Order
 * @typedef {{file: string, indexed: boolean, hasMeaning?: boolean} | {answer: import("./library.js").Answer}} Report
 */

const library = new Library();
const stemmerLoaded = loadStemmer(new URL("../../", location.href));
// One file at a time, in the order that they came.
let indexing = Promise.resolve();

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data }) => {
  if ("question" in data) report({ answer: library.answer(data.question) });
  else indexing = indexing.then(() => index(data));
});

/** @param {{file: string, game: string, bytes: ArrayBuffer}} order */
async function index({ file, game, bytes }) {
  try {
    const content = JSON.parse(new TextDecoder().decode(bytes));
    // Words still match whole if their endings cannot be had.
    await stemmerLoaded.catch(() => {});
    if (file.endsWith("/meaning")) library.addMeanings(game, content);
    else await library.add(game, content, letQuestionsIn);
    report({ file, indexed: true, hasMeaning: Boolean(content.meaning) });
    if (file.endsWith("/full")) library.warmUp(game, letQuestionsIn);
  } catch {
    report({ file, indexed: false });
  }
}

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

// A timer would do, but browsers hold repeated ones back by 4 ms each.
function letQuestionsIn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}
