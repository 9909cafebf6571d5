// Where the keyboard's focus is, and where it goes.

/** Whether a key or a paste is meant for a field or a dialog, and not for the puzzle. */
export const isKeyboardTaken = () =>
  Boolean(document.querySelector("dialog[open]")) ||
  Boolean(document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])"));

/** Moves the focus to the view's main button. */
export function focusView() {
  const primaries = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".view:not([hidden]) .primary"));
  [...primaries].find((each) => each.getClientRects().length > 0)?.focus({ preventScroll: true });
}

/**
 * Redraws, keeping the control in use where it is on the screen. If that control goes, the view gets the focus.
 * @param {() => void} redraw
 */
export function steadily(redraw) {
  const active = document.activeElement;
  const top = active?.getBoundingClientRect().top ?? 0;
  redraw();
  if (!active || active === document.body) return;
  if (active.getClientRects().length > 0) {
    if (active.closest(".setup, .wiring")) scrollBy(0, active.getBoundingClientRect().top - top);
  } else if (document.activeElement === active || document.activeElement === document.body) {
    focusView();
  }
}
