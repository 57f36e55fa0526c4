// Connects the table's page to a notebook's kernel, and says so when the kernel is gone.

import { TablePreferences } from "../../../core/ui/page/preferences.js";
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
const STORAGE_KEY = "sobremesa.table";

/** A notebook is often open in a room with other people, so it starts silent. */
function keptPreferences() {
  /** @param {() => string | null | undefined} use */
  const ifAllowed = (use) => {
    try {
      return JSON.parse(use() ?? "{}");
    } catch {
      return {};
    }
  };
  const kept = { sound: false, ...ifAllowed(() => localStorage.getItem(STORAGE_KEY)) };
  return new TablePreferences(kept, (choices) =>
    ifAllowed(() => void localStorage.setItem(STORAGE_KEY, JSON.stringify(choices))),
  );
}

/** @param {{ model: Model, el: HTMLElement }} context @param {TablePreferences} preferences */
function render({ model, el }, preferences) {
  let alarm = 0;
  const table = new TableView(el, (action, serial) => send({ action, serial }), preferences);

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

/** It is called once for each widget, however many views that has. */
export default function widget() {
  const preferences = keptPreferences();
  return {
    render: (/** @type {{ model: Model, el: HTMLElement }} */ it) => render(it, preferences),
  };
}
