// Two copies of one sheet: shows how they differ and which is newer, and asks which to keep.

import { html, nothing } from "lit-html";
import { _, formatDate, formatList } from "../language.js";
import { choose } from "./dialogs.js";
import { changedAt } from "./sheet-store.js";

/** @import {Session} from "./session.js" */
/** @typedef {{store: import("./sheet-store.js").SheetStore, arrival: import("./answers.js").Arrival}} Clash */

export const [REPLACE, SKIP, KEEP_BOTH, NEWER] = [
  _("Replace mine"),
  _("Skip"),
  _("Keep both"),
  _("Keep the newer of each"),
];
const MOST_SHEETS = 20;
const MOST_DIFFERENCES = 8;

/** The choice that keeps the newer copy, or both if their ages are unknown. @param {Clash} clash */
export function newerOf({ store, arrival }) {
  const mine = store.record(arrival.id);
  const { changed } = arrival.record;
  if (!changed || !mine || changed === changedAt(mine)) return KEEP_BOTH;
  return changed > changedAt(mine) ? REPLACE : SKIP;
}

/** @param {Session} session @param {Clash[]} clashes */
export function askAboutClashes({ leaving }, clashes, { mayKeepBoth = true } = {}) {
  const advised = [...new Set(clashes.map(newerOf))];
  const lead = advised.length > 1 ? NEWER : advised.find((choice) => choice !== KEEP_BOTH);
  const labels = new Set([lead ?? REPLACE, REPLACE, SKIP, ...(mayKeepBoth ? [KEEP_BOTH] : [])]);
  const unlisted = clashes.length - MOST_SHEETS;
  const content = html`${clashes.slice(0, MOST_SHEETS).map(clashView)}
    ${unlisted > 0 ? html`<p>${_("And {count} more.", { count: unlisted })}</p>` : nothing}
    <p class="clash__aside">${_("A sheet that you replace goes to Recently deleted.")}</p>`;
  return choose(leaving, _("Already here"), content, [...labels], Boolean(lead));
}

/** @param {Clash} clash */
function clashView(clash) {
  const { store, arrival } = clash;
  const mine = store.record(arrival.id);
  const verdicts = { [REPLACE]: _("The other copy is newer."), [SKIP]: _("Yours is newer.") };
  const verdict = mine
    ? (verdicts[newerOf(clash)] ?? _("There is no telling which is newer."))
    : _("Yours cannot be opened.");
  const scenes = store.scenesOf(arrival.id).map(({ title }) => _("“{name}”", { name: title }));
  const seated = _("Yours is seated in {scenes}, and stays there unless you replace it.", {
    scenes: formatList(scenes),
  });
  const rows = [
    [_("Changed"), momentOf(mine && changedAt(mine)), momentOf(arrival.record.changed)],
    ...arrival.differences,
  ];
  const unlisted = arrival.differences.length - MOST_DIFFERENCES;
  return html`<section class="clash" aria-label=${arrival.record.title}>
    <p><b>${arrival.record.title}.</b> ${verdict} ${scenes.length ? seated : nothing}
      ${arrival.is_member ? _("The other is in the scene that you are importing, which shows yours if you skip.") : nothing}</p>
    <table>
      <tr><td></td><th scope="col">${_("Yours")}</th><th scope="col">${_("The other")}</th></tr>
      ${rows.slice(0, MOST_DIFFERENCES + 1).map(([name, ...copies]) => html`<tr><th scope="row">${name}</th>${copies.map((text) => html`<td>${text}</td>`)}</tr>`)}
    </table>
    ${unlisted > 0 ? html`<p class="clash__aside">${_("And {count} more.", { count: unlisted })}</p>` : nothing}
    ${mine && !arrival.differences.length ? html`<p class="clash__aside">${_("They differ only in what a printed sheet leaves out.")}</p>` : nothing}
  </section>`;
}

/** @param {number | null | undefined} time */
function momentOf(time) {
  return time && !Number.isNaN(new Date(time).getTime())
    ? formatDate(time, { dateStyle: "medium", timeStyle: "short" })
    : _("Not known");
}
