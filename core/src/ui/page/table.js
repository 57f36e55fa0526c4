// Shows the table's screens, and sends back what is clicked. It knows nothing of any game.

/**
 * @typedef {{ picture: string, news: string[], milliseconds: number }} Frame
 * @typedef {{ label: string, action: string, is_enabled: boolean, is_main: boolean }} Button
 * @typedef {{ name: string, points: number, to_come: string, has_won: boolean }} SideScore
 * @typedef {{ hand: string, title: string, sides: SideScore[] }} Score
 * @typedef {{ title: string, lines: string[], header: string[], rows: string[][] }} Panel
 * @typedef {object} Screen
 * @property {number} serial
 * @property {string} language
 * @property {number | null} width
 * @property {Frame[]} frames
 * @property {Score | null} score
 * @property {string} status
 * @property {string[]} summary
 * @property {string} note
 * @property {Panel | null} panel
 * @property {Button[]} buttons
 * @property {{ label: string, step: number, steps: number } | null} history
 * @property {boolean} is_guarded
 */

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

/** @param {Element} parent @param {string[]} lines */
function showLines(parent, lines) {
  parent.replaceChildren();
  for (const line of lines) add(parent, "div", "line", line);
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
    button.dataset.action = action;
    button.dataset.main = String(isMain);
    button.setAttribute("aria-disabled", String(!(isEnabled && isSettled)));
  }
}

/** Moves each part of a picture along the route that it names. @param {Element} picture */
function animate(picture) {
  for (const part of picture.querySelectorAll("[data-route]")) {
    const offsets = (part.getAttribute("data-route") ?? "").split(" ");
    const keyframes = offsets.map((xy) => ({
      transform: `translate(${xy.replace(",", "px,")}px)`,
    }));
    const duration = Number(part.getAttribute("data-milliseconds"));
    part.animate(keyframes, { duration, easing: offsets.length > 2 ? "linear" : "ease-out" });
  }
}

export class TableView {
  /** @type {Screen | undefined} */
  #screen;
  /** The step that the slider has gone on to while an answer was awaited. @type {number | undefined} */
  #wantedStep;
  #isWaiting = false;
  #guardedUntil = 0;
  #timer = 0;
  #send;
  #sizes;
  #parts;

  /** @param {HTMLElement} parent @param {(action: string, serial: number) => void} send */
  constructor(parent, send) {
    this.#send = send;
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
      slider: add(history, "input", "slider"),
      position: add(history, "span", "position"),
    };
    const { slider } = this.#parts;
    slider.type = "range";
    warning.setAttribute("role", "alert");
    messages.setAttribute("aria-live", "polite");
    this.root.addEventListener("click", (event) => this.#activate(event));
    this.root.addEventListener("keydown", (event) => this.#press(event));
    slider.addEventListener("input", () => this.#look(slider.valueAsNumber));
    this.#sizes = new ResizeObserver(() => this.#reportWidth());
    this.#sizes.observe(this.root);
  }

  /** @param {Screen} screen */
  show(screen) {
    const isNew = screen.serial !== this.#screen?.serial;
    this.#screen = screen;
    this.root.lang = screen.language;
    clearTimeout(this.#timer);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#showFrame(screen, isStill ? screen.frames.length - 1 : 0, isStill);
    if (!isNew) return;
    this.#isWaiting = false;
    this.#guardedUntil = screen.is_guarded ? performance.now() + GUARD_MILLISECONDS : 0;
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

  /** @param {Screen} screen @param {number} index @param {boolean} isStill */
  #showFrame(screen, index, isStill) {
    const { picture, buttons, news, score } = this.#parts;
    const frame = screen.frames[index];
    const isLast = index === screen.frames.length - 1;
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    // The markup is the core's own, which escapes every name.
    picture.innerHTML = frame.picture;
    if (!isStill) animate(picture);
    showLines(news, frame.news);
    // Until the last frame, the score and the status would give the ending away.
    if (isLast || !score.hasChildNodes()) showScore(score, screen.score);
    showButtons(buttons, screen.buttons, isLast);
    this.#showStanding(screen, isLast);
    if (focused) this.#keepFocus(focused);
    if (isLast) return;
    this.#timer = setTimeout(() => this.#showFrame(screen, index + 1, isStill), frame.milliseconds);
  }

  /** @param {Screen} screen @param {boolean} isSettled */
  #showStanding(screen, isSettled) {
    const { status, note, summary, panel, history, slider, position } = this.#parts;
    const { label, step, steps } = screen.history ?? { label: "", step: 0, steps: 0 };
    status.textContent = isSettled ? screen.status : "…";
    note.textContent = isSettled ? screen.note : "";
    showLines(summary, isSettled ? screen.summary : []);
    showPanel(panel, isSettled ? screen.panel : null);
    history.style.display = screen.history ? "" : "none";
    slider.setAttribute("aria-label", label);
    slider.max = String(steps);
    slider.valueAsNumber = step;
    position.textContent = `${step} / ${steps}`;
    this.root.dataset.past = String(step < steps);
    this.root.dataset.serial = isSettled ? String(screen.serial) : "";
  }

  /** Gives the focus to what replaced the element that had it. @param {Element} before */
  #keepFocus(before) {
    if (before.isConnected && before !== this.root) return;
    const choices = [...this.root.querySelectorAll("[data-action]:not([aria-disabled='true'])")];
    const action = before.getAttribute("data-action");
    const next =
      choices.find((choice) => choice.getAttribute("data-action") === action) ?? choices[0];
    const canFocus = next instanceof HTMLElement || next instanceof SVGElement;
    (canFocus ? next : this.root).focus({ preventScroll: true });
  }

  /** @param {string} action */
  #act(action) {
    this.#isWaiting = true;
    this.#send(action, this.#screen?.serial ?? 0);
  }

  /** @param {MouseEvent | KeyboardEvent} event */
  #activate(event) {
    const target = event.target instanceof Element && event.target.closest("[data-action]");
    if (!target || target.getAttribute("aria-disabled") === "true") return;
    // A key is deliberate, and its click has a detail of 0.
    const isTooSoon = event.detail > 0 && performance.now() < this.#guardedUntil;
    if (isTooSoon || (event.detail > 1 && this.#screen?.is_guarded)) return;
    this.#act(target.getAttribute("data-action") ?? "");
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { slider } = this.#parts;
    const steps = STEPS_BY_KEY[event.key];
    const activates = event.key === "Enter" || event.key === " ";
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target === slider && steps !== undefined) {
      // A page around us, such as a notebook, may take these keys from the slider.
      this.#look(Math.min(Math.max(slider.valueAsNumber + steps, 0), Number(slider.max)));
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

  /** Only one request is in flight; a drag catches up when its answer comes. @param {number} step */
  #look(step) {
    this.#parts.slider.valueAsNumber = step;
    if (this.#isWaiting) this.#wantedStep = step;
    else this.#act(`look ${step}`);
  }

  #reportWidth() {
    const width = Math.floor(this.root.getBoundingClientRect().width);
    if (width > 0 && width !== this.#screen?.width) {
      this.#send(`width ${width}`, this.#screen?.serial ?? 0);
    }
  }
}
