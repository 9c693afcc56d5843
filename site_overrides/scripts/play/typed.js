// What has been typed into a sheet's fields. It outranks the view, which lags while answers are on their way.

/** @import {Value} from "../roller/answers.js" */
/** @typedef {{value: Value, saving: boolean, isSaved?: boolean, refusal?: import("./answers.js").Refusal}} Edit */

export class Typed {
  /** In the order last typed. @type {Map<string, Edit>} */
  #edits = new Map();

  get lastKey() {
    return [...this.#edits.keys()].at(-1);
  }

  /** Why something that is still on show was not saved. */
  get refusal() {
    return [...this.#edits.values()].find(({ refusal }) => refusal)?.refusal;
  }

  /** @param {string} key @param {Value} otherwise */
  get(key, otherwise) {
    const edit = this.#edits.get(key);
    return edit ? edit.value : otherwise;
  }

  /** @param {string} key @param {Value} value */
  set(key, value) {
    /** @type {Edit} */
    const edit = { value, saving: false };
    this.#edits.delete(key);
    this.#edits.set(key, edit);
    return edit;
  }

  /** Unless it has been typed over. @param {string} key @param {Edit} edit */
  forget(key, edit) {
    if (this.#edits.get(key) === edit) this.#edits.delete(key);
  }

  /** So that the view shows through, while a form keeps what has yet to be sent. */
  forgetSaved() {
    for (const [key, { isSaved }] of this.#edits) if (isSaved) this.#edits.delete(key);
  }

  forgetAllButSaving() {
    for (const [key, { saving }] of this.#edits) if (!saving) this.#edits.delete(key);
  }

  /** Gives a function that forgets the edits made so far, and none made from now on. */
  forgetLater() {
    const soFar = [...this.#edits];
    return () => {
      for (const [key, edit] of soFar) this.forget(key, edit);
    };
  }
}
