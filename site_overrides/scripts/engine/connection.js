// The page's side of one Python worker: its state, the requests that it owes an answer, and a watch on its silence.

import { _ } from "../language.js";
import { packsOff } from "../packs.js";
import { preferences } from "../preferences.js";
import { takeWorker } from "./launch.js";
import { SCRIPT_REFUSED } from "./problems.js";

/**
 * @typedef {{status: "idle"}
 *   | {status: "starting", progress: number}
 *   | {status: "ready", restored: boolean}
 *   | {status: "failed", reason: string}} EngineState
 * `progress` runs from 0 to 1, `restored` tells a start from a snapshot, and `reason` is a sentence for the reader.
 * @typedef {{op: string, game?: string | null, [key: string]: unknown}} Request
 */

const PATIENCE_SECONDS = 20;

/** A request that the rules refused, or that the engine could not carry out. */
export class EngineError extends Error {
  /** @param {import("./worker.js").Refusal} refusal */
  constructor({ message, hint, position, readings, faces }) {
    super(message);
    this.hint = hint ?? "";
    this.position = position ?? null;
    this.readings = readings ?? [];
    this.faces = faces;
  }
}

export class Connection {
  /** @type {EngineState} */
  state = { status: "idle" };
  /** @type {Set<(state: EngineState) => void>} */
  listeners = new Set();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: EngineError) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  #silentSeconds = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watch;

  /** @param {Request} request @returns {Promise<any>} */
  call(request) {
    if (this.state.status === "idle") this.launch();
    return new Promise((resolve, reject) => {
      if (this.state.status === "failed") throw new EngineError({ message: this.state.reason });
      const id = ++this.#lastId;
      const settings = { packs_off: packsOff(), units: preferences().units };
      this.#worker?.postMessage({
        id,
        game: request.game,
        request: JSON.stringify({ game: null, ...settings, ...request }),
      });
      this.#waiting.set(id, { resolve, reject });
    });
  }

  /** `afresh` trusts nothing that the browser has kept. */
  launch({ afresh = false } = {}) {
    try {
      this.#worker = takeWorker(afresh, (event) =>
        event instanceof MessageEvent ? this.#receive(event.data) : this.#fail(SCRIPT_REFUSED),
      );
    } catch {
      return this.#fail(_("The dice engine needs a web server. It cannot run in a page opened from a file."));
    }
    this.#silentSeconds = 0;
    this.#watch = setInterval(() => this.#checkForSilence(), 1000);
    this.#setState({ status: "starting", progress: 0 });
  }

  /** Ends the worker. The next call starts another, unless `next` is a failure. @param {EngineState} next */
  stop(next = { status: "idle" }) {
    clearInterval(this.#watch);
    this.#worker?.terminate();
    this.#setState(next);
  }

  /** @param {import("./worker.js").Report} report */
  #receive(report) {
    this.#silentSeconds = 0;
    if (report.type === "answer") this.#settle(report.id, JSON.parse(report.answer));
    else if (report.type === "ready") this.#setState({ status: "ready", restored: report.restored });
    else if (report.type === "failed") this.#fail(report.reason);
    else if (this.state.status === "starting" && report.fraction && report.fraction >= this.state.progress + 0.02) {
      this.#setState({ status: "starting", progress: report.fraction });
    }
  }

  /** @param {number} id @param {{ok?: unknown, error?: import("./worker.js").Refusal}} answer */
  #settle(id, { ok, error }) {
    const caller = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) caller?.reject(new EngineError(error));
    else caller?.resolve(ok);
  }

  // Counts ticks rather than reading a clock, so that time spent with the phone asleep is not held against the worker.
  #checkForSilence() {
    const starting = this.state.status === "starting";
    this.#silentSeconds = starting || this.#waiting.size ? this.#silentSeconds + 1 : 0;
    if (this.#silentSeconds < PATIENCE_SECONDS) return;
    this.#fail(
      starting
        ? _("The dice engine's download stalled. Check your connection.")
        : _("The dice engine stopped answering."),
    );
  }

  /** @param {string} reason */
  #fail(reason) {
    for (const id of this.#waiting.keys()) this.#settle(id, { error: { message: reason } });
    this.stop({ status: "failed", reason });
  }

  /** @param {EngineState} next */
  #setState(next) {
    this.state = next;
    for (const listener of this.listeners) listener(next);
  }
}
