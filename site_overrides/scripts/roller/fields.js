// A form made from a check's declared inputs. The core reads and judges every value.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { _ } from "../language.js";
import { repeatWhileHeld } from "./hold.js";
import { signed } from "./numbers.js";

/** @import {Input, Value} from "./answers.js" */
/** @typedef {(value: Value) => void} Change */

/**
 * @param {Input[]} inputs
 * @param {Record<string, Value>} values
 * @param {(name: string, value: Value) => void} change
 * @param {Record<string, string>} [entryNames] what each chosen entry is called, in case its input does not list it
 */
export function fieldsView(inputs, values, change, entryNames = {}) {
  return html`<div class="inputs">
    ${inputs.map((input) => fieldView(input, values[input.name] ?? null, (value) => change(input.name, value), entryNames[input.name]))}
  </div>`;
}

/** @param {Input} input @param {Value} value @param {Change} change @param {string} [entryName] */
export function fieldView(input, value, change, entryName) {
  if (input.type === "boolean") return switchView(input, value, change);
  if (input.type === "integer" || input.type === "modifier") return stepperView(input, value, change);
  const control = input.options ? selectView(input, value, change, entryName) : textView(input, value, change);
  return html`<label class="input" title=${input.help || nothing}>
    <span class="input__label">${input.label}</span>${control}
  </label>`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
function stepperView(input, value, change) {
  const [low, high] = [input.low ?? -Infinity, input.high ?? Infinity];
  const typed = Number.parseInt(String(value).replace("−", "-"), 10);
  const blank = Number.isNaN(typed);
  const clamped = (/** @type {number} */ number) => Math.min(high, Math.max(low, number));
  /** An optional number is blank one step below its lowest. @param {number} by */
  const stepped = (by) => {
    if (blank) return clamped(by);
    return input.optional && typed + by < low ? null : clamped(typed + by);
  };
  /** @param {KeyboardEvent} event */
  const stepByKey = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    change(stepped(by));
  };
  /** @param {number} by @param {string} label @param {boolean} atEnd */
  const button = (by, label, atEnd) =>
    html`<button type="button" class=${by > 0 ? "icon-plus" : "icon-minus"} aria-label=${label}
      aria-disabled=${atEnd} @pointerdown=${repeatWhileHeld} @click=${() => atEnd || change(stepped(by))}></button>`;
  const shown = typeof value === "number" && input.type === "modifier" ? signed(value) : String(value ?? "");
  return html`<div class="input" title=${input.help || nothing}>
    <span class="input__label" aria-hidden="true">${input.label}</span>
    <div class="stepper">
      ${button(-1, _("Decrease {field}", { field: input.label }), blank ? low >= 0 : stepped(-1) === typed)}
      <input dir="ltr" inputmode="numeric" autocomplete="off" aria-label=${input.label} placeholder=${input.optional ? _("not set") : "?"}
        .value=${live(shown)} @input=${onEdit(change)} @keydown=${stepByKey} @focus=${selectAll} />
      ${button(1, _("Increase {field}", { field: input.label }), stepped(1) === typed)}
    </div>
  </div>`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
function switchView({ label, help }, value, change) {
  return html`<label class="chip input--switch" title=${help || nothing}>
    <input type="checkbox" .checked=${live(Boolean(value))} @change=${() => change(!value)} />${label}
  </label>`;
}

/** @param {Input} input @param {Value} value @param {Change} change @param {string} [entryName] */
function selectView(input, value, change, entryName) {
  const chosen = String(value ?? "");
  // A catalog may give thousands of options, so they are drawn again only when they or the choice have changed.
  return html`<select class="field" aria-label=${input.label} .value=${live(chosen)} @change=${onEdit(change)}>
    ${guard([input, chosen, entryName], () => optionsView(input, chosen, entryName))}
  </select>`;
}

/** @param {Input} input @param {string} chosen @param {string} [entryName] */
function optionsView({ options = [], optional, default: usual }, chosen, entryName) {
  /** @param {{value: string, label: string}} option */
  const optionView = ({ value, label }) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  // A link may name an entry whose pack is off, and a long list comes only with the engine.
  const unlisted = chosen && !options.some(({ value }) => value === chosen);
  const groups = [...new Set(options.map(({ group }) => group))];
  return html`${usual === null ? optionView({ value: "", label: optional ? _("Not set") : _("Choose…") }) : nothing}
    ${unlisted ? optionView({ value: chosen, label: entryName ?? chosen }) : nothing}
    ${groups.map((group) => {
      const members = options.filter((option) => option.group === group).map(optionView);
      return group ? html`<optgroup label=${group}>${members}</optgroup>` : members;
    })}`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
function textView({ type, example }, value, change) {
  return html`<input class="field" inputmode=${type === "number" ? "decimal" : "text"} autocomplete="off"
    autocapitalize="off" placeholder=${example ? _("e.g. {example}", { example }) : nothing} .value=${live(String(value ?? ""))}
    @input=${onEdit(change)} />`;
}

/** A listener that passes on its field's text. @param {(text: string) => void} change */
export function onEdit(change) {
  return (/** @type {Event} */ { target }) => change(/** @type {HTMLInputElement} */ (target).value);
}

/** @param {Event} event */
function selectAll({ target }) {
  /** @type {HTMLInputElement} */ (target).select();
}
