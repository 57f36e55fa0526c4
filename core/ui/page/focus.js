// Where the keyboard goes when what it was on is gone, or has nothing more to do.

/** In order of preference. The cover is not among them, so that a second key cannot lift it. */
const NEXT_STEPS = [
  ".sobremesa-end[data-action]",
  ".sobremesa-tile[data-action]",
  "[data-main='true'][aria-disabled='false']",
  ".sobremesa-button[aria-disabled='false']",
];

/** @param {Element | null} element @returns {element is HTMLElement} */
function isInSight(element) {
  return element instanceof HTMLElement && element.getClientRects().length > 0;
}

/** @param {HTMLElement} root @param {Element | null} before What had the focus before the change.
 * @param {boolean} isSettled Until then a second press could reach something that was not meant. */
export function keepFocus(root, before, isSettled) {
  if (!root.contains(before) && before?.isConnected !== false) return;
  if (before === root && !isSettled) return;
  const isSpent = before === root || before?.matches(".sobremesa-tile[aria-pressed='true']");
  const hasAnEndToChoose = root.querySelector(NEXT_STEPS[0]) !== null;
  const isFocusable = isInSight(before) && before.matches("button, input, summary, [tabindex]");
  if (isFocusable && !(isSpent && (before === root || hasAnEndToChoose))) return;
  const steps = isSettled ? NEXT_STEPS.flatMap((it) => [...root.querySelectorAll(it)]) : [];
  (steps.find(isInSight) ?? root).focus({ preventScroll: true });
}
