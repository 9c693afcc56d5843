// Links to entries and rules: a hover, a tap or a pause on one with the keyboard previews them. A click or Enter follows.

import { closest } from "./events.js";
import { withModule } from "./network.js";

const HOVER_MS = 250;
const FOCUS_MS = 600;
const IN_PAGE = "a.ref:not(.preview *, dialog *)";

export function watchReferences() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let hover;
  let touched = false;
  /** @type {typeof import("./preview.js") | undefined} */
  let preview;

  const load = async () => (preview = await import("./preview.js"));

  /** @param {HTMLElement} element @param {boolean} beside */
  function show(element, beside) {
    /** @param {typeof import("./preview.js")} module */
    const open = (module) => module.showPreview(/** @type {HTMLAnchorElement} */ (element), { beside });
    // A hover asks for nothing, so it fails in silence.
    return beside ? load().then(open, () => {}) : withModule(load, open);
  }

  window.addEventListener("pointerover", (event) => {
    clearTimeout(hover);
    const link = event.pointerType === "mouse" && closest(event, IN_PAGE);
    if (link) hover = setTimeout(show, HOVER_MS, link, true);
  });
  window.addEventListener("keyup", (event) => {
    clearTimeout(hover);
    const link = event.key === "Tab" && closest(event, IN_PAGE);
    if (link) hover = setTimeout(show, FOCUS_MS, link, true);
  });
  // Safari reports every click as a mouse's, so the press before it is what tells.
  window.addEventListener("pointerdown", (event) => {
    touched = event.pointerType !== "mouse";
  });
  window.addEventListener(
    "click",
    (event) => {
      const link = closest(event, "a.ref:not(dialog *)");
      if (!link) return;
      clearTimeout(hover);
      if (!touched || event.detail === 0) return preview?.close();
      event.preventDefault();
      event.stopPropagation();
      show(link, false);
    },
    { capture: true },
  );
}
