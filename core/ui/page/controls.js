// Rows of buttons, and the slider that looks back.

import { add, addPicture, clamp, isNew, make, setAttribute, setChildren } from "./dom.js";

/** @import { Action, Labels, Slider } from "./types" */

/** Strokes on a square of 24, by the name of a tool or of its action. @type {Record<string, string>} */
const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4",
  moves: "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
  points: "M5 12h14M12 5v14",
  score: "M4 5h16v14H4ZM12 5v14M4 10h16",
  bonuses: "m12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9Z",
  hint: "M9.5 21h5M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8Z",
  tiles_seen: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0ZM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  sort: "M5 19v-5M12 19V9M19 19V4",
  history: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3.5 2.5",
  settings: "M3 7h18M3 17h18M9 4v6M15 14v6",
};
/** @type {Record<string, number | undefined>} */
const STEPS_BY_KEY = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/**
 * A screen's button, or one that the page or its host answers with `run`.
 * @typedef {object} Control
 * @property {string} label
 * @property {boolean} is_enabled
 * @property {boolean} [is_main]
 * @property {Action} [action]
 * @property {string} [name]
 * @property {() => void} [run]
 */

/** That of the action, or of the form that it opens. @param {Action | undefined} action */
function nameOf(action) {
  const named = typeof action === "object" && "open" in action ? action.open : action;
  return typeof named === "object" ? Object.keys(named)[0] : String(named);
}

/** Buttons are kept from one screen to the next, so that the focus and a press stay with them. */
export class ButtonRow {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #kind;

  /** @param {string} name @param {"button" | "tool"} kind */
  constructor(name, kind) {
    this.element = make("div", name);
    this.#kind = kind;
  }

  /** @param {Control[]} controls */
  show(controls) {
    const shown = new Map(controls.map((control) => [control.label, this.#button(control)]));
    setChildren(this.element, [...shown.values()]);
    this.#buttons = shown;
  }

  disable() {
    for (const button of this.#buttons.values()) button.setAttribute("aria-disabled", "true");
  }

  /** @param {Control} control */
  #button({ label, action, name, run, is_enabled: isEnabled, is_main: isMain = false }) {
    const button = this.#buttons.get(label) ?? make("button", this.#kind);
    button.type = "button";
    button.onclick = () => button.getAttribute("aria-disabled") === "false" && run?.();
    button.dataset.main = String(isMain);
    setAttribute(button, "data-name", name);
    setAttribute(button, "data-action", action && JSON.stringify(action));
    setAttribute(button, "aria-disabled", !isEnabled);
    if (!isNew(button, label)) return button;
    const icon = this.#kind === "tool" && ICONS[name ?? nameOf(action)];
    const svg = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
    if (icon) addPicture(button, "icon", svg);
    button.append(label);
    return button;
  }
}

export class HistoryView {
  element = make("div", "history");
  #back = add(this.element, "button", "step", "‹");
  #slider = add(this.element, "input", "slider");
  #on = add(this.element, "button", "step", "›");
  #position = add(this.element, "span", "position");
  #closer = add(this.element, "button", "close", "×");
  #look;

  /** @param {(step: number) => void} look @param {() => void} close */
  constructor(look, close) {
    this.#look = look;
    this.#slider.type = "range";
    this.#back.addEventListener("click", () => this.#step(-1));
    this.#on.addEventListener("click", () => this.#step(1));
    this.#closer.addEventListener("click", close);
    this.#slider.addEventListener("input", () => look(this.#slider.valueAsNumber));
    // A page around us, such as a notebook, may take these keys from the slider.
    this.#slider.addEventListener("keydown", (event) => {
      const steps = STEPS_BY_KEY[event.key];
      if (steps === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.#step(steps);
    });
  }

  /** @param {Slider | null} slider @param {Labels} labels */
  show(slider, labels) {
    const { step = 0, steps = 0 } = slider ?? {};
    this.element.hidden = !slider;
    this.#slider.setAttribute("aria-label", labels.history);
    this.#back.setAttribute("aria-label", labels.step_back);
    this.#on.setAttribute("aria-label", labels.step_on);
    this.#closer.setAttribute("aria-label", labels.close);
    this.#slider.max = String(steps);
    this.#slider.valueAsNumber = step;
    this.#position.textContent = `${step} / ${steps}`;
  }

  focus() {
    this.#slider.focus({ preventScroll: true });
  }

  /** @param {number} steps */
  #step(steps) {
    const step = clamp(this.#slider.valueAsNumber + steps, 0, Number(this.#slider.max));
    this.#slider.valueAsNumber = step;
    this.#look(step);
  }
}
