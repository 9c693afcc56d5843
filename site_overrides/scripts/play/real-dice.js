// Whether sheets ask for the faces of the player's own dice.

import { html } from "lit-html";
import { _ } from "../language.js";
import { recall, remember } from "../storage.js";

/** Kept here too, for when storage refuses it. */
let isOn = recall("real-dice", /** @type {boolean} */ (false));

export function usesRealDice() {
  return isOn;
}

/** @param {() => void} onChange */
export function realDiceSwitch(onChange) {
  const toggle = () => {
    isOn = !isOn;
    remember("real-dice", isOn);
    onChange();
  };
  return html`<button type="button" class="button" aria-pressed=${isOn} @click=${toggle}>${_("Use real dice")}</button>`;
}
