// The look-up box of a benchmark table: from a rank to its numbers, or from a quantity to the rank that reaches it.

import { html, nothing, render } from "lit-html";
import { call, start } from "../engine/client.js";
import { _ } from "../language.js";
import { elementAt } from "../position.js";
import { onEdit } from "../roller/fields.js";
import { Question } from "../roller/question.js";
import { currentGame } from "../site.js";

/** @typedef {{group: string | null, text: string, rows: string[]}} Answer */

/** @param {HTMLElement} box @param {AbortSignal} leaving */
export function mount(box, leaving) {
  const request = { op: "ladder", game: currentGame()?.id, kind: box.dataset.ladder };
  /** @type {Question<Answer[]>} */
  const question = new Question(draw, leaving);
  /** Kept here, since a filter may take a marked row off the page. @type {Element[]} */
  let marked = [];
  // Search links here for an amount that has no row.
  const asked = new URLSearchParams(location.search).get("look-up") ?? "";

  /** @param {string} text */
  function lookUp(text) {
    question.ask(text.trim() ? () => call({ ...request, text }) : null);
  }

  function draw() {
    const answers = question.answer ?? [];
    render(
      html`<label class="input">
          <span class="input__label">${_("Look up")}</span>
          <input class="field" autocomplete="off" autocapitalize="off" enterkeyhint="search"
            value=${asked} placeholder=${_("A number, an amount or a name")} @focus=${start} @input=${onEdit(lookUp)} />
        </label>
        <div aria-live="polite">${answers.map(answerView)}${question.troubleView()}</div>`,
      box,
    );
    for (const row of marked) row.classList.remove("is-target");
    marked = answers.flatMap(({ rows }) => rows).flatMap((id) => elementAt(document, `#${id}`) ?? []);
    for (const row of marked) row.classList.add("is-target");
  }

  draw();
  if (asked) lookUp(asked);
}

/** @param {Answer} answer */
function answerView({ group, text, rows: [row] }) {
  return html`<div class="ladder__answer">
    <span>${group ? html`<span class="tag">${group}</span> ` : nothing}${text}</span>
    ${row ? html`<a class="text-button" href="#${row}">${_("See row")}</a>` : nothing}
  </div>`;
}
