// A linked entry or rule, shown in place: beside the link for a mouse or the keyboard, as a bottom sheet for a finger.

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { html, render } from "lit-html";
import { closest } from "./events.js";
import { loadFragment } from "./fragments.js";
import { _ } from "./language.js";
import { navigate } from "./navigation.js";
import { offerRetry, showWait } from "./network.js";
import { markPinned } from "./pins.js";

const LINGER_MS = 300;

const panel = Object.assign(document.createElement("div"), { className: "preview md-typeset", popover: "auto" });
Object.assign(panel, { role: "dialog", ariaLabel: _("Preview"), tabIndex: -1 });
document.body.append(panel);
/** @type {HTMLAnchorElement | undefined} */
let wanted;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let closing;

panel.addEventListener("pointerenter", () => clearTimeout(closing));
panel.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && closeSoon());
panel.addEventListener("click", (event) => {
  if (closest(event, "a:not(.ref), [data-draw]")) panel.hidePopover();
});
addEventListener("popstate", close);

/** @param {HTMLAnchorElement} link @param {{beside: boolean}} how */
export async function showPreview(link, { beside }) {
  wanted = link;
  clearTimeout(closing);
  const href = link.href;
  const loading = loadFragment(href);
  const fragment = await (beside ? loading : showWait(loading)).catch(() => undefined);
  if (wanted !== link || !link.isConnected || (beside && !link.matches(":hover, :focus-visible"))) return;
  if (fragment === undefined) return beside || offerRetry(() => showPreview(link, { beside }));
  if (!fragment) return beside || navigate(href);

  markPinned(fragment);
  render(
    html`<div class="preview__body" tabindex="0">${fragment}</div>
      <div class="preview__foot">
        <a class="button" href=${href}>${_("Open")}</a>
        <button class="icon-button icon-close" aria-label=${_("Close the preview")} @click=${close}></button>
      </div>`,
    panel,
  );
  panel.classList.toggle("preview--beside", beside);
  panel.style.translate = "";
  if (!isOpen()) panel.showPopover();
  panel.firstElementChild?.scrollTo(0, 0);
  fragment.querySelector(".is-target")?.scrollIntoView({ block: "nearest" });
  if (!beside) return panel.focus();

  link.addEventListener("pointerleave", closeSoon, { once: true });
  link.addEventListener("blur", () => panel.matches(":hover") || close(), { once: true });
  const middleware = [offset(6), flip({ padding: 8 }), shift({ padding: 8, crossAxis: true })];
  const { x, y } = await computePosition(link, panel, { strategy: "fixed", placement: "bottom-start", middleware });
  panel.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

function closeSoon() {
  closing = setTimeout(close, LINGER_MS);
}

export function close() {
  wanted = undefined;
  if (isOpen()) panel.hidePopover();
}

function isOpen() {
  return panel.matches(":popover-open");
}
