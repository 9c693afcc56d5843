// The worker's Python. It starts on the first part of the wasm, and again on the whole if it needs the rest.

import { boot, KEEP_AFTER_MS } from "./boot.js";
import { avoidWebKitCrash, wasmObstacle } from "./platform.js";
import { EngineProblem } from "./problems.js";

export class Python {
  #options;
  #whole = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #keeping;

  /** @param {Omit<import("./boot.js").Start, "whole">} options */
  constructor(options) {
    this.#options = options;
    this.running = this.#start();
  }

  /**
   * A call changes nothing that is saved, so one that is cut short can be made again.
   * @param {string} entryPoint A function of bridge.py. @param {string | Uint8Array} text @returns {Promise<string>}
   */
  async call(entryPoint, text) {
    const { running } = this;
    const { interpreter } = await running;
    try {
      if (running === this.running) return interpreter.call("bridge", entryPoint, text);
    } catch (error) {
      clearTimeout(this.#keeping);
      this.running = this.#startWhole(error);
    }
    return this.call(entryPoint, text);
  }

  /** @param {string} name @param {Uint8Array} archive */
  async addArchive(name, archive) {
    (await this.running).interpreter.writeFile(`/lib/${name}`, archive);
    this.keepSnapshot();
  }

  /** Takes one when downloads pause, so that the next visit starts with all that this one has loaded. */
  keepSnapshot() {
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(async () => (await this.running).keepSnapshot(), KEEP_AFTER_MS);
  }

  /** @returns {ReturnType<typeof boot>} */
  async #start() {
    const obstacle = wasmObstacle();
    if (obstacle) throw new EngineProblem(obstacle);
    avoidWebKitCrash();
    const started = await boot({ ...this.#options, whole: this.#whole }).catch((error) => this.#startWhole(error));
    if (!started.restored) this.keepSnapshot();
    return started;
  }

  /** A function that the first part leaves out is a trap. Any other failure stands. @param {unknown} failure */
  async #startWhole(failure) {
    if (this.#whole || !(failure instanceof WebAssembly.RuntimeError)) throw failure;
    this.#whole = true;
    return this.#start();
  }
}
