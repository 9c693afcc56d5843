// On a wide screen the roller stands beside the page, which stays in use. Otherwise it opens over the page.

const WIDE = matchMedia("(width >= 1180px)");
// Where in the window the reader is taken to be reading, as a share of its height.
const READING_LINE = 0.3;

/** @param {HTMLDialogElement} dialog */
export function watchDocking(dialog) {
  dialog.addEventListener("close", () => dialog.open || setDocked(dialog, false));
  // A browser closes only a modal dialog by itself.
  dialog.addEventListener("keydown", ({ key }) => key === "Escape" && isDocked(dialog) && dialog.close());
  WIDE.addEventListener("change", () => {
    // A modal one suits any width, but a docked one would leave a narrow window no page.
    if (isDocked(dialog) && !WIDE.matches) dialog.close();
  });
}

/** @param {HTMLDialogElement} dialog */
export function showDockedOrModal(dialog) {
  if (dialog.open) return;
  // Beneath another modal dialog, a docked one would be out of reach.
  const docks = WIDE.matches && !document.querySelector("dialog:modal");
  setDocked(dialog, docks);
  if (docks) dialog.show();
  else dialog.showModal();
}

/** @param {HTMLDialogElement} dialog */
export function isDocked(dialog) {
  return dialog.open && !dialog.matches(":modal");
}

/** The page's lines wrap anew, so it is scrolled to keep the reader's place. @param {HTMLDialogElement} dialog @param {boolean} docked */
function setDocked(dialog, docked) {
  if (dialog.classList.contains("roller--docked") === docked) return;
  const place = placeOfReading();
  const top = place?.getBoundingClientRect().top ?? 0;
  dialog.classList.toggle("roller--docked", docked);
  document.documentElement.toggleAttribute("data-docked", docked);
  if (place && scrollY) scrollBy({ top: place.getBoundingClientRect().top - top, behavior: "instant" });
}

/** The button that was just pressed, or else the first line that is in sight. */
function placeOfReading() {
  const focused = document.activeElement?.closest(".page :is(a, button)");
  const { top = -1 } = focused?.getBoundingClientRect() ?? {};
  if (focused && top >= 0 && top < innerHeight) return focused;
  const page = document.querySelector(".page")?.getBoundingClientRect();
  if (!page) return null;
  for (let y = innerHeight * READING_LINE; y < innerHeight; y += 16) {
    const found = document.elementFromPoint(page.left + page.width / 3, y);
    if (found?.matches(".page *") && found.getBoundingClientRect().top >= 0) return found;
  }
  return null;
}
