// Shows the table's screens, and sends back what is clicked. It knows nothing of any game.

/** @import { Action, Button, Panel, Score, Screen, Size } from "./types" */

// Systems count two clicks as a double click for up to half a second.
const GUARD_MILLISECONDS = 500;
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
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} name
 */
function add(parent, tag, name, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.className = `sobremesa-${name}`;
  child.textContent = text;
  return child;
}

/** What is already there stays, so that a screen reader says only what is new.
 * @param {Element} parent @param {string[]} lines */
function showLines(parent, lines) {
  const shown = [...parent.children];
  const changed = shown.findIndex((child, index) => child.textContent !== lines[index]);
  for (const child of changed < 0 ? [] : shown.slice(changed)) child.remove();
  for (const line of lines.slice(parent.childElementCount)) add(parent, "div", "line", line);
}

/** @param {Element} element @param {string} text */
function showText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} parent @param {Score | null} score */
function showScore(parent, score) {
  parent.replaceChildren();
  if (!score) return;
  add(parent, "div", "score-title", `${score.hand} · ${score.title}`);
  for (const side of score.sides) {
    const box = add(parent, "div", "side");
    box.dataset.won = String(side.has_won);
    const name = add(box, "span", "side-name", side.name);
    if (side.to_come) add(name, "b", "side-bonus", side.to_come);
    add(box, "span", "side-points", String(side.points));
  }
}

/** @param {Element} parent @param {Panel | null} panel */
function showPanel(parent, panel) {
  parent.replaceChildren();
  if (!panel) return;
  add(parent, "div", "panel-title", panel.title);
  showLines(add(parent, "div", "panel-lines"), panel.lines);
  if (panel.rows.length === 0) return;
  const grid = add(parent, "table", "grid");
  const header = grid.createTHead().insertRow();
  for (const title of panel.header) add(header, "th", "cell", title).scope = "col";
  const body = grid.createTBody();
  for (const [title, ...cells] of panel.rows) {
    const row = body.insertRow();
    add(row, "th", "cell", title).scope = "row";
    for (const cell of cells) add(row, "td", "cell", cell);
  }
}

/** @param {Element} parent @param {Button[]} buttons @param {boolean} isSettled */
function showButtons(parent, buttons, isSettled) {
  parent.replaceChildren();
  for (const { label, action, is_enabled: isEnabled, is_main: isMain } of buttons) {
    const button = add(parent, "button", "button", label);
    button.type = "button";
    button.dataset.action = JSON.stringify(action);
    button.dataset.main = String(isMain);
    button.setAttribute("aria-disabled", String(!(isEnabled && isSettled)));
  }
}

/** Moves each part of a picture along the route that it names.
 * @param {Element} picture @param {number} pace */
function animate(picture, pace) {
  for (const part of picture.querySelectorAll("[data-route]")) {
    const offsets = (part.getAttribute("data-route") ?? "").split(" ");
    const keyframes = offsets.map((xy) => ({
      transform: `translate(${xy.replace(",", "px,")}px)`,
    }));
    const duration = Number(part.getAttribute("data-milliseconds")) * pace;
    part.animate(keyframes, { duration, easing: offsets.length > 2 ? "linear" : "ease-out" });
  }
}

export class TableView {
  /** @type {Screen | undefined} */
  #screen;
  /** The step that the slider has gone on to while an answer was awaited. @type {number | undefined} */
  #wantedStep;
  #isWaiting = false;
  #guard = 0;
  #timer = 0;
  #send;
  #sizes;
  #parts;
  #height;
  /** @type {Size | undefined} */
  #reported;
  /** Pauses last this many times as long as the table asks. */
  pace = 1;

