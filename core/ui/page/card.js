// The score of a match, and the card that a hand or a game ends with.

import { add, addPicture, isMotionReduced, isNew } from "./dom.js";

/** @import { Card, LeftOver, Score, Sum } from "./types" */

const TERM_MILLISECONDS = 450;
const CONFETTI = 24;

/** @param {Element} parent @param {Score | null} score */
export function showScore(parent, score) {
  if (!isNew(parent, score)) return;
  parent.replaceChildren();
  if (!score) return;
  for (const side of score.sides) {
    const box = add(parent, "div", "side");
    box.style.setProperty("--colour", side.colour);
    box.toggleAttribute("data-won", side.has_won);
    add(box, "span", "side-name", side.name);
    add(box, "span", "side-initials", side.initials).setAttribute("aria-hidden", "true");
    const points = add(box, "span", "side-points", String(side.points));
    if (side.to_come > 0) add(points, "small", "side-bonus", `+${side.to_come}`);
  }
  const title = add(parent, "div", "score-title");
  for (const words of [score.hand, score.target]) add(title, "span", "line", words);
}

/** @param {Element} parent @param {LeftOver[]} hands */
function addHands(parent, hands) {
  const list = add(parent, "div", "left-over");
  for (const { name, colour, tiles, label, pips } of hands) {
    const row = add(list, "div", "left-hand");
    row.style.setProperty("--colour", colour);
    add(row, "bdi", "left-name", name);
    const held = add(row, "span", "left-tiles");
    for (const picture of tiles) addPicture(held, "left-tile", picture);
    add(held, "span", "unseen", label);
    add(row, "b", "left-pips", String(pips));
  }
}

/** The number runs up to `to` while its row comes in.
 * @param {HTMLElement} figure @param {number} from @param {number} to @param {Animation} entry */
function countUp(figure, from, to, entry) {
  const draw = () => {
    const isRunning = entry.playState === "running" && figure.isConnected;
    const progress = isRunning ? (entry.effect?.getComputedTiming().progress ?? 0) : 1;
    figure.textContent = String(Math.round(from + (to - from) * progress));
    if (isRunning) requestAnimationFrame(draw);
  };
  draw();
}

/** @param {Element} parent @param {Sum[]} sums @param {boolean} isCounted */
function addSums(parent, sums, isCounted) {
  const list = add(parent, "div", "sums");
  for (const { colour, terms, total } of sums) {
    const sum = add(list, "div", "sum");
    sum.style.setProperty("--colour", colour);
    for (const [index, { label, points }] of [...terms, total].entries()) {
      const row = add(sum, "div", index < terms.length ? "term" : "total");
      add(row, "span", "term-name", label);
      const figure = add(row, "b", "term-points", String(points));
      if (!isCounted) continue;
      const timing = { duration: TERM_MILLISECONDS, delay: (index + 0.5) * TERM_MILLISECONDS };
      const entry = row.animate({ opacity: [0, 1, 1, 1] }, { ...timing, fill: "backwards" });
      countUp(figure, 0, points, entry);
    }
  }
}

/** @param {HTMLElement} parent */
function throwConfetti(parent) {
  const shower = add(parent, "div", "confetti");
  for (let index = 0; index < CONFETTI; index++) {
    const scrap = add(shower, "i", "scrap");
    scrap.style.left = `${(index * 41) % 100}%`;
    scrap.style.background = `hsl(${index * 67} 85% 60%)`;
    const transform = ["none", `translateY(${parent.clientHeight}px) rotate(${index * 53}deg)`];
    const timing = { duration: 1500 + ((index * 173) % 900), delay: (index * 97) % 700 };
    scrap.animate({ transform, opacity: [1, 1, 0] }, { ...timing, easing: "ease-in" });
  }
}

/** @param {HTMLElement} body @param {Card} card @param {Score | null} score
 * @param {boolean} hasJustHappened */
export function fillCard(body, card, score, hasJustHappened) {
  const isLively = hasJustHappened && !isMotionReduced();
  body.replaceChildren();
  body.dataset.mood = card.mood;
  body.toggleAttribute("data-final", card.is_final);
  const head = add(body, "div", "card-head");
  add(head, "h2", "card-title", card.title);
  if (card.is_final && score) showScore(add(head, "div", "final-score"), score);
  for (const line of card.lines) add(head, "div", "line", line);
  if (card.hands.length > 0) addHands(body, card.hands);
  if (card.sums.length > 0) addSums(body, card.sums, isLively);
  if (isLively && card.is_final && card.mood === "won") throwConfetti(body);
}
