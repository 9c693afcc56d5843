// An iPhone lays its keyboard over the page, where other phones make the page shorter.

/** Tells the dialog's styles which part of the window the keyboard leaves in sight. @param {HTMLElement} dialog */
export function keepAboveKeyboard(dialog) {
  const sight = /** @type {VisualViewport} */ (visualViewport);
  const fit = () => {
    // Zooming in also leaves less in sight, but then the reader wants to pan over the dialog as it is.
    const covered = sight.scale < 1.01 && sight.height < document.documentElement.clientHeight - 1;
    dialog.classList.toggle("overlay--above-keyboard", covered);
    dialog.style.setProperty("--sight-top", covered ? `${sight.offsetTop}px` : null);
    dialog.style.setProperty("--sight-height", covered ? `${sight.height}px` : null);
    if (covered && dialog.contains(document.activeElement)) {
      document.activeElement?.scrollIntoView({ block: "nearest" });
    }
  };
  for (const change of ["resize", "scroll"]) sight.addEventListener(change, fit);
}
