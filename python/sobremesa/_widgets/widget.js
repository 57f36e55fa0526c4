// Shows what Python sends, and sends back what is clicked. It knows nothing of any game.

const FRAME_MILLISECONDS = 450;

function add(parent, tag, className) {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  return child;
}

function render({ model, el }) {
  const root = add(el, "div", "sobremesa tex2jax_ignore mathjax_ignore");
  const picture = add(root, "div", "sobremesa-picture");
  const controls = add(root, "div", "sobremesa-controls");
  const buttons = add(controls, "div", "sobremesa-buttons");
  const slider = add(controls, "input", "sobremesa-history");
  const position = add(controls, "span", "sobremesa-position");
  const messages = add(root, "div", "sobremesa-messages");
  const note = add(messages, "div", "sobremesa-note");
  const news = add(messages, "div", "sobremesa-news");
  const status = add(messages, "div", "sobremesa-status");
  slider.type = "range";
  messages.setAttribute("aria-live", "polite");

  let timer;
  let isWaiting = false;
  let isSliderAhead = false;

  function send(action) {
    isWaiting = true;
    model.send({ action, serial: model.get("_screen").serial });
  }

  function showControls(screen, isSettled) {
    const focused = [...buttons.children].indexOf(document.activeElement);
    buttons.replaceChildren();
    for (const { label, action, is_enabled: isEnabled } of screen.buttons) {
      const button = add(buttons, "button", "sobremesa-button");
      button.textContent = label;
      button.dataset.action = action;
      button.setAttribute("aria-disabled", String(!(isEnabled && isSettled)));
    }
    buttons.children[focused]?.focus({ preventScroll: true });
    const { label, step, steps } = screen.history;
    slider.setAttribute("aria-label", label);
    slider.max = steps;
    slider.value = step;
    position.textContent = `${step} / ${steps}`;
    note.textContent = screen.note;
    news.textContent = isSettled ? screen.news.join(" · ") : "";
    status.textContent = screen.status;
    root.dataset.serial = isSettled ? screen.serial : "";
  }

  function show(screen, frame) {
    const isLast = frame === screen.frames.length - 1;
    // The markup is Python's own, which escapes every name.
    picture.innerHTML = screen.frames[frame];
    showControls(screen, isLast);
    if (!isLast) timer = setTimeout(() => show(screen, frame + 1), FRAME_MILLISECONDS);
  }

  function update() {
    const screen = model.get("_screen");
    const wanted = slider.value;
    const skipsFrames = matchMedia("(prefers-reduced-motion: reduce)").matches;
    clearTimeout(timer);
    isWaiting = false;
    show(screen, skipsFrames ? screen.frames.length - 1 : 0);
    if (isSliderAhead) {
      isSliderAhead = false;
      slider.value = wanted;
      send(`look ${wanted}`);
    }
  }

  function activate(event) {
    const target = event.target.closest("[data-action]");
    if (target && target.getAttribute("aria-disabled") !== "true") send(target.dataset.action);
  }

  root.addEventListener("click", activate);
  picture.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    activate(event);
  });
  slider.addEventListener("input", () => {
    // Only one request is in flight; a drag catches up when its answer comes.
    if (isWaiting) isSliderAhead = true;
    else send(`look ${slider.value}`);
  });
  // Tells JupyterLab to leave the keys to the widget.
  root.dataset.lmSuppressShortcuts = "true";
  model.on("change:_screen", update);
  update();
  return () => {
    clearTimeout(timer);
    model.off("change:_screen", update);
  };
}

export default { render };
