// A follow-up that waits for the player: for a value, for a choice of dice, or for the faces of real ones.

import { html, nothing } from "lit-html";
import { _, ngettext } from "../language.js";
import { fieldView } from "./fields.js";

/** @import {FollowUp, Value} from "./answers.js" */

export class Pending {
  /** Places among the throw's dice, from 0, in the order of their choosing. @type {number[]} */
  picked = [];

  /** @param {FollowUp} followUp */
  constructor(followUp) {
    this.followUp = followUp;
    /** @type {Value} */
    this.value = followUp.ask?.default ?? null;
  }

  get hasQuestion() {
    return Boolean(this.followUp.ask || this.followUp.pick);
  }

  get ready() {
    return !this.followUp.pick || this.picked.length > 0;
  }

  get request() {
    const { request, ask, pick } = this.followUp;
    if (!this.hasQuestion) return request;
    const places = this.picked.map((place) => place + 1).sort((a, b) => a - b);
    const answers = { ...(ask && { [ask.name]: this.value }), ...(pick && { [pick.name]: places.join(",") }) };
    return { ...request, inputs: { .../** @type {object} */ (request.inputs), ...answers } };
  }

  /** One die too many takes the place of the first. @param {number} place */
  toggle(place) {
    const others = this.picked.filter((other) => other !== place);
    this.picked =
      others.length < this.picked.length ? others : [...others, place].slice(-(this.followUp.pick?.most ?? 1));
  }
}

/** @param {Pending} pending @param {() => void} changed @param {() => void} cancel */
export function pendingView(pending, changed, cancel) {
  const { label, ask, pick } = pending.followUp;
  /** @param {Value} value */
  const answer = (value) => {
    pending.value = value;
    changed();
  };
  const choose = pick && ngettext("Tap one of the dice.", "Tap up to {n} of the dice.", pick.most);
  const prompt = pending.hasQuestion ? choose : _("Type the faces, then tap Roll.");
  return html`<div class="tray__pending" role="group" aria-label=${_("Answer for {action}", { action: label })}>
    <div>
      ${prompt ? html`<p><b>${label}.</b> ${prompt}</p>` : nothing} ${ask ? fieldView(ask, pending.value, answer) : nothing}
    </div>
    <button type="button" class="text-button" @click=${cancel}>${_("Cancel")}</button>
  </div>`;
}
