// A score pad: each side's score, over a row for each hand.

import { showScore } from "./card.js";
import { add, isNew, make, setAttribute } from "./dom.js";

/** @import { Ledger, LedgerRow } from "./types" */

/** @param {LedgerRow} row */
function ledgerRow({ number, cells, remark, label, action }) {
  const element = action ? make("button", "entry") : make("div", "entry");
  setAttribute(element, "data-action", action);
  if (cells.length > 0) add(element, "span", "entry-number", number);
  for (const { gain, total } of cells) {
    const cell = add(element, "span", "entry-cell");
    add(cell, "small", "entry-gain", gain);
    add(cell, "b", "entry-total", total).toggleAttribute("data-same", Boolean(action) && !gain);
  }
  if (remark) add(element, "span", "entry-remark", remark);
  for (const part of element.children) part.setAttribute("aria-hidden", "true");
  add(element, "span", "unseen", label);
  return element;
}

export class LedgerView {
  element = make("div", "ledger");
  #score = add(this.element, "div", "ledger-score");
  #rows = add(this.element, "div", "entries");

  /** @param {Ledger | null} ledger */
  show(ledger) {
    this.element.hidden = !ledger;
    if (!ledger) return;
    showScore(this.#score, ledger.score);
    this.element.style.setProperty("--sides", String(ledger.score.sides.length));
    if (isNew(this.#rows, ledger.rows)) this.#rows.replaceChildren(...ledger.rows.map(ledgerRow));
  }

  /** The latest hand is in view. */
  fit() {
    if (!this.element.hidden) this.#rows.scrollTop = this.#rows.scrollHeight;
  }
}
