// A track: a number that goes down and up, drawn with a bar, boxes or a clock.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { plain, signed } from "../roller/numbers.js";
import { buttonView, rowButtonView } from "./buttons.js";
import { barView, clockFace, pipsView } from "./gauges.js";
import { labelView, linesView, linkBeside } from "./rows.js";

/** @import {Action, Button, Track} from "./answers.js" */
/** @import {Send} from "./buttons.js" */

const MOST_PIPS = 12;
// Boxes that fit beside a name at a thumb's size, boxes to a line, and the most that are drawn rather than a bar.
const [BOXES_BESIDE, BOXES_ACROSS, MOST_MARKS] = [4, 12, 36];

/** @param {Track} track @param {unknown} parts @param {Send} send */
export function trackView(track, parts, send) {
  const { name, value, full, buttons = [] } = track;
  const shape = shapeOf(track);
  // A plain number leaves room on its own line for its small print, its link and one button.
  const beside = shape === "number" && buttons.length === 1 ? buttons : [];
  const rest = shape === "number" ? { ...track, lines: [], url: null, buttons: buttons.slice(beside.length) } : track;
  const isEmpty = value <= 0 && full && !track.fills;
  return html`<div class="row row--track row--${shape} ${isEmpty ? "row--empty" : ""}" role="group" aria-label=${name}>
    ${controlsView(track, shape, send)}${beside.map((button) => buttonView(button, send))}${footView(rest, send)}${parts}
  </div>`;
}

/** What has no room beside the name. A link alone is not worth a line of the first screen. @param {Track} track @param {Send} send */
function footView(track, send) {
  const { lines, pick, buttons = [] } = track;
  if (!lines.length && !buttons.length) return nothing;
  const isSwitch = pick && pick.pressed !== null;
  return html`<div class="row__foot ${isSwitch ? "row__foot--indented" : ""} ${buttons.length ? "row__foot--buttons" : ""}">
    ${linesView(lines)}${linkBeside(track)}${buttons.map((button) => rowButtonView(button, buttons, send))}
  </div>`;
}

/** @param {Track} track */
function shapeOf(track) {
  const { style = "auto", full, set, low = 0, ticks = 1 } = track;
  if (style === "number" || !full || full < 0) return "number";
  const size = markCount(track);
  if (style === "bar" || size > MOST_MARKS) return "bar";
  if (style === "clock") return "clock";
  if (style === "boxes" && set) return size <= BOXES_BESIDE && ticks === 1 && low === 0 ? "checks" : "strip";
  return size <= MOST_PIPS && (low >= 0 || low <= -full) ? "pips" : "bar";
}

/** @param {Track} track */
function markCount({ full, ticks = 1 }) {
  return Math.ceil((full ?? 0) / ticks);
}

/** @param {Track} track @param {ReturnType<typeof shapeOf>} shape @param {Send} send */
function controlsView(track, shape, send) {
  const { value, full, less, more, low = 0, ticks = 1 } = track;
  const shown = track.signed ? signed(value) : plain(value);
  const number = html`<span class="row__number" dir="ltr"><b>${shown}</b>${full === null ? "" : ` / ${plain(full)}`}</span>`;
  const [size, filled] = [markCount(track), Math.floor(value / ticks)];
  /** @param {Button | null} button */
  const step = (button) => (button ? rowButtonView(button, [less, more], send) : nothing);
  /** @param {unknown} beneath @param {unknown} [between] */
  const stepped = (beneath, between = number) =>
    html`${labelView(track, beneath, send)}${step(less)}${between}${step(more)}`;
  switch (shape) {
    case "number":
      return html`${labelView(track, linesView(track.lines), send)}${linkBeside(track)}${step(less)}${number}${step(more)}`;
    case "pips":
      return stepped(pipsView(size, filled));
    case "bar":
      return stepped(barView(low, full ?? 0, value));
    case "clock":
      return stepped(number, clockView(clockFace(size, filled), more, send));
    case "checks":
      return html`${labelView(track, nothing, send)}${checksView(track, send)}`;
    case "strip":
      return html`${stepped(nothing)}${stripView(track, send)}`;
  }
}

/** A tap on the face is one more way to press +. @param {unknown} face @param {Button | null} more @param {Send} send */
function clockView(face, more, send) {
  const advance = () => more && !more.disabled && send(more.action);
  return html`<button type="button" class="row__clock" tabindex="-1" aria-hidden="true" @click=${advance}>${face}</button>`;
}

/** A few boxes, each a checkbox, in the place of − and +. @param {Track} track @param {Send} send */
function checksView(track, send) {
  const boxes = boxesOf(track).map(({ filled, action }, place, all) => {
    const name = _("{name}: {place} of {total}", { name: track.name, place: place + 1, total: all.length });
    /** @type {Button} */
    const button = {
      label: "",
      name,
      action,
      style: "check",
      pressed: filled === 1,
      disabled: false,
      whose: track.whose,
    };
    return buttonView(button, send, { className: filled ? "box is-filled" : "box" });
  });
  return html`<div class="boxes">${boxes}</div>`;
}

/** Many boxes, which are a shortcut for a finger. A keyboard or a screen reader has − and +. @param {Track} track @param {Send} send */
function stripView(track, send) {
  const boxes = boxesOf(track);
  const across = Math.ceil(boxes.length / Math.ceil(boxes.length / BOXES_ACROSS));
  const views = boxes.map(
    ({ filled, action }) =>
      html`<span class="box ${filled === 1 ? "is-filled" : ""}" style="--filled: ${100 * filled}%" @click=${() => send(action)}></span>`,
  );
  return html`<button type="button" class="boxes boxes--strip" style="--across: ${across}" tabindex="-1" aria-hidden="true">${views}</button>`;
}

/** How full each box is, from 0 to 1. A tap fills up to it, or empties it if it is the last full one. @param {Track} track */
function boxesOf(track) {
  const { value, full, set, low = 0, ticks = 1 } = track;
  return Array.from({ length: markCount(track) }, (_, place) => {
    const [from, to] = [place * ticks, Math.min((place + 1) * ticks, full ?? 0)];
    const action = /** @type {Action} */ ({ ...set, to: Math.max(low, value === to ? from : to) });
    return { filled: Math.min(1, Math.max(0, (value - from) / (to - from))), action };
  });
}
