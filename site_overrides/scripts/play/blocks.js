// Draws the blocks of a view. They say nothing of which game they come from.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { _ } from "../language.js";
import { buttonRow, buttonView } from "./buttons.js";
import { chancesView } from "./chances.js";
import { chipsView } from "./chips.js";
import { estimateView } from "./estimate.js";
import { foldView } from "./folds.js";
import { fieldsBlock, formBlock } from "./forms.js";
import { logView } from "./log.js";
import { pickerView } from "./picker.js";
import { itemView, ruleLink } from "./rows.js";
import { tilesView } from "./tiles.js";
import { trackView } from "./tracks.js";

/** @import {Block, Note, Panel, Row, Stat} from "./answers.js" */
/** @import {Send} from "./buttons.js" */
/** @import {Session} from "./session.js" */
/** @typedef {Exclude<Block, Stat> | {block: "tiles", stats: Stat[]}} Drawn */

/**
 * Each block keeps its elements when one of another sort comes or goes, and with them the focus and any open fold.
 * @param {Block[]} blocks
 * @param {Session} session
 * @param {Send} send
 * @returns {unknown}
 */
export function blocksView(blocks, session, send) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const drawn = withTilesTogether(blocks);
  const keys = drawn.map((block) => {
    const sort = (block.block === "panel" && block.key) || block.block;
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
    return `${sort} ${counts.get(sort)}`;
  });
  return repeat(
    drawn,
    (_, place) => keys[place],
    (block) => blockView(block, session, send),
  );
}

/** @param {Block[]} blocks */
function withTilesTogether(blocks) {
  /** @type {Drawn[]} */
  const drawn = [];
  for (const block of blocks) {
    const last = drawn.at(-1);
    if (block.block !== "stat") drawn.push(block);
    else if (last?.block === "tiles") last.stats.push(block);
    else drawn.push({ block: "tiles", stats: [block] });
  }
  return drawn;
}

/** @param {Drawn} block @param {Session} session @param {Send} send */
function blockView(block, session, send) {
  switch (block.block) {
    case "track":
      return trackView(block, partsView(block, session, send), send);
    case "item":
      return itemView(block, partsView(block, session, send), send);
    case "tiles":
      return tilesView(block.stats, send);
    case "chips":
      return chipsView(block.chips, send);
    case "note":
      return noteView(block, send);
    case "buttons":
      return buttonRow(block.buttons, send);
    case "fields":
      return fieldsBlock(block, session);
    case "form":
      return formBlock(block, session, send);
    case "picker":
      return pickerView(block, session);
    case "log":
      return logView(block.entries);
    case "chances":
      return chancesView(block.odds);
    case "estimate":
      return estimateView(block.label, session);
    case "panel":
      return panelView(block, session, send);
    case "run":
      return blocksView(block.blocks, session, send);
  }
}

/** @param {Row} row @param {Session} session @param {Send} send */
function partsView({ parts }, session, send) {
  return parts?.length ? html`<div class="row__parts">${blocksView(parts, session, send)}</div>` : nothing;
}

/** @param {Panel} panel @param {Session} session @param {Send} send */
function panelView({ title, badge, blocks, folded, tone, columns, key }, session, send) {
  const contents = () =>
    html`<div class="part__body" data-columns=${columns || nothing} style=${columns ? `--columns: ${columns}` : nothing}>${blocksView(blocks, session, send)}</div>`;
  const tag = badge ? html`<span class="tag">${badge}</span>` : nothing;
  if (folded) return foldView(html`${title}${tag}`, contents, session);
  return html`<section class="part tone-${tone} ${tone === "neutral" ? "" : "part--marked"}" role=${key ? "group" : nothing} aria-label=${key ? title : nothing}>
    <div class="part__head"><h2 class="part__title">${title}</h2>${tag}</div>
    ${contents()}
  </section>`;
}

/** @param {Note} note @param {Send} send */
function noteView({ text, tone, buttons, url }, send) {
  return html`<div class="remark tone-${tone} ${tone === "neutral" ? "" : "remark--marked"}">
    <p>${text}</p>${url ? ruleLink(url, _("Read the rule")) : nothing}${buttons.map((button) => buttonView(button, send))}
  </div>`;
}
