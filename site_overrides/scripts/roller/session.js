// What the roller holds for the life of the page, and all that a player can do to it.

import { call, onState, retry } from "../engine/client.js";
import { _, dieLetter } from "../language.js";
import { recall, remember } from "../storage.js";
import { callWithDecks, onDecksChange } from "./decks.js";
import { Draft } from "./draft.js";
import { record } from "./history.js";
import { latestOnly } from "./latest.js";
import { Pending } from "./pending.js";
import { hasPackOff, preparedIndex } from "./prepared.js";

/** @import {Check, FollowUp, Refusal, Request, Result, Table, Value} from "./answers.js" */
/** @import {SavedRoll} from "./saved.js" */
/** @typedef {{name?: string | null, edits?: Record<string, Value>}} More */

const FIRST_DICE = `1${dieLetter}20`;
const STARTS_LIKE_DICE = new RegExp(`^\\s*([d${dieLetter}]?\\d|$)`, "i");
export const DICE = "dice";
const REMEMBERED = "remembered-inputs";

/** The last value of each input that is marked `remember`, by its game and name. @returns {Record<string, Value>} */
const remembered = () => recall(REMEMBERED, {});

export class Session {
  /** @type {import("../engine/client.js").EngineState} */
  engine = { status: "idle" };
  /** The checks of the draft's game. @type {Pick<Check, "text" | "title">[]} */
  checks = [];
  /** Its tables, decks and generators. @type {Table[]} */
  tables = [];
  /** A random table that Roll draws from in place of the draft. @type {Request | null} */
  table = null;
  /** @type {Result | null} */
  result = null;
  /** What the player has done since the result: nothing, changed a field, or opened another form. @type {"nothing" | "edit" | "form"} */
  sinceResult = "form";
  /** @type {FollowUp[]} */
  followUps = [];
  /** A follow-up that Roll completes in place of a new roll. @type {Pending | null} */
  pending = null;
  /** Why the last roll was refused. @type {Refusal | null} */
  refusal = null;
  /** Whether a roll has been asked for and not yet answered. */
  waiting = false;
  /** The faces of real dice, or null while the roller throws its own. @type {string | null} */
  faces = null;
  /** The faces to tap, once a roll has asked for a die with words or symbols on it. @type {string[]} */
  faceWords = [];
  /** Whether a quick die joins the dice in the line, or starts afresh. */
  building = false;
  /** @type {"form" | "checks" | "history" | "saved"} */
  panel = "form";

  #changed;
  #latestRoll = latestOnly();
  #latestChecks = latestOnly();
  /** @type {string | null} */
  #checksGame = null;

  /** The request that is still unanswered, as JSON. */
  #unanswered = "";
  #wantsMainCheck = false;
  /** Settles when a form has its remembered values, which a roll has to wait for. @type {Promise<void> | null} */
  #opening = null;
  /** How each check was last filled in. @type {Map<string, More & {text: string}>} */
  #lastForms = new Map([[DICE, { text: FIRST_DICE }]]);
  /** The draft's name when the result was rolled, which a push keeps. @type {unknown} */
  #resultName = null;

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
    onDecksChange(() => this.#refreshDeck());
  }

  /** Whether it is still unknown which form to show. Dice are told from a check's name by their first digit. */
  get loading() {
    const { reading, refusal, text } = this.draft;
    return this.#wantsMainCheck || !(reading || refusal || STARTS_LIKE_DICE.test(text));
  }

  /** The answer of a check that throws no dice. It takes the place of any result from before it. */
  get answer() {
    const { odds, refusal, understood } = this.draft;
    return (!this.table && !refusal && understood && this.sinceResult !== "nothing" && odds?.settled) || null;
  }

  /** @param {Partial<Pick<Session, "panel" | "faces" | "table" | "refusal" | "pending" | "waiting">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.#changed();
  }

  toggleRealDice() {
    const pending = this.pending?.hasQuestion ? this.pending : null;
    this.set({ faces: this.faces === null ? "" : null, refusal: null, pending });
  }

  /** Puts the form away, ahead of a roll that is to be read in this game. @param {string | null} game */
  enter(game) {
    this.#noteRemembered();
    Object.assign(this.draft, { game, reading: null, refusal: null, odds: null, oddsRefusal: null });
  }

