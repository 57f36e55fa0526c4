// What lies over the rack while a screen changes hands. It lifts only when it is held down, which no
// tap can do, however it is timed and wherever it lands.

import { add, make } from "./dom.js";
import { isWithoutAPointer, SLOP_PIXELS } from "./drag.js";

/** @import { Action, Button } from "./types" */

const HOLD_MILLISECONDS = 600;

export class CoverView {
  element = make("button", "cover");
  #label = add(this.element, "span", "cover-label");
  /** @type {Action | undefined} */
  #action;
  #timer = 0;

  /** @param {(action: Action) => void} act */
  constructor(act) {
    const cover = this.element;
    const lift = () => this.#action && act(this.#action);
    let pressed = { x: 0, y: 0 };
    cover.type = "button";
    cover.style.setProperty("--hold", `${HOLD_MILLISECONDS}ms`);
    cover.addEventListener("pointerdown", (event) => {
      this.#letGo();
      pressed = { x: event.clientX, y: event.clientY };
      cover.toggleAttribute("data-held", true);
      this.#timer = window.setTimeout(lift, HOLD_MILLISECONDS);
    });
    cover.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - pressed.x, clientY - pressed.y) > 2 * SLOP_PIXELS) this.#letGo();
    });
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      cover.addEventListener(end, () => this.#letGo());
    }
    // A key or a screen reader has had to come here on purpose, since the cover never takes the focus.
    cover.addEventListener("click", (event) => isWithoutAPointer(event) && lift());
    cover.addEventListener("mousedown", (event) => event.preventDefault());
    cover.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {Button | null} cover */
  show(cover) {
    this.#letGo();
    this.#action = cover?.action;
    this.element.hidden = !cover;
    this.#label.textContent = cover?.label ?? "";
  }

  #letGo() {
    clearTimeout(this.#timer);
    this.element.removeAttribute("data-held");
  }
}
