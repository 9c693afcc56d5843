// Slow questions, such as the odds of a huge pool. A worker does one thing at a time, so these go to a second one,
// and a roll never queues behind them.

import { call } from "./client.js";
import { Connection } from "./connection.js";

/** @import {Request} from "./connection.js" */

// Seconds of estimated work that are over before a thumb can get to Roll.
const LIGHT = 0.2;
// A second Python is too much memory for a phone to keep all evening.
const KEPT_IDLE_MS = 60_000;

const spare = new Connection();
/** The last request for each `op`. @type {Map<string, Request>} */
const newest = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let dismissal;

/**
 * Like `call`, for an operation that takes `within`. Gives null if the same `op` is asked for before this one's turn.
 * @param {Request} request
 */
export async function callInBackground(request) {
  newest.set(request.op, request);
  const quick = await call({ ...request, within: LIGHT });
  if (quick !== null) return quick;
  const slow = queue.then(() => (newest.get(request.op) === request ? callSpare(request) : null));
  queue = slow.catch(() => {});
  return slow;
}

/** @param {Request} request */
async function callSpare(request) {
  clearTimeout(dismissal);
  if (spare.state.status === "failed") spare.launch();
  try {
    return await spare.call(request);
  } finally {
    dismissal = setTimeout(() => spare.stop(), KEPT_IDLE_MS);
  }
}
