// What the roller holds for the life of the page, and all that a player can do to it.

import { call, onState, retry } from "../engine/client.js";
import { Draft } from "./draft.js";
import { record } from "./history.js";
import { latestOnly } from "./latest.js";

/** @import {Check, FollowUp, Refusal, Request, Result, Value} from "./answers.js" */

const FIRST_DICE = "1d20";
export const DICE = "dice";

export class Session {
  /** @type {import("../engine/client.js").EngineState} */
  engine = { status: "idle" };
  /** The checks of the draft's game. @type {Check[]} */
  checks = [];
  /** A random table that Roll draws from in place of the draft. @type {Request | null} */
  table = null;
  /** @type {Result | null} */
  result = null;
  /** @type {FollowUp[]} */
  followUps = [];
  /** Why the last roll was refused. @type {Refusal | null} */
  refusal = null;
  /** Whether a roll has been asked for and not yet answered. */
  waiting = false;
  /** The faces of real dice, or null while the roller throws its own. @type {string | null} */
  faces = null;
  /** Whether a quick die joins the dice in the line, or starts afresh. */
  building = false;
  /** @type {"form" | "checks" | "history"} */
  panel = "form";

  #changed;
  #latestRoll = latestOnly();
  #latestChecks = latestOnly();
  /** @type {string | null} */
  #checksGame = null;

  #wantsMainCheck = false;
  /** How each check was last filled in. @type {Map<string, string>} */
  #lastText = new Map([[DICE, FIRST_DICE]]);

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.draft = new Draft(() => this.#draftChanged());
  }

  watchEngine() {
    onState((engine) => {
      const retrying = this.engine.status === "failed";
      this.engine = engine;
      if (retrying) this.#recover();
      this.#changed();
    });
  }

  /** Whether it is still unknown which form to show. Dice are told from a check's name by their first figure. */
  get loading() {
    const { reading, refusal, text } = this.draft;
    return this.#wantsMainCheck || !(reading || refusal || /^\s*(d?\d|$)/i.test(text));
  }

  /** @param {Partial<Pick<Session, "panel" | "faces" | "table" | "refusal">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.#changed();
  }

  /** Turns to a game's main check, or to plain dice if there is no game. @param {string | null} game */
  turnTo(game) {
    Object.assign(this.draft, { game, reading: null });
    if (!game) return this.pick(DICE);
    this.write("");
    this.#wantsMainCheck = true;
    this.#loadChecks();
  }

  /** @param {string} choice a check's text, or DICE */
  pick(choice) {
    this.write(this.#lastText.get(choice) ?? choice);
  }

  /** @param {string} text */
  write(text, { building = false } = {}) {
    Object.assign(this, { building, table: null, panel: "form", refusal: null });
    this.#wantsMainCheck = false;
    this.draft.write(text);
  }

  /** @param {string} name @param {Value} value */
  edit(name, value) {
    this.refusal = null;
    this.draft.edit(name, value);
  }

  /** Fills in a roll and rolls it, ahead of its reading and odds. @param {string} text */
  rollText(text) {
    this.#send({ op: "roll", game: this.draft.game, text });
    this.write(text);
  }

  async roll() {
    this.building = false;
    if (this.#wantsMainCheck) {
      retry();
      this.waiting = true;
      this.#changed();
      await this.#loadChecks();
      if (this.#wantsMainCheck) return;
    }
    await this.#send(this.table ?? { op: "roll", ...this.draft.request });
  }

  /** @param {FollowUp} followUp */
  follow({ request }) {
    if (request.op === "read") return this.write(String(request.text));
    // A side roll, such as a draw from a table, leaves the other offers open. Going on with the roll itself does not.
    const stillOpen = request.earlier ? [] : this.followUps.filter((other) => !other.request.earlier);
    return this.#send(request, stillOpen);
  }

  /** @param {Request} request @param {FollowUp[]} stillOpen */
  async #send(request, stillOpen = []) {
    retry();
    const { faces } = this;
    const asking = this.#latestRoll(call({ ...request, faces }));
    this.waiting = true;
    if (this.engine.status !== "ready") this.#changed();
    const answer = await asking;
    if (!answer) return;
    this.waiting = false;
    this.refusal = answer.error ?? null;
    if (answer.ok) this.#land(answer.ok, stillOpen);
    if (answer.ok && this.faces === faces) this.faces &&= "";
    this.#changed();
  }

  /** @param {Result} result @param {FollowUp[]} stillOpen */
  #land(result, stillOpen) {
    const byLabel = new Map([...result.follow_ups, ...stillOpen].map((followUp) => [followUp.label, followUp]));
    this.result = result;
    this.followUps = [...byLabel.values()];
    record(result);
  }

  #draftChanged() {
    const { reading, understood, game } = this.draft;
    if (reading && understood) this.#lastText.set(reading.check?.text ?? DICE, this.draft.line);
    if (reading && game !== this.#checksGame) this.#loadChecks();
    this.#changed();
  }

  async #loadChecks() {
    const { game } = this.draft;
    if (game !== this.#checksGame) this.checks = [];
    this.#checksGame = game;
    const answer = game && (await this.#latestChecks(call({ op: "checks", game })));
    if (!answer || game !== this.#checksGame) return;
    this.checks = answer.ok?.checks ?? [];
    if (this.#wantsMainCheck && answer.ok) this.pick(this.checks[0]?.text ?? DICE);
    else if (this.#wantsMainCheck) Object.assign(this, { refusal: answer.error, waiting: false });
    this.#changed();
  }

  #recover() {
    this.refusal = this.draft.refusal = null;
    this.#loadChecks();
    this.draft.refresh();
  }
}
