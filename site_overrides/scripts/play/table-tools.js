// For any table: the X-Card, and a screen that stays on.

import { html } from "lit-html";
import { _ } from "../language.js";
import { toast } from "../toast.js";
import { command } from "./buttons.js";
import { openDialog } from "./dialogs.js";

/** @import {Session} from "./session.js" */

let wantsAwake = false;
/** @type {WakeLockSentinel | null} */
let lock = null;

/** @param {Session} session @param {() => void} [onChange] */
export function tableTools(session, onChange = session.draw) {
  const toggle = async () => {
    await keepAwake(!wantsAwake);
    onChange();
  };
  return html`${command(_("X-Card"), () => showXCard(session), "button--danger")}
    <button type="button" class="button" aria-pressed=${wantsAwake} @click=${toggle}>${_("Keep screen awake")}</button>`;
}

/** The browser drops the lock whenever the page is hidden. @param {AbortSignal} leaving */
export function watchWakeLock(leaving) {
  document.addEventListener("visibilitychange", () => document.hidden || keepAwake(wantsAwake), { signal: leaving });
  leaving.addEventListener("abort", () => lock?.release());
  keepAwake(wantsAwake);
}

/** @param {boolean} wanted */
async function keepAwake(wanted) {
  wantsAwake = wanted;
  await lock?.release();
  try {
    lock = wanted ? await navigator.wakeLock.request("screen") : null;
  } catch {
    wantsAwake = false;
    toast(_("The browser will not keep the screen on. That needs HTTPS, and no battery saver."));
  }
}

/** @param {Session} session */
function showXCard({ leaving }) {
  const dialog = openDialog(leaving, undefined, "x-card");
  dialog.show(
    _("X-Card"),
    html`<b class="x-card__mark" aria-hidden="true">✕</b>
      <p>${_("Stop here. We leave that out and take the scene another way. Nobody has to say why.")}</p>
      ${command(_("Carry on"), dialog.close)}`,
  );
}
