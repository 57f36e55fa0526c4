// Where the keyboard goes when what it was on is gone, or has nothing more to do.

const END_TO_CHOOSE = ".sobremesa-end[data-action]";
/** In order of preference. The cover is not among them, so that a second key cannot lift it. */
const NEXT_STEPS = [
  END_TO_CHOOSE,
  ".sobremesa-tile[data-action]",
  ".sobremesa-tray .sobremesa-key",
  "[data-main='true'][aria-disabled='false']",
  ".sobremesa-key[aria-disabled='false']",
  ".sobremesa-button[aria-disabled='false']",
];

/** @param {Element} element @returns {element is HTMLElement} */
function canHaveFocus(element) {
  return (
    element.matches("button, input, summary, [tabindex]") && element.getClientRects().length > 0
  );
}

/** Makes a change to the table, and if that had the focus, sees that it still has.
 * @param {HTMLElement} root @param {() => void} change
 * @param {() => boolean} isReady Until then a second press could reach something that was not meant. */
export function keepingFocus(root, change, isReady) {
  const before = root.matches(":focus") ? root : root.querySelector(":focus");
  change();
  if (!before || (before === root && !isReady())) return;
  const wasPickedUp = before.matches("[aria-pressed='true']") && root.querySelector(END_TO_CHOOSE);
  const stays = before === root || wasPickedUp ? [] : [before];
  const steps = isReady() ? NEXT_STEPS.flatMap((it) => [...root.querySelectorAll(it)]) : [];
  ([...stays, ...steps].find(canHaveFocus) ?? root).focus({ preventScroll: true });
}
