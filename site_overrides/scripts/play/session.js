// The state of the play page, and what a tap does to it.

import { act, questionFor } from "./acting.js";
import { usesRealDice } from "./real-dice.js";
import { SheetStore } from "./sheet-store.js";
import { Typed } from "./typed.js";

/** @import {Action, Change, StartPage, Prompt, Refusal, SheetRecord, View} from "./answers.js" */
/** @import {Value} from "../roller/answers.js" */

export class Session {
  /** @type {string | null} the open sheet, or null for the list of them */
  id = null;
  /** @type {SheetRecord | null} */
  record = null;
  /** @type {View | null} */
  view = null;
  /** @type {string | null} */
  tab = null;
  /** @type {Prompt | null} */
  prompt = null;
  /** @type {string[]} */
  said = [];
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {string | null} an entry that waits for a sheet to be added to */
  adding = null;
  typed = new Typed();
  /** @type {import("../engine/client.js").EngineState} */
  engine = { status: "idle" };
  waiting = 0;
  /** The last roll shrinks to a line once play has moved on, but stays while it is applied to one target after another. */
  showsRoll = false;
  showsOptions = false;
  #answering = false;
  #saving = Promise.resolve();

  /** @param {StartPage} startPage @param {{draw: () => void, markWaiting: () => void}} page @param {AbortSignal} leaving */
  constructor(startPage, { draw, markWaiting }, leaving) {
    this.startPage = startPage;
    this.draw = draw;
    this.markWaiting = markWaiting;
    this.leaving = leaving;
    this.store = new SheetStore(startPage.game);
  }

  get shownTab() {
    return this.view?.tabs.find(({ label }) => label === this.tab) ?? this.view?.tabs[0];
  }

  /** Shows a sheet as it was last seen, and then as the core sees it now. Null shows the list. @param {string | null} id @param {string | null} [tab] */
  async open(id, tab = null) {
    this.record = id === null ? null : this.store.record(id);
    this.view = this.record && this.store.lastView.of(this.record);
    this.id = this.record && id;
    this.#forget();
    this.tab = tab;
    this.showsRoll = this.showsOptions = false;
    this.draw();
    if (this.id) await this.#ask(null, undefined, { updates: true });
    await this.#addWhatWaits();
  }

  refresh() {
    this.#forget();
    if (this.id) this.#ask(null);
    else this.draw();
  }

  /**
   * Follows a change made elsewhere. A form stays open with what was typed, for as long as its question stands.
   * The answer is whether the reader may have seen a change.
   */
  async catchUp() {
    const { id, prompt, store } = this;
    this.typed.forgetSaved();
    this.said = [];
    await this.#ask(null);
    if (!prompt?.again) return !prompt;
    const now = await questionFor(store, id, prompt.again);
    if (this.prompt !== prompt || JSON.stringify(now) === JSON.stringify(prompt)) return false;
    if (now) this.show({ prompt: now });
    else this.closePrompt();
    return true;
  }

  /** A tap. Whether it changed the sheet is the answer. @param {Action} action @param {{stay?: boolean}} [options] `stay` leaves a prompt open */
  async send(action, { stay = false } = {}) {
    const forgetTyped = this.typed.forgetLater();
    const asked = this.id && usesRealDice() ? { ...action, real_dice: true } : action;
    const changed = await this.#ask(asked, () => {
      if (stay) return;
      this.prompt = null;
      forgetTyped();
    });
    await this.#addWhatWaits();
    return changed;
  }

  /**
   * An edit to a field that saves as it is typed in. Refused text stays to be put right, but a refused choice `snapsBack`.
   * @param {string} key @param {Value} value @param {Action} action @param {boolean} snapsBack
   */
  save(key, value, action, snapsBack) {
    const typing = this.typed.lastKey === key;
    const forgetEarlier = this.typed.forgetLater();
    const edit = this.typed.set(key, value);
    edit.saving = true;
    const saved = this.#ask({ ...action, typing }, forgetEarlier);
    this.draw();
    this.#saving = saved.then((changed) => {
      edit.saving = false;
      edit.isSaved = !this.refusal;
      if (changed || !this.refusal) return;
      if (snapsBack) this.typed.forget(key, edit);
      else edit.refusal = this.refusal;
      this.draw();
    });
  }

  /** Once the edits made so far have been answered. */
  saved() {
    return this.#saving;
  }

  /** The tray's Roll, which must not pass over a value that is on show but was refused. @param {Action} action */
  async roll(action) {
    await this.#saving;
    const { refusal } = this.typed;
    if (refusal) this.show({ refusal, showsOptions: true, showsRoll: false });
    else await this.send(action);
  }

  /** A second tap on an answer, before the first has landed, must not count twice. @param {Action} action */
  async sendOnce(action) {
    if (this.#answering) return;
    this.#answering = true;
    await this.send(action);
    this.#answering = false;
  }

  /** Shows that the engine is at work until it is done. The caller then draws. @template T @param {Promise<T>} work */
  waitFor(work) {
    this.waiting += 1;
    if (this.engine.status === "ready") this.markWaiting();
    else this.draw();
    return work.finally(() => {
      this.waiting -= 1;
    });
  }

  /** Changes what is showing, and nothing on the sheet. @param {Partial<Session>} change */
  show(change) {
    Object.assign(this, change);
    this.draw();
  }

  /** @param {string} tab */
  showTab(tab) {
    this.typed.forgetAllButSaving();
    this.show({ tab, said: [], refusal: null });
  }

  closePrompt() {
    this.typed.forgetAllButSaving();
    this.show({ prompt: null, refusal: null });
  }

  /** @param {unknown} error */
  refuse(error) {
    if (!(error instanceof Error)) throw error;
    this.show({ refusal: error, said: [] });
  }

  #forget() {
    this.prompt = this.refusal = null;
    this.said = [];
    this.typed = new Typed();
  }

  /** @param {Action | null} action @param {() => void} [onAnswer] @param {import("./acting.js").Options} [options] */
  async #ask(action, onAnswer, options) {
    const asked = this.id;
    const { answer, error } = await this.waitFor(act(this.store, asked, action, options)).then(
      (answer) => ({ answer, error: null }),
      (error) => ({ answer: null, error }),
    );
    if (this.id !== asked) {
      this.draw();
      return false;
    }
    if (!answer) {
      this.refuse(error);
      return false;
    }
    const wasAsking = this.prompt;
    this.refusal = null;
    onAnswer?.();
    if (!answer.prompt) this.#take(answer);
    // The preview of a form that has since been closed must not open it again.
    else if (wasAsking || !action?.preview) Object.assign(this, { prompt: answer.prompt, said: [] });
    this.draw();
    if (!answer.prompt && answer.opens) await this.open(answer.opens, answer.tab);
    return !answer.prompt;
  }

  /** @param {Change} change */
  #take({ record, view, said, rolled, tab }) {
    this.store.lastId = record.sheet.id;
    this.store.lastView.keep(record, view);
    const [before, left] = [this.view, view].map((each) => each?.result?.buttons ?? []);
    const hasMoreTargets = left.length < before.length && left.some(({ action }) => "applies" in action);
    this.showsRoll = rolled || (this.showsRoll && hasMoreTargets);
    if (rolled) this.showsOptions = false;
    Object.assign(this, { id: record.sheet.id, record, view, said, tab: tab ?? this.tab });
  }

  async #addWhatWaits() {
    const key = this.adding;
    if (!key || !this.record?.accepts.includes(key.split(":")[0])) return;
    this.adding = null;
    await this.#ask({ do: "add", key });
  }
}
