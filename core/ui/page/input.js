// Clicks and keys on whatever offers an action, and the guard against a second tap.

/** @import { Action } from "./types" */
/** @import { Overlay } from "./overlays.js" */

// Systems count two clicks as a double click for up to half a second.
const GUARD_MILLISECONDS = 500;
const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;
const MAIN_BUTTON = ".sobremesa-button[data-main='true']";
const BACK_BUTTON = ".sobremesa-button[data-action='\"back\"']";

export class Input {
  #root;
  #act;
  #overlays;
  #timer = 0;
  #refusesDoubleClicks = false;
  /** @type {{ timeStamp: number, x: number, y: number, asking?: string }} */
  #lastTap = { timeStamp: -Infinity, x: 0, y: 0 };

  /** @param {HTMLElement} root @param {Overlay[]} overlays The topmost first.
   * @param {(action: Action) => void} act */
  constructor(root, overlays, act) {
    this.#root = root;
    this.#act = act;
    this.#overlays = overlays;
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Once it is up, taps are ignored for a moment. @param {boolean} isUp */
  guard(isUp) {
    clearTimeout(this.#timer);
    this.#refusesDoubleClicks = isUp;
    this.#root.dataset.guarded = String(isUp);
    this.#timer = window.setTimeout(() => {
      this.#root.dataset.guarded = "false";
    }, GUARD_MILLISECONDS);
  }

  /** Tells whether the action was sent. A key or a drag is deliberate, and has no clicks.
   * @param {Action} action @param {number} clicks */
  tap(action, clicks) {
    if (this.#isTooSoon(clicks)) return false;
    this.#act(action);
    return true;
  }

  /** @param {number} clicks */
  #isTooSoon(clicks) {
    const isGuarded = clicks > 0 && this.#root.dataset.guarded === "true";
    return isGuarded || (clicks > 1 && this.#refusesDoubleClicks);
  }

  /** Whether a double tap has opened or closed a keypad, and its second half has met another key.
   * @param {MouseEvent} event */
  #fallsThrough({ detail, timeStamp, clientX: x, clientY: y }) {
    const [last, asking] = [this.#lastTap, this.#root.dataset.asking];
    this.#lastTap = { timeStamp, x, y, asking };
    const isAgain = timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS;
    const isInPlace = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    return detail > 0 && isAgain && isInPlace && asking !== last.asking;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = event.target instanceof Element && event.target.closest("[data-action]");
    // At a keypad, the tap before may be about to enable it. The core takes taps in order, and knows.
    const mayBeEnabled = this.#root.querySelector(".sobremesa-keypad") !== null;
    if (!target || (target.getAttribute("aria-disabled") === "true" && !mayBeEnabled)) return;
    if (this.#fallsThrough(event)) return;
    this.tap(JSON.parse(target.getAttribute("data-action") ?? ""), event.detail);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isAnEnd = target.matches(".sobremesa-end");
    const ends = [...this.#root.querySelectorAll(".sobremesa-end[data-action]")];
    const otherEnd = ends[(ends.indexOf(target) + 1) % ends.length];
    const picked = this.#root.querySelector(".sobremesa-tile[aria-pressed='true'][data-raised]");
    const open = this.#overlays.find((overlay) => overlay.isOpen);
    const leadsToTheTiles = ["ArrowLeft", "ArrowRight"].includes(key) && !target.matches("input");
    const firstTile = this.#root.querySelector(".sobremesa-tile[data-action]");
    const typed = this.#root.querySelector(`[data-shortcut="${CSS.escape(key)}"]`);
    const [main, back] = [MAIN_BUTTON, BACK_BUTTON].map((it) => this.#root.querySelector(it));
    if (typed instanceof HTMLElement) {
      typed.click();
      // Enter then ends the number.
      if (main instanceof HTMLElement) main.focus();
    } else if ((key === "Enter" || key === " ") && (isAnEnd || target.matches("button"))) {
      if (!event.repeat) target.click();
    } else if (key.startsWith("Arrow") && isAnEnd && otherEnd instanceof HTMLElement) {
      otherEnd.focus();
    } else if (leadsToTheTiles && firstTile instanceof HTMLElement) {
      firstTile.focus();
    } else if (key === "Escape" && open) {
      open.closer.click();
    } else if (key === "Escape" && picked instanceof HTMLElement) {
      picked.focus();
      picked.click();
    } else if (
      key === "Escape" &&
      this.#root.dataset.asking === "true" &&
      back instanceof HTMLElement
    ) {
      back.click();
    } else {
      return;
    }
    // A notebook has its own uses for these keys.
    event.preventDefault();
    event.stopPropagation();
  }
}