  /**
   * @param {HTMLElement} parent
   * @param {(action: Action, serial: number) => void} send
   * @param {(picture: HTMLElement) => number} [height] The height that the picture should keep to.
   */
  constructor(parent, send, height) {
    this.#send = send;
    this.#height = height;
    this.root = parent.appendChild(document.createElement("div"));
    this.root.className = "sobremesa";
    this.root.tabIndex = -1;
    const warning = add(this.root, "div", "warning");
    const score = add(this.root, "div", "score");
    const picture = add(this.root, "div", "picture");
    const buttons = add(this.root, "div", "buttons");
    const messages = add(this.root, "div", "messages");
    const history = add(this.root, "div", "history");
    this.#parts = {
      warning,
      score,
      picture,
      buttons,
      status: add(messages, "div", "status"),
      note: add(messages, "div", "note"),
      summary: add(messages, "div", "summary"),
      panel: add(messages, "div", "panel"),
      news: add(messages, "div", "news"),
      history,
      stepBack: add(history, "button", "step", "‹"),
      slider: add(history, "input", "slider"),
      stepOn: add(history, "button", "step", "›"),
      position: add(history, "span", "position"),
    };
    const { slider, stepBack, stepOn } = this.#parts;
    stepBack.addEventListener("click", () => this.#step(-1));
    stepOn.addEventListener("click", () => this.#step(1));
    slider.type = "range";
    warning.setAttribute("role", "alert");
    messages.setAttribute("aria-live", "polite");
    this.root.addEventListener("click", (event) => this.#activate(event));
    this.root.addEventListener("keydown", (event) => this.#press(event));
    slider.addEventListener("input", () => this.#look(slider.valueAsNumber));
    this.#sizes = new ResizeObserver(() => this.reportSize());
    this.#sizes.observe(picture);
  }

  /** @param {Screen} screen */
  show(screen) {
    const before = this.#screen;
    this.#screen = screen;
    this.root.lang = screen.language;
    clearTimeout(this.#timer);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#showFrame(screen, isStill ? screen.frames.length - 1 : 0, isStill);
    if (screen.serial === before?.serial) return;
    this.#isWaiting = false;
    // The first screen follows no click on the table.
    this.#setGuard(screen.is_guarded && before !== undefined);
    const wanted = this.#wantedStep;
    this.#wantedStep = undefined;
    if (wanted !== undefined) this.#look(wanted);
  }

  /** Says that the table cannot be used and why, or with no words, that it can. */
  warn(words = "") {
    this.#parts.warning.textContent = words;
    this.root.dataset.offline = String(Boolean(words));
  }

  close() {
    clearTimeout(this.#timer);
    this.#sizes.disconnect();
  }

  /** While it is up, clicks are ignored. @param {boolean} isUp */
  #setGuard(isUp) {
    clearTimeout(this.#guard);
    this.root.dataset.guarded = String(isUp);
    if (isUp) this.#guard = window.setTimeout(() => this.#setGuard(false), GUARD_MILLISECONDS);
  }

  /** @param {Screen} screen @param {number} index @param {boolean} isStill */
  #showFrame(screen, index, isStill) {
    const { picture, buttons, news, score } = this.#parts;
    const frame = screen.frames[index];
    const isLast = index === screen.frames.length - 1;
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    // The markup is the core's own, which escapes every name.
    picture.innerHTML = frame.picture;
    if (!isStill) animate(picture, this.pace);
    showLines(news, frame.news);
    // Until the last frame, the score and the status would give the ending away.
    if (isLast || !score.hasChildNodes()) showScore(score, screen.score);
    showButtons(buttons, screen.buttons, isLast);
    this.#showStanding(screen, isLast);
    if (focused) this.#keepFocus(focused, screen.is_waiting);
    if (isLast && !screen.is_waiting) return;
    const goOn = () => (isLast ? this.#act("go_on") : this.#showFrame(screen, index + 1, isStill));
    this.#timer = window.setTimeout(goOn, frame.milliseconds * this.pace);
  }

  /** @param {Screen} screen @param {boolean} isSettled */
  #showStanding(screen, isSettled) {
    const { status, note, summary, panel, history, slider, stepBack, stepOn, position } =
      this.#parts;
    const { label = "", step_labels: stepLabels = [], step = 0, steps = 0 } = screen.history ?? {};
    showText(status, isSettled ? screen.status : "…");
    showText(note, isSettled ? screen.note : "");
    showLines(summary, isSettled ? screen.summary : []);
    showPanel(panel, isSettled ? screen.panel : null);
    history.style.display = screen.history ? "" : "none";
    slider.setAttribute("aria-label", label);
    stepBack.setAttribute("aria-label", stepLabels[0] ?? "");
    stepOn.setAttribute("aria-label", stepLabels[1] ?? "");
    slider.max = String(steps);
    slider.valueAsNumber = step;
    position.textContent = `${step} / ${steps}`;
    this.root.dataset.past = String(step < steps);
    this.root.dataset.serial = isSettled && !screen.is_waiting ? String(screen.serial) : "";
  }

  /** Gives the focus to what replaced the element that had it. @param {Element} before
   * @param {boolean} isWaiting Then only Undo is on offer, which a second press must not reach. */
  #keepFocus(before, isWaiting) {
    if (before.isConnected && before !== this.root) return;
    const enabled = this.root.querySelectorAll("[data-action]:not([aria-disabled='true'])");
    const choices = isWaiting ? [] : [...enabled];
    const action = before.getAttribute("data-action");
    const next =
      choices.find((choice) => choice.getAttribute("data-action") === action) ?? choices[0];
    const canFocus = next instanceof HTMLElement || next instanceof SVGElement;
    (canFocus ? next : this.root).focus({ preventScroll: true });
  }

  /** @param {Action} action */
  #act(action) {
    this.#isWaiting = true;
    this.#send(action, this.#screen?.serial ?? 0);
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  #activate(event) {
    const target = event.target instanceof Element && event.target.closest("[data-action]");
    if (!target || target.getAttribute("aria-disabled") === "true") return;
    // A key is deliberate, and its click has a detail of 0.
    const isTooSoon = event.detail > 0 && this.root.dataset.guarded === "true";
    if (isTooSoon || (event.detail > 1 && this.#screen?.is_guarded)) return;
    this.#act(JSON.parse(target.getAttribute("data-action") ?? ""));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { slider } = this.#parts;
    const steps = STEPS_BY_KEY[event.key];
    const activates = event.key === "Enter" || event.key === " ";
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target === slider && steps !== undefined) {
      // A page around us, such as a notebook, may take these keys from the slider.
      this.#step(steps);
    } else if (
      activates &&
      event.target instanceof Element &&
      event.target.matches("[data-action]")
    ) {
      if (!event.repeat) this.#activate(event);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {number} steps */
  #step(steps) {
    const { slider } = this.#parts;
    this.#look(Math.min(Math.max(slider.valueAsNumber + steps, 0), Number(slider.max)));
  }

  /** Only one request is in flight; a drag catches up when its answer comes. @param {number} step */
  #look(step) {
    this.#parts.slider.valueAsNumber = step;
    if (this.#isWaiting) this.#wantedStep = step;
    else this.#act({ look: step });
  }

  /** Tells the viewer the picture's size, if it does not know it. */
  reportSize() {
    const { picture } = this.#parts;
    const width = Math.floor(picture.getBoundingClientRect().width);
    const height = this.#height ? Math.max(Math.floor(this.#height(picture)), 0) : null;
    const sizes = [this.#screen?.size, this.#reported];
    const isKnown = sizes.some((size) => size?.width === width && size.height === height);
    this.#reported = { width, height };
    if (width > 0 && !isKnown) this.#send({ resize: this.#reported }, this.#screen?.serial ?? 0);
  }
}
