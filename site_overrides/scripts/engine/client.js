// The page's side of the rules engine: one Python worker for the life of the page, started on demand.

import { Connection } from "./connection.js";

export { EngineError } from "./connection.js";

/** @typedef {import("./connection.js").EngineState} EngineState */

const FIRST_ANSWER_MS = 500;

const engine = new Connection();

/**
 * Asks the rules core, starting the engine if need be. Rejects with an EngineError, at once while the engine is failed.
 * @param {import("./connection.js").Request} request
 */
export function call(request) {
  return engine.call(request);
}

export function start() {
  if (engine.state.status === "idle") engine.launch();
}

/** Under Save-Data the engine waits for the first roll instead. */
export function startWhenIdle() {
  if (savesData()) return;
  const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
  if (document.readyState === "complete") whenIdle(() => start());
  else addEventListener("load", startWhenIdle, { once: true });
}

export function retry() {
  if (engine.state.status === "failed") engine.launch({ afresh: true });
}

/** Calls the listener now and at every change. Returns a function that stops it. @param {(state: EngineState) => void} listener */
export function onState(listener) {
  engine.listeners.add(listener);
  listener(engine.state);
  return () => void engine.listeners.delete(listener);
}

/** If the engine is starting, waits until it has had the link and the processor for its first answer. */
export async function afterStart() {
  if (engine.state.status !== "starting") return;
  await new Promise((resolve) =>
    onState(({ status }) => status !== "starting" && setTimeout(resolve, FIRST_ANSWER_MS)),
  );
}

export function savesData() {
  return Boolean(/** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData);
}
