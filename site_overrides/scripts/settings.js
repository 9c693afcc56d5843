// The settings dialog.

import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { createDialog } from "./dialog.js";
import { _ } from "./language.js";
import { packsOff, switchPack } from "./packs.js";
import { prefer, preferences } from "./preferences.js";
import { games } from "./site.js";
import { onStored } from "./storage.js";
import { toast } from "./toast.js";

const SETTINGS = [
  { name: "theme", label: _("Theme"), options: { auto: _("Automatic"), light: _("Light"), dark: _("Dark") } },
  { name: "units", label: _("Units"), options: { both: _("Both"), imperial: _("Imperial"), metric: _("Metric") } },
];

const dialog = createDialog(_("Settings"), "settings");

for (const name of ["preferences", "packs-off"]) onStored(name, draw);

export function openSettings() {
  draw();
  dialog.showModal();
}

function draw() {
  render(
    html`<header class="overlay__head">
        <h2>${_("Settings")}</h2>
        <button class="icon-button icon-close" aria-label=${_("Close")} @click=${() => dialog.close()}></button>
      </header>
      ${SETTINGS.map(setting)} ${games.filter((game) => game.packs.length).map(packSwitches)}`,
    dialog,
  );
}

/** @param {(typeof SETTINGS)[number]} setting */
function setting({ name, label, options }) {
  const chosen = preferences()[name];
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="segments">
      ${Object.entries(options).map(
        ([value, text]) =>
          html`<label>
            <input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => prefer(name, value)} />${text}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {import("./site.js").Game} game */
function packSwitches(game) {
  return html`<fieldset>
    <legend>${_("Packs for {game}", { game: game.title })}</legend>
    ${game.packs.map(({ id, title }) => {
      const key = `${game.id}/${id}`;
      return html`<label class="pack-switch">
        ${title}
        <input type="checkbox" role="switch" value=${key} .checked=${live(!packsOff().includes(key))} @change=${flip} />
      </label>`;
    })}
  </fieldset>`;
}

/** @param {Event} event */
function flip(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (switchPack(box.value, box.checked)) return;
  box.checked = !box.checked;
  toast(_("The choice was not saved: this browser's storage is full or turned off."));
}
