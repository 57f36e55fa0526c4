// Connects the table's page to a notebook's kernel, and says so when the kernel is gone.

import { TableView } from "../../../core/ui/page/table.js";

/**
 * The part of anywidget's model that is used here.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 */

const PATIENCE_MILLISECONDS = 4000;

/** @param {{ model: Model, el: HTMLElement }} context */
function render({ model, el }) {
  let alarm = 0;
  const table = new TableView(el, (action, serial) => send({ action, serial }));

  /** Python answers every message, even an empty one. @param {object} message */
  function send(message) {
    alarm ||= setTimeout(() => table.warn(model.get("_no_answer")), PATIENCE_MILLISECONDS);
    try {
      model.send(message);
    } catch {
      table.warn(model.get("_no_answer"));
    }
  }

  function hear() {
    clearTimeout(alarm);
    alarm = 0;
    table.warn();
  }

  const ping = () => send({});
  const show = () => table.show(model.get("_screen"));
  const listeners = { "change:_screen": show, "msg:custom": hear, comm_live_update: ping };
  for (const [event, listener] of Object.entries(listeners)) model.on(event, listener);
  table.root.addEventListener("pointerenter", ping);
  // These tell JupyterLab to leave the keys to the widget, and MathJax to leave the names alone.
  table.root.dataset.lmSuppressShortcuts = "true";
  table.root.classList.add("tex2jax_ignore", "mathjax_ignore");
  show();
  ping();
  return () => {
    hear();
    table.close();
    for (const [event, listener] of Object.entries(listeners)) model.off(event, listener);
  };
}

export default { render };
