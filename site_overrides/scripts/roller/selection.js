/**
 * Draws, and leaves a field's caret or selection as the player had it. Rewriting its text would move that to the end.
 * @param {HTMLInputElement | null} field
 * @param {() => void} draw
 */
export function keepingSelection(field, draw) {
  if (!field || field !== document.activeElement) return draw();
  const { value, selectionStart, selectionEnd } = field;
  draw();
  if (field.value === value) return;
  const moved = (/** @type {number | null} */ place) => (place === value.length ? field.value.length : place);
  field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
}
