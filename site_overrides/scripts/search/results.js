// The list under the search box, and the keys that move through it.

import { html, nothing, render } from "lit-html";
import { _, ngettext } from "../language.js";
import { choicesFor } from "./choices.js";
import { index, isLoading, loadAll, progress } from "./client.js";

/** @typedef {import("./choices.js").Choice} Choice */

// A keystroke gets the best few results, and the rest follow when the typing pauses.
const PAUSE_MS = 200;

export class Results {
  #box;
  /** @type {import("./choices.js").Group[]} */
  #groups = [];
  /** @type {Choice[]} */
  #choices = [];
  #active = 0;
  #missed = false;
  /** The query that the list answers, which may lag behind the box. @type {string | null} */
  #answered = null;
  #asking = false;
  #outdated = false;
  #entered = false;
  #brief = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /** @param {import("./box.js").Box} box */
  constructor(box) {
    this.#box = box;
    box.input.addEventListener("input", () => {
      this.#entered = false;
      this.#refresh({ brief: true });
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => box.dialog.open && this.#refresh(), PAUSE_MS);
    });
    box.input.addEventListener("keydown", (event) => this.#onKey(event));
    // Reading the results needs the room that a phone's keyboard takes.
    box.panel.addEventListener("touchmove", () => box.input.blur(), { passive: true });
    index.addEventListener("change", () => box.dialog.open && this.#refresh());
  }

  open() {
    this.#answered = null;
    this.#entered = false;
    this.#show([], false);
    this.#refresh();
  }

  /** Enter means the best result for all that was typed, even if it has yet to arrive. */
  #chooseWhenReady() {
    const choice = this.#choices[this.#active];
    // The rest of the index cannot displace a roll or an exact name.
    const certain = choice && (!choice.name || choice.name.toLowerCase() === this.#query.toLowerCase());
    const settled = progress() !== "loading" || this.#active > 0 || certain;
    this.#entered = this.#asking || !settled;
    if (!this.#entered && choice) this.#choose(choice);
  }

  get #query() {
    return this.#box.input.value.trim();
  }

  /** One question is out at a time, so quick typing never builds a queue. */
  async #refresh({ brief = false } = {}) {
    this.#brief = brief;
    this.#outdated = true;
    if (this.#asking) return;
    this.#asking = true;
    while (this.#outdated) {
      this.#outdated = false;
      const query = this.#query;
      const { groups, missed } = await choicesFor(query, this.#brief);
      const kept = query === this.#answered && this.#active > 0 ? this.#choices[this.#active] : undefined;
      if (query !== this.#answered) this.#box.panel.querySelector(".search__list")?.scrollTo(0, 0);
      this.#answered = query;
      this.#show(groups, missed, kept);
    }
    this.#asking = false;
    if (this.#entered && this.#box.dialog.open) this.#chooseWhenReady();
  }

  /** @param {import("./choices.js").Group[]} groups @param {boolean} missed @param {Choice} [kept] The one that the reader had moved to. */
  #show(groups, missed, kept) {
    // Until everything is in, a miss proves nothing.
    this.#groups = missed && isLoading() && progress() !== "failed" ? [] : groups;
    this.#missed = missed;
    this.#choices = this.#groups.flatMap((group) => group.choices);
    const same = this.#choices.findIndex((one) => one.url === kept?.url && one.title.join("") === kept?.title.join(""));
    // Enter should not act on a mere suggestion.
    this.#active = same >= 0 ? same : missed || !this.#answered ? -1 : 0;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing) return;
    const count = this.#choices.length;
    if (event.key === "Enter") this.#chooseWhenReady();
    else if (event.key === "Escape") this.#box.dialog.close();
    else if (event.key === "ArrowDown" && count) this.#moveTo((this.#active + 1) % count);
    else if (event.key === "ArrowUp" && count) this.#moveTo(this.#active > 0 ? this.#active - 1 : count - 1);
    else return;
    event.preventDefault();
  }

  /** @param {number} position */
  #moveTo(position) {
    this.#active = position;
    this.#draw();
    document.getElementById(optionId(position))?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Choice} choice */
  #choose(choice) {
    this.#box.dialog.close();
    choice.run();
  }

  #draw() {
    const { input, panel } = this.#box;
    const count = this.#choices.length;
    render(
      html`<p class="search__note" aria-live="polite">${this.#note()}</p>
        <div class="search__list" id="rollbook:results" role="listbox" aria-label=${_("Matches")} ?hidden=${!count}
          aria-busy=${isLoading() || this.#brief}>
          ${this.#groups.map((group) => this.#group(group))}
        </div>`,
      panel,
    );
    input.ariaExpanded = String(count > 0);
    if (this.#choices[this.#active]) input.setAttribute("aria-activedescendant", optionId(this.#active));
    else input.removeAttribute("aria-activedescendant");
  }

  #retry() {
    loadAll();
    this.#box.input.focus();
    this.#draw();
  }

  #note() {
    if (progress() === "failed") {
      return html`${_("The book’s text could not be loaded for searching. Check your connection.")}
        <button class="text-button" @click=${() => this.#retry()}>${_("Try again")}</button>`;
    }
    if (this.#answered === null) return nothing;
    if (!this.#answered) return _("Type a name, a rule, a question, or dice such as 2d6+3.");
    if (this.#missed)
      return isLoading()
        ? _("Searching…")
        : _("Nothing matches “{search}”. Try another word for it.", { search: this.#answered });
    if (progress() === "loading") return _("Names so far. The full text is on its way.");
    return html`<span class="search__count">${this.#brief ? nothing : ngettext("{n} found", "{n} found", this.#choices.length)}</span>`;
  }

  /** @param {import("./choices.js").Group} group */
  #group({ heading, choices }) {
    return html`<div role="group" aria-label=${heading || _("Best matches")}>
      ${heading ? html`<div class="search__heading" aria-hidden="true">${heading}</div>` : nothing}
      ${choices.map((choice) => this.#option(choice))}
    </div>`;
  }

  /** @param {Choice} choice */
  #option(choice) {
    const { title, icon = "", badge, where, alias, facts, text } = choice;
    const position = this.#choices.indexOf(choice);
    return html`<div class="result" role="option" id=${optionId(position)} aria-selected=${position === this.#active}
      @click=${() => this.#choose(choice)}>
      <div class="result__head ${icon}">
        <div class="result__title">${highlighted(title)}</div>
        ${badge ? html`<div class="tag tag--pack">${badge}</div>` : nothing}
        ${alias ? html`<div class="result__alias"><q>${highlighted(alias)}</q></div>` : nothing}
        ${where ? html`<div class="result__where">${where}</div>` : nothing}
      </div>
      ${facts?.length ? html`<div class="result__facts">${facts.map(fact)}</div>` : nothing}
      ${text?.join("") ? html`<div class="result__text">${highlighted(text)}</div>` : nothing}
    </div>`;
  }
}

/** @param {[string[], string[]]} fact */
function fact([label, value]) {
  if (!value.join("")) return html`<span class="tag">${highlighted(label)}</span> `;
  return html`<span class="result__fact"><span>${highlighted(label)}</span> ${highlighted(value)}</span> `;
}

/** @param {import("./excerpt.js").Marked} pieces */
function highlighted(pieces) {
  return pieces.map((piece, at) => (at % 2 ? html`<mark>${piece}</mark>` : piece));
}

/** @param {number} position */
function optionId(position) {
  return `rollbook:result-${position}`;
}
