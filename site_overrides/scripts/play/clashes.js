// Two copies of one sheet: shows how they differ and which is newer, and asks which to keep.

import { html, nothing } from "lit-html";
import { choose } from "./dialogs.js";
import { changedAt } from "./sheet-store.js";

/** @import {Session} from "./session.js" */
/** @typedef {{store: import("./sheet-store.js").SheetStore, arrival: import("./answers.js").Arrival}} Clash */

export const [REPLACE, SKIP, KEEP_BOTH, NEWER] = ["Replace mine", "Skip", "Keep both", "Keep the newer of each"];
const MOST_SHEETS = 20;
const MOST_DIFFERENCES = 8;
const MOMENT = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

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
    ${unlisted > 0 ? html`<p>And ${unlisted} more.</p>` : nothing}
    <p class="clash__aside">A sheet that you replace goes to Recently deleted.</p>`;
  return choose(leaving, "Already here", content, [...labels], Boolean(lead));
}

/** @param {Clash} clash */
function clashView(clash) {
  const { store, arrival } = clash;
  const mine = store.record(arrival.id);
  const verdicts = { [REPLACE]: "The other copy is newer.", [SKIP]: "Yours is newer." };
  const verdict = mine
    ? (verdicts[newerOf(clash)] ?? "There is no telling which is newer.")
    : "Yours cannot be opened.";
  const scenes = store.scenesOf(arrival.id).map(({ title }) => `“${title}”`);
  const seated = `Yours is seated in ${scenes.join(", ")}, and stays there unless you replace it.`;
  const rows = [
    ["Changed", momentOf(mine && changedAt(mine)), momentOf(arrival.record.changed)],
    ...arrival.differences,
  ];
  const unlisted = arrival.differences.length - MOST_DIFFERENCES;
  return html`<section class="clash" aria-label=${arrival.record.title}>
    <p><b>${arrival.record.title}.</b> ${verdict} ${scenes.length ? seated : nothing}
      ${arrival.is_member ? "The other is in the scene that you are importing, which shows yours if you skip." : nothing}</p>
    <table>
      <tr><td></td><th scope="col">Yours</th><th scope="col">The other</th></tr>
      ${rows.slice(0, MOST_DIFFERENCES + 1).map(([name, ...copies]) => html`<tr><th scope="row">${name}</th>${copies.map((text) => html`<td>${text}</td>`)}</tr>`)}
    </table>
    ${unlisted > 0 ? html`<p class="clash__aside">And ${unlisted} more.</p>` : nothing}
    ${mine && !arrival.differences.length ? html`<p class="clash__aside">They differ only in what a printed sheet leaves out.</p>` : nothing}
  </section>`;
}

/** @param {number | null | undefined} time */
function momentOf(time) {
  return time && !Number.isNaN(new Date(time).getTime()) ? MOMENT.format(time) : "Not known";
}
