// Listeners on the document, which keep working as pages come and go.

/** @type {Element | null} */
let pressed = null;

export function watchPresses() {
  /** @param {Event} event */
  const note = (event) => {
    if (!closest(event, ".toast")) pressed = closest(event, "a, button, label, summary");
  };
  addEventListener("click", note, { capture: true });
}

/** The control that was last pressed, with a finger or a key. A toast's own button does not count. */
export function pressedControl() {
  return pressed;
}

/**
 * @param {string} selector
 * @param {(element: HTMLElement, event: MouseEvent) => void} handler
 */
export function onClick(selector, handler) {
  document.addEventListener("click", (event) => {
    const element = closest(event, selector);
    if (element && isPlainClick(event)) handler(element, event);
  });
}

/** With a key held, the reader wants a new tab or a download. @param {MouseEvent} event */
export function isPlainClick({ metaKey, ctrlKey, shiftKey, altKey }) {
  return !(metaKey || ctrlKey || shiftKey || altKey);
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
