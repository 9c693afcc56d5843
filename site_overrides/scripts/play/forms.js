// Fields that save as they are typed in, and forms that are sent whole. The core reads and judges every value.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _ } from "../language.js";
import { fieldView, onEdit } from "../roller/fields.js";
import { buttonView } from "./buttons.js";

/** @import {Action, Field, Fields, Form} from "./answers.js" */
/** @import {Input, Value} from "../roller/answers.js" */
/** @import {Send} from "./buttons.js" */
/** @import {Session} from "./session.js" */

const LETTERS_IN_A_COLUMN = 15;

/** @param {Fields} block @param {Session} session */
export function fieldsBlock({ fields, action }, session) {
  const views = fields.map((field) =>
    inputView(field, shown(session, action, field), (value) =>
      session.save(keyOf(action, field), value, { ...action, values: { [field.name]: value } }, isChosen(field)),
    ),
  );
  return html`<div class="inputs">${views}</div>`;
}

/** @param {Form} form @param {Session} session @param {Send} send */
export function formBlock({ fields, buttons, preview }, session, send) {
  const { action } = buttons[0];
  const values = () => Object.fromEntries(fields.map((field) => [field.name, shown(session, action, field)]));
  /** @param {Field} field */
  const viewOf = (field) =>
    inputView(field, shown(session, action, field), (value) => {
      session.typed.set(keyOf(action, field), value);
      if (preview) session.send({ ...preview, values: values(), preview: true }, { stay: true });
      session.draw();
    });
  /** @type {Send} */
  const submit = (chosen) => send({ ...chosen, values: values() });
  const tucked = fields.filter(({ secondary }) => secondary);
  const more = html`<details class="fold"><summary>${_("More options")}</summary><div class="inputs">${tucked.map(viewOf)}</div></details>`;
  return html`<form class="form" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    <div class="inputs">${fields.filter(({ secondary }) => !secondary).map(viewOf)}</div>
    ${tucked.length ? more : nothing}
    <div class="buttons">
      ${buttons.map((button, place) => buttonView(button, submit, { type: place ? "button" : "submit" }))}
    </div>
  </form>`;
}

/** @param {Field} field */
function isChosen({ options, type }) {
  return Boolean(options) || type === "boolean";
}

/** @param {Action} action @param {Field} field */
function keyOf(action, field) {
  return JSON.stringify([action, field.name]);
}

/** @param {Session} session @param {Action} action @param {Field} field @returns {Value} */
function shown({ typed }, action, field) {
  return typed.get(keyOf(action, field), field.value);
}

/** @param {Field} field @param {Value} value @param {(value: Value) => void} change */
function severalView({ label, options = [], most = Infinity }, value, change) {
  const ticked = value ? String(value).split(",") : [];
  const boxes = options.map((option) => {
    const isOn = ticked.includes(option.value);
    const flipped = isOn ? ticked.filter((each) => each !== option.value) : [...ticked, option.value];
    return html`<label class="chip">
      <input type="checkbox" .checked=${live(isOn)} ?disabled=${flipped.length > most} @change=${() => change(flipped.join())} />${option.label}
    </label>`;
  });
  return html`<fieldset class="input input--wide several"><legend class="input__label">${label}</legend>${boxes}</fieldset>`;
}

/** @param {Field} field @param {Value} value @param {(value: Value) => void} change */
function inputView(field, value, change) {
  if (field.type === "several") return severalView(field, value, change);
  if (!field.longest) {
    const input = /** @type {Input} */ (field);
    const view = fieldView(input, value, change);
    const isWide = input.options?.some(({ label }) => label.length > LETTERS_IN_A_COLUMN);
    return isWide ? html`<div class="input input--wide">${view}</div>` : view;
  }
  const text = live(String(value ?? ""));
  const control =
    field.type === "passage"
      ? html`<textarea class="field" rows="5" .value=${text} @input=${onEdit(change)}></textarea>`
      : html`<input class="field" autocomplete="off" .value=${text} @input=${onEdit(change)} />`;
  return html`<label class="input input--${field.type}"><span class="input__label">${field.label}</span>${control}</label>`;
}
