// Making and changing elements.

/** @import { Point } from "./types" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} name
 */
export function make(tag, name, text = "") {
  const element = document.createElement(tag);
  element.className = `sobremesa-${name}`;
  setText(element, text);
  return element;
}

/** Every second part is the name of a tile. @param {string} text */
export function aroundTileNames(text) {
  return text.split(/(\b\d-\d\b)/);
}

/** A tile's name, such as 3-5, stays on one line. @param {Element} element @param {string} text */
export function setText(element, text) {
  const parts = aroundTileNames(text);
  element.textContent = parts.length > 1 ? "" : text;
  if (parts.length === 1) return;
  const sentence = add(element, "span", "sentence");
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 1) add(sentence, "span", "unbroken").textContent = part;
    else sentence.append(part);
  }
}

/** Puts the elements in their parent in this order, and moves none that is in its place, so that
 * the focus and a press stay with it. @param {Element} parent @param {Element[]} elements */
export function setChildren(parent, elements) {
  for (const child of [...parent.children]) if (!elements.includes(child)) child.remove();
  for (const [index, element] of elements.entries()) {
    const inItsPlace = parent.children[index] ?? null;
    if (inItsPlace !== element) parent.insertBefore(element, inItsPlace);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} name
 */
export function add(parent, tag, name, text = "") {
  return parent.appendChild(make(tag, name, text));
}

/** The markup is the core's own, and has no name in it.
 * @param {Element} parent @param {string} name @param {string} svg */
export function addPicture(parent, name, svg) {
  const picture = add(parent, "span", name);
  picture.innerHTML = svg;
  return picture;
}

/** @param {Element} parent @param {string[]} lines */
export function showLines(parent, lines) {
  if (isNew(parent, lines)) parent.replaceChildren(...lines.map((it) => make("div", "line", it)));
}

/** @type {WeakMap<Element, string>} */
const shownIn = new WeakMap();

/** Whether the element has yet to show this, which it is then taken to do.
 * @param {Element} element @param {unknown} value */
export function isNew(element, value) {
  const [before, now] = [shownIn.get(element), JSON.stringify(value ?? null)];
  shownIn.set(element, now);
  return before !== now;
}

/** Sets an attribute, or with nothing removes it.
 * @param {Element} element @param {string} name @param {unknown} value */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, typeof value === "string" ? value : JSON.stringify(value));
}

/** @param {Element} element @returns {Point} */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

export function isMotionReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
