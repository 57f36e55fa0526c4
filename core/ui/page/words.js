// A screen's words: the status, the note, the summary and the panel.

import { setText, showLines } from "./dom.js";
import { showPanel } from "./overlays.js";

/** @import { Screen } from "./types" */
/** @import { Overlay } from "./overlays.js" */
/** @import { Parts } from "./parts.js" */

/** A longer note would not fit beside the seat, and goes on the sheet. */
const LONGEST_REMARK = 56;
const REMARK_MILLISECONDS = 3000;

export class WordsView {
  #parts;
  #panel;
  #timer = 0;

  /** @param {Parts} parts @param {Overlay} panel */
  constructor(parts, panel) {
    this.#parts = parts;
    this.#panel = panel;
  }

  /** @param {Pick<Screen, "status" | "note" | "summary" | "panel" | "card"> & Partial<Screen>} screen */
  show({ status, note, summary, panel, card, keypad, verdict }) {
    const parts = this.#parts;
    const isOnTheSheet =
      note.length > LONGEST_REMARK || Boolean(panel || card || keypad || verdict);
    clearTimeout(this.#timer);
    parts.root.dataset.verdict = verdict ?? "";
    setText(parts.status, status);
    setText(parts.remark, isOnTheSheet ? "" : note);
    setText(parts.longNote, isOnTheSheet ? note : "");
    showLines(parts.summary, summary);
    showPanel(parts.folded, panel?.close ? null : panel);
    showPanel(this.#panel.body, panel?.close ? panel : null);
    this.#panel.isOpen = Boolean(panel?.close);
    parts.sheet.hidden = parts.sheet.textContent === "";
  }

  /** While a move is under way. @param {{ keepsTheStatus: boolean }} how */
  clear({ keepsTheStatus }) {
    const status = keepsTheStatus ? this.#parts.status.textContent : "";
    this.#parts.latest.replaceChildren();
    this.show({ status, note: "", summary: [], panel: null, card: null });
  }

  /** Something that the page says by itself, for a moment. @param {string} words */
  remark(words) {
    const { remark } = this.#parts;
    setText(remark, words);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => remark.replaceChildren(), REMARK_MILLISECONDS);
  }
}
