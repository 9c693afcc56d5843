// The list of past rolls.

import { html, nothing } from "lit-html";
import { copyText } from "../clipboard.js";
import { _, formatDate } from "../language.js";
import { toast } from "../toast.js";
import { isSaved, pastRolls, setPastRolls } from "./history.js";
import { typedMark } from "./result.js";

/** @typedef {(text: string, name: string | null) => void} Reuse */

/** @param {Reuse} reuse */
export function historyView(reuse) {
  const rolls = pastRolls();
  if (!rolls.length) return html`<p class="roller__reading">${_("Your rolls will be listed here.")}</p>`;
  const undo = () => setPastRolls([...pastRolls(), ...rolls]);
  const clear = () => {
    setPastRolls([]);
    toast(_("History cleared."), { label: _("Undo"), run: undo });
  };
  return html`${isSaved() ? nothing : html`<p class="roll-note">${_("This browser's storage is full or turned off, so these will be gone after a reload.")}</p>`}
    <ol class="past" aria-label=${_("History")}>${rolls.map((roll) => pastRollView(roll, reuse))}</ol>
    <button type="button" class="text-button" @click=${clear}>${_("Clear history")}</button>`;
}

/** @param {import("./history.js").PastRoll} roll @param {Reuse} reuse */
function pastRollView({ at, tone, chat, text, typed, by, name }, reuse) {
  const [heading, ...details] = chat.split("\n");
  const today = new Date(at).toDateString() === new Date().toDateString();
  const when = formatDate(at, today ? { timeStyle: "short" } : { dateStyle: "medium" });
  const again = html`<button type="button" class="icon-button icon-again" aria-label=${_("Use again: {roll}", { roll: text })} title=${_("Use again")}
    @click=${() => reuse(text, typeof name === "string" && name ? name : null)}></button>`;
  return html`<li class="tone-${tone}">
    <div><b>${by ? `${by} · ` : nothing}${heading}</b> <time>${when}</time> ${typed ? typedMark() : nothing}<p>${details.join(" · ")}</p></div>
    <button type="button" class="icon-button icon-copy" aria-label=${_("Copy {result}", { result: heading })} title=${_("Copy")}
      @click=${() => copyText(chat, _("Copied."))}></button>
    ${text ? again : nothing}
  </li>`;
}
