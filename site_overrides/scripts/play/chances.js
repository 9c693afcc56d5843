// A roll's odds, small enough for the tray.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { plain } from "../roller/numbers.js";
import { meterView } from "../roller/odds.js";

/** @import {Chances} from "../roller/answers.js" */

/** The one number that matters most. @param {Chances} odds */
export function headlineOf({ favorable, mean }) {
  return favorable?.percent ?? (mean === null ? "" : _("avg {mean}", { mean: plain(mean) }));
}

/** @param {Chances} odds */
export function chancesView(odds) {
  const possible = odds.outcomes.filter(({ chance }) => chance > 0);
  if (!possible.length) return nothing;
  return html`<div class="outlook" role="group" aria-label=${_("Odds")}>
    ${meterView(odds)}
    ${possible.map(
      ({ label, tone, percent }) =>
        html`<span class="tone-${tone}"><span class="swatch"></span>${label} <b>${percent}</b></span>`,
    )}
  </div>`;
}
