// Asks the core for one batch of fights after another, showing the chances as they settle.

import { html, nothing } from "lit-html";
import { call } from "../engine/client.js";
import { _ } from "../language.js";
import { barView } from "../roller/odds.js";
import { refusalView } from "../roller/trouble.js";
import { gather } from "./acting.js";
import { command } from "./buttons.js";

/** @import {Estimate, Refusal, View} from "./answers.js" */
/** @import {Session} from "./session.js" */
/** @typedef {{running: boolean, report: Estimate | null, refusal: Refusal | null}} Run */

/** An estimate belongs to the view that it was made for, so any change to the scene puts it away. @type {WeakMap<View, Run>} */
const runs = new WeakMap();

/** @param {string} label @param {Session} session */
export function estimateView(label, session) {
  const run = session.view && runs.get(session.view);
  const cancel = () => {
    if (run) run.running = false;
    session.draw();
  };
  const { report, running, refusal } = run ?? {};
  return html`<div class="estimate">
    <div class="buttons">${command(running ? _("Cancel") : label, running ? cancel : () => start(session))}</div>
    ${running ? html`<progress aria-label=${_("Fights played")} max=${report?.of ?? 1} value=${report?.played ?? 0}></progress>` : nothing}
    ${refusal ? refusalView(refusal) : nothing}
    <div role="status" aria-label=${_("Estimate")} aria-busy=${Boolean(running)}>${report ? reportView(report, !running) : nothing}</div>
    ${report ? html`<details class="fold" open><summary>${_("Assumptions")}</summary>${report.assumptions.map((line) => html`<p>${line}</p>`)}</details>` : nothing}
  </div>`;
}

/** @param {Session} session */
async function start(session) {
  const { view } = session;
  if (!view) return;
  /** @type {Run} */
  const run = { running: true, report: null, refusal: null };
  runs.set(view, run);
  try {
    const { request } = gather(session.store, session.id);
    while (run.running && session.view === view && !session.leaving.aborted) {
      session.draw();
      /** @type {Estimate} */
      const report = await call({ op: "estimate", ...request, tally: run.report?.tally });
      if (run.running) Object.assign(run, { report, running: report.played < report.of });
    }
  } catch (error) {
    Object.assign(run, { running: false, refusal: error });
  }
  session.draw();
}

/** @param {Estimate} report @param {boolean} stopped */
function reportView({ sides, falls, summary, played, of }, stopped) {
  const rows = [...sides, ...falls.map((fall) => ({ ...fall, label: _("{name} falls", { name: fall.label }) }))];
  return html`<table class="odds">
      ${rows.map(
        ({ label, percent, chance }, place) => html`<tr class=${place < sides.length ? "estimate__side" : "tone-bad"}>
          <th scope="row">${label}</th><td><div class="odds__cell">${percent}${barView(chance)}</div></td>
        </tr>`,
      )}
    </table>
    <p>${stopped && played < of ? _("Stopped early.") : ""} ${summary}</p>`;
}
