// A long list to search and filter: a catalog's entries, or the reader's saved sheets.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { call } from "../engine/client.js";
import { _, language } from "../language.js";
import { onEdit } from "../roller/fields.js";
import { fold } from "../words.js";
import { gather } from "./acting.js";
import { command } from "./buttons.js";
import { byRole } from "./saved.js";

/** @import {Answer, Block, Option, Picker} from "./answers.js" */
/** @import {Session} from "./session.js" */
/** @typedef {{options: Option[], query: string, group: string, whole: boolean, loading: boolean}} Browsing */

const [ENTRIES_AT_FIRST, SHEETS_AT_FIRST] = [40, 5];

/** @type {WeakMap<Picker, Browsing>} */
const states = new WeakMap();
/** @type {WeakMap<Option, string[]>} */
const folded = new WeakMap();

/** One that is for building stays open for more. @param {Picker} picker */
export function staysOpen({ own, stays }) {
  return own || stays;
}

/** @param {Picker} picker @param {Session} session */
export function pickerView(picker, session) {
  const state = states.get(picker) ?? begin(picker, session);
  /** @param {Partial<Browsing>} change */
  const update = (change) => {
    Object.assign(state, { whole: false }, change);
    session.draw();
  };
  /** @param {Option} option */
  const choose = async (option) => {
    // A field above it, such as how many to seat, changes its action, and that answer may be on its way.
    const place = pickersIn(session.prompt?.blocks).indexOf(picker);
    await session.saved();
    const action = { ...(pickersIn(session.prompt?.blocks)[place] ?? picker).action, key: option.key };
    if (!staysOpen(picker)) return session.sendOnce(action);
    if (await session.send(action, { stay: true })) option.held = true;
    session.draw();
  };
  const writeIn = async () => {
    const text = state.query;
    const added = await session.send({ ...picker.action, text }, { stay: true });
    if (added && state.query === text) update({ query: "" });
  };
  if (!state.options.length && !picker.own) return html`<p class="remark">${_("None to choose from.")}</p>`;

  const found = matching(state);
  const shown = state.whole ? found : found.slice(0, picker.options ? ENTRIES_AT_FIRST : SHEETS_AT_FIRST);
  const query = state.query.trim();
  const isNew = query && !state.loading && !found.some(({ name }) => fold(name) === fold(query));
  return html`<div class="choices">
    <div class="choices__filters">
      <input class="field" type="search" aria-label=${_("Find by name")} autocomplete="off" autocorrect="off" .value=${live(state.query)}
        placeholder=${picker.own ? _("Find or write in") : _("Find")} @input=${onEdit((text) => update({ query: text }))} />
      ${groupsView(picker, state, (group) => update({ group }))}
    </div>
    ${repeat(
      shown,
      ({ key }) => key,
      (option) => optionView(option, choose),
    )}
    ${found.length > shown.length && !state.loading ? command(_("Show all {count}", { count: found.length }), () => update({ whole: true })) : nothing}
    ${found.length || state.loading ? nothing : html`<p class="remark">${_("Nothing matches.")}</p>`}
    ${picker.own && isNew ? command(_("Add “{name}” as your own", { name: query }), writeIn, "icon-plus") : nothing}
  </div>`;
}

/** @param {Block[]} [blocks] @returns {Picker[]} */
function pickersIn(blocks = []) {
  return blocks.flatMap((block) =>
    block.block === "picker" ? block : "blocks" in block ? pickersIn(block.blocks) : [],
  );
}

/** @param {Picker} picker @param {Session} session */
function begin(picker, session) {
  const options = picker.options ?? savedSheets(picker, session);
  const state = { options, query: "", group: "", whole: false, loading: Boolean(picker.rest) };
  states.set(picker, state);
  if (picker.rest) loadRest(picker, state, session).catch((error) => session.refuse(error));
  return state;
}

/** Puts the question again, and saves nothing. @param {Picker} picker @param {Browsing} state @param {Session} session */
async function loadRest(picker, state, session) {
  const place = session.prompt?.blocks.indexOf(picker) ?? 0;
  /** @type {Answer} */
  const { prompt } = await call({ op: "sheet", action: picker.rest, ...gather(session.store, session.id).request });
  const { options } = /** @type {Picker | undefined} */ (prompt?.blocks[place]) ?? picker;
  state.options = [...state.options, ...(options ?? []).slice(state.options.length)];
  state.loading = false;
  session.draw();
}

/** @param {Picker} picker @param {Browsing} state @param {(group: string) => void} change */
function groupsView({ group_label: label }, { options }, change) {
  const groups = [...new Set(options.flatMap((option) => option.groups))];
  if (groups.length < 2) return nothing;
  return html`<select class="field" aria-label=${label} @change=${onEdit(change)}>
    <option value="">${_("Any {group}", { group: language.startsWith("en") ? label.toLowerCase() : label })}</option>${groups.map((group) => html`<option>${group}</option>`)}
  </select>`;
}

/** @param {Option} option @param {(option: Option) => void} choose */
function optionView(option, choose) {
  const { name, text, groups, held } = option;
  const group = groups.length ? html`<i>${groups[0]}.</i>` : nothing;
  return html`<div class="row">
    <div class="row__label row__label--goes">
      <button type="button" class="row__name press" aria-description=${text} @click=${() => choose(option)}>${name}</button>
      <span class="row__lines">${held ? html`<span class="tag">${_("On the sheet")}</span>` : group} ${text}</span>
    </div>
  </div>`;
}

/** @param {Browsing} state */
function matching({ options, query, group }) {
  const wanted = fold(query.trim());
  const inGroup = options.filter(({ groups }) => !group || groups.includes(group));
  if (!wanted) return inGroup;
  const ranked = inGroup.map((option) => ({ option, rank: closeness(option, wanted) })).filter(({ rank }) => rank >= 0);
  return ranked.sort((one, other) => one.rank - other.rank).map(({ option }) => option);
}

/** A name that starts with the words is 0, then come names that hold them, aliases and texts. No match is -1. @param {Option} option @param {string} wanted */
function closeness(option, wanted) {
  const words = folded.get(option) ?? [option.name, option.aliases.join(" "), option.text].map(fold);
  folded.set(option, words);
  return [words[0].startsWith(wanted), ...words.map((each) => each.includes(wanted))].indexOf(true);
}

/** @param {Picker} picker @param {Session} session @returns {Option[]} */
function savedSheets({ taken }, { store }) {
  const { leads, extras } = byRole(store.records());
  const free = [...leads, ...extras].filter(({ sheet, links }) => !links && !taken.includes(sheet.id));
  return free.map(({ sheet, title, summary, type }) => ({
    key: sheet.id,
    name: title,
    text: summary,
    groups: [type],
    aliases: [],
    held: false,
  }));
}