  /** Turns to a game's main check, or to plain dice if there is no game. @param {string | null} game */
  turnTo(game) {
    this.enter(game);
    if (!game) return this.pick(DICE);
    this.write("");
    this.#wantsMainCheck = true;
    this.#loadChecks();
  }

  /** @param {string} choice a check's text, or DICE */
  pick(choice) {
    const { text, ...more } = this.#lastForms.get(choice) ?? { text: choice };
    this.open(text, more, { overrides: true });
  }

  /**
   * Like `write`, with the remembered values filled in. Those that the text spells out stand, unless it `overrides`.
   * @param {string} text @param {More} [more]
   */
  open(text, more, { overrides = false } = {}) {
    const written = this.write(text, more);
    if (!Object.keys(remembered()).length) return;
    const opening = written.then(() => {
      if (opening !== this.#opening) return;
      this.#opening = null;
      this.#fillInRemembered(overrides);
    });
    this.#opening = opening;
  }

  /** @param {string} text @param {More & {building?: boolean}} [more] */
  write(text, { building = false, ...more } = {}) {
    this.#noteRemembered();
    if (text !== this.result?.text || more.name) this.#putResultAside();
    Object.assign(this, { building, table: null, panel: "form", refusal: null, pending: null, faceWords: [] });
    this.#wantsMainCheck = false;
    this.#opening = null;
    return this.draft.write(text, more);
  }

  /** @param {string} name @param {Value} value */
  edit(name, value) {
    this.refusal = this.pending = null;
    if (this.sinceResult === "nothing") this.sinceResult = "edit";
    this.draft.edit({ [name]: value });
  }

  /** Fills in a roll and rolls it, ahead of its reading and odds. @param {string} text @param {More} [more] */
  rollText(text, more = {}) {
    this.#send({ op: "roll", game: this.draft.game, text, name: more.name, inputs: more.edits });
    this.write(text, more);
  }

  /** @param {SavedRoll} roll */
  rollSaved({ game, text, name, inputs }) {
    this.draft.game = game ?? this.draft.game;
    this.rollText(text, { name, edits: inputs });
  }

  /** @param {SavedRoll} roll */
  openSaved({ game, text, name, inputs }) {
    this.enter(game ?? this.draft.game);
    this.write(text, { name, edits: inputs });
  }

  /** Draws from a page's random table, and leaves the form as it is. @param {Request} table */
  drawFrom(table) {
    this.#putResultAside();
    this.set({ table, faces: null, pending: null });
    this.roll();
  }

  async roll() {
    if (this.pending) return this.pending.ready ? this.#goOn(this.pending) : undefined;
    this.building = false;
    if (!this.table && (this.#wantsMainCheck || this.#opening)) {
      retry();
      this.waiting = true;
      this.#changed();
      if (this.#wantsMainCheck) await this.#loadChecks();
      if (this.#wantsMainCheck) return;
      await this.#opening;
    }
    await this.#send(this.table ?? { op: "roll", ...this.draft.request });
  }

  /** @param {FollowUp} followUp */
  follow(followUp) {
    if (followUp.request.op === "read") return this.write(String(followUp.request.text));
    const pending = new Pending(followUp);
    return pending.hasQuestion ? this.set({ pending, refusal: null }) : this.#goOn(pending);
  }

  /** Rolls one part of a draw again. @param {string} path */
  rollAgain(path) {
    const redo = this.result?.redo;
    return redo && this.follow({ label: _("Roll again"), request: { ...redo, again: path } });
  }

  /** @param {Pending} pending */
  async #goOn(pending) {
    const { request } = pending;
    // A side roll, such as a draw from a table, leaves the other offers open. Going on with the roll itself does not.
    const stillOpen = request.earlier ? [] : this.followUps.filter(({ request }) => !belongsToResult(request));
    await this.#send(request.earlier ? { ...request, name: this.#resultName } : request, stillOpen, pending);
  }

  /** @param {Request} request @param {FollowUp[]} stillOpen @param {Pending} [pending] what it completes */
  async #send(request, stillOpen = [], pending = undefined) {
    const { faces } = this;
    const asked = JSON.stringify([request, faces]);
    // On a slow device, a second tap may come long after the first and still before its answer.
    if (asked === this.#unanswered) return;
    this.#unanswered = asked;
    retry();
    const asking = this.#latestRoll((mayDeal(request) ? callWithDecks : call)({ ...request, faces }));
    this.waiting = true;
    if (this.engine.status !== "ready") this.#changed();
    const answer = await asking;
    if (!answer) return;
    Object.assign(this, { waiting: false, refusal: answer.error ?? null });
    this.#unanswered = "";
    // A follow-up that lacked its faces must not turn into a new roll once they are typed.
    this.pending = pending && answer.error && (pending.hasQuestion || faces !== null) ? pending : null;
    if (answer.error?.faces?.length) this.faceWords = [...new Set([...this.faceWords, ...answer.error.faces])];
    if (answer.ok) this.#land(answer.ok, stillOpen, request.name);
    if (answer.ok && this.faces === faces) this.faces &&= "";
    this.#changed();
  }

  /** @param {Result} result @param {FollowUp[]} stillOpen @param {unknown} name */
  #land(result, stillOpen, name) {
    const byLabel = new Map([...stillOpen, ...result.follow_ups].map((followUp) => [followUp.label, followUp]));
    this.result = result;
    this.followUps = [...byLabel.values()];
    this.sinceResult = "nothing";
    this.#resultName = name;
    record(result, { typed: result.typed, name: String(name ?? "") });
  }

  #putResultAside() {
    Object.assign(this, { sinceResult: "form", followUps: [] });
  }

  #rememberedInputs() {
    const { reading, understood, refusal } = this.draft;
    const inputs = understood && !refusal ? (reading?.check?.inputs ?? []) : [];
    return inputs.filter(({ remember }) => remember).map((input) => ({ input, key: `${reading?.game} ${input.name}` }));
  }

