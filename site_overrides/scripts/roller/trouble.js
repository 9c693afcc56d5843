// Why there is no answer: the engine is starting, it has failed, or the rules refused.

import { html, nothing } from "lit-html";
import { retry } from "../engine/client.js";
import { _ } from "../language.js";
import { nameUnlikeRoll } from "./result.js";

const CONTEXT = 16;

/** @param {import("../engine/client.js").EngineState} engine @param {boolean} [hasRoll] whether a roll is waiting for it */
export function engineView(engine, hasRoll = false) {
  if (engine.status === "starting") {
    const words = hasRoll ? _("Rolling once the dice engine starts…") : _("Starting the dice engine…");
    return html`<label class="starting">${words} <progress value=${engine.progress}></progress></label>`;
  }
  if (engine.status !== "failed") return nothing;
  return html`<div class="refusal" role="alert">
    <p>${engine.reason}</p>
    <button type="button" class="button" @click=${retry}>${_("Retry")}</button>
  </div>`;
}

/**
 * @param {import("./answers.js").Refusal} refusal
 * @param {string} [text] what the refusal's position counts into
 * @param {(text: string) => void} [choose] takes the reading that was meant, where the text has several
 */
export function refusalView({ message, hint, position, readings = [] }, text, choose) {
  const buttons = choose ? readings.map((reading) => readingView(reading, choose)) : [];
  return html`<div class="refusal" role="alert">
    ${text && typeof position === "number" ? pointerView(text, position) : nothing}
    <p><b>${message}</b> ${buttons.length > 1 ? nothing : hint}</p>
    ${buttons.length ? html`<div class="readings">${buttons}</div>` : nothing}
  </div>`;
}

/** @param {{words: string, text: string}} reading @param {(text: string) => void} choose */
function readingView({ words, text }, choose) {
  return html`<button type="button" class="button" aria-label=${nameUnlikeRoll(words)} @click=${() => choose(text)}>
    <span>${words}</span> <small>${text}</small>
  </button>`;
}

/** @param {string} text @param {number} position in code points, as Python counts */
function pointerView(text, position) {
  const letters = [...text];
  const before = (position > CONTEXT ? "…" : "") + letters.slice(Math.max(0, position - CONTEXT), position).join("");
  const after = letters.slice(position + 1, position + CONTEXT).join("");
  return html`<code dir="ltr">${before}<mark>${letters[position] ?? " "}</mark>${after}</code>`;
}
