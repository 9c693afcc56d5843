// The dialog in which the core asks a question.

import { html, nothing } from "lit-html";
import { _ } from "../language.js";
import { blocksView } from "./blocks.js";
import { command } from "./buttons.js";
import { openDialog } from "./dialogs.js";
import { staysOpen } from "./picker.js";
import { newsView } from "./tray.js";

/** @import {Session} from "./session.js" */

/** Gives a function that opens, redraws or closes the dialog to match the session. @param {Session} session */
export function promptDrawer(session) {
  /** @type {ReturnType<typeof openDialog> | null} */
  let dialog = null;
  return () => {
    const { prompt } = session;
    if (!prompt) {
      dialog?.close();
      dialog = null;
      return;
    }
    const isBuilding = prompt.blocks.some((block) => block.block === "picker" && staysOpen(block));
    const opened = dialog ?? openDialog(session.leaving, () => dialog === opened && session.closePrompt());
    dialog = opened;
    const done = html`<div class="play-dialog__done"><p>${session.shownTab?.total}</p>${command(_("Done"), opened.close, "button--primary")}</div>`;
    opened.show(
      prompt.title,
      html`<div class="part__body">${blocksView(prompt.blocks, session, (action) => session.sendOnce(action))}</div>
        <div class="play-dialog__foot"><div aria-live="polite">${newsView(session)}</div>${isBuilding ? done : nothing}</div>`,
    );
  };
}