  #noteRemembered() {
    // As the core read them, where it has: a typed "9" is then the number.
    const values = (this.draft.standardText && this.draft.reading?.inputs) || this.draft.values;
    const noted = this.#rememberedInputs().map(({ input, key }) => [key, values[input.name]]);
    if (noted.length) remember(REMEMBERED, { ...remembered(), ...Object.fromEntries(noted) });
  }

  /** @param {boolean} overrides */
  #fillInRemembered(overrides) {
    const { values } = this.draft;
    const changes = this.#rememberedInputs().flatMap(({ input: { name, default: usual }, key }) => {
      const last = remembered()[key];
      return last !== undefined && last !== values[name] && (overrides || values[name] === usual) ? [[name, last]] : [];
    });
    if (changes.length) this.draft.edit(Object.fromEntries(changes));
  }

  #refreshDeck() {
    if (this.draft.reading?.check?.type === "deck") this.draft.refresh();
  }

  #draftChanged() {
    const { reading, understood, game, name } = this.draft;
    if (reading && understood) this.#lastForms.set(reading.check?.text ?? DICE, { name, ...this.draft.whole });
    if (Object.keys(this.draft.edits).length && !this.#opening) this.#noteRemembered();
    if (reading && game !== this.#checksGame) this.#loadChecks();
    this.#changed();
  }

  async #loadChecks() {
    const { game } = this.draft;
    if (game !== this.#checksGame) Object.assign(this, { checks: [], tables: [] });
    this.#checksGame = game;
    if (!game) return;
    const index = await preparedIndex(game);
    if (game !== this.#checksGame) return;
    const isWhole = index && !hasPackOff(game);
    if (index) this.#takeChecks(index.checks, isWhole ? index.tables : this.tables);
    if (isWhole) return;
    const answer = await this.#latestChecks(call({ op: "checks", game }));
    if (!answer || game !== this.#checksGame) return;
    if (answer.ok) this.#takeChecks(answer.ok.checks, answer.ok.tables);
    else if (this.#wantsMainCheck) this.set({ refusal: answer.error, waiting: false });
  }

  /** @param {Session["checks"]} checks @param {Table[]} tables */
  #takeChecks(checks, tables) {
    // The player may have turned to History meanwhile.
    const { panel } = this;
    Object.assign(this, { checks, tables });
    if (this.#wantsMainCheck) this.pick(checks[0]?.text ?? DICE);
    this.set({ panel });
  }

  #recover() {
    this.refusal = this.draft.refusal = null;
    this.#loadChecks();
    this.draft.refresh();
  }
}

/** Whether a follow-up makes sense only beside the result that offered it. @param {Request} request */
function belongsToResult({ op, earlier, kept }) {
  return Boolean(earlier || kept) || op === "shuffle";
}

/** Other rolls need not wait for another tab's draw. @param {Request} request */
function mayDeal({ op, text }) {
  return op !== "roll" || /draw/i.test(String(text));
}
