// A form made from a check's declared inputs. The core reads and judges every value.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { signed } from "./figures.js";
import { repeatWhileHeld } from "./hold.js";

/** @import {Input, Value} from "./answers.js" */
/** @typedef {(value: Value) => void} Change */

/** @param {Input[]} inputs @param {Record<string, Value>} values @param {(name: string, value: Value) => void} change */
export function fieldsView(inputs, values, change) {
  return html`<div class="inputs">
    ${inputs.map((input) => fieldView(input, values[input.name] ?? null, (value) => change(input.name, value)))}
  </div>`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
export function fieldView(input, value, change) {
  if (input.type === "boolean") return switchView(input, value, change);
  if (input.type === "integer" || input.type === "modifier") return stepperView(input, value, change);
  const control = input.options ? selectView(input, value, change) : textView(input, value, change);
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
  /** @param {number} by @param {string} verb @param {boolean} atEnd */
  const button = (by, verb, atEnd) =>
    html`<button type="button" class=${by > 0 ? "icon-plus" : "icon-minus"} aria-label="${verb} ${input.label}"
      aria-disabled=${atEnd} @pointerdown=${repeatWhileHeld} @click=${() => atEnd || change(stepped(by))}></button>`;
  const shown = typeof value === "number" && input.type === "modifier" ? signed(value) : String(value ?? "");
  return html`<div class="input" title=${input.help || nothing}>
    <span class="input__label" aria-hidden="true">${input.label}</span>
    <div class="stepper">
      ${button(-1, "Decrease", blank ? low >= 0 : stepped(-1) === typed)}
      <input inputmode="numeric" autocomplete="off" aria-label=${input.label} placeholder=${input.optional ? "not set" : "?"}
        .value=${live(shown)} @input=${onEdit(change)} @keydown=${stepByKey} @focus=${selectAll} />
      ${button(1, "Increase", stepped(1) === typed)}
    </div>
  </div>`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
function switchView({ label, help }, value, change) {
  return html`<label class="chip input--switch" title=${help || nothing}>
    <input type="checkbox" .checked=${live(Boolean(value))} @change=${() => change(!value)} />${label}
  </label>`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
function selectView(input, value, change) {
  const chosen = String(value ?? "");
  // A catalog may give thousands of options, so they are drawn again only when they or the choice have changed.
  return html`<select class="field" aria-label=${input.label} .value=${live(chosen)} @change=${onEdit(change)}>
    ${guard([input, chosen], () => optionsView(input, chosen))}
  </select>`;
}

/** @param {Input} input @param {string} chosen */
function optionsView({ options = [], optional, default: usual }, chosen) {
  /** @param {{value: string, label: string}} option */
  const optionView = ({ value, label }) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  // A link may name an entry whose pack is off.
  const unlisted = chosen && !options.some(({ value }) => value === chosen);
  const groups = [...new Set(options.map(({ group }) => group))];
  return html`${usual === null ? optionView({ value: "", label: optional ? "Not set" : "Choose…" }) : nothing}
    ${unlisted ? optionView({ value: chosen, label: chosen }) : nothing}
    ${groups.map((group) => {
      const members = options.filter((option) => option.group === group).map(optionView);
      return group ? html`<optgroup label=${group}>${members}</optgroup>` : members;
    })}`;
}

/** @param {Input} input @param {Value} value @param {Change} change */
function textView({ type, example }, value, change) {
  return html`<input class="field" inputmode=${type === "number" ? "decimal" : "text"} autocomplete="off"
    autocapitalize="off" placeholder=${example ? `e.g. ${example}` : nothing} .value=${live(String(value ?? ""))}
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
