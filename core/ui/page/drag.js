// Telling a drag from a tap.

/** @import { Point } from "./types" */

/** A finger that moves less than this has only tapped. */
export const SLOP_PIXELS = 8;

/**
 * @typedef {object} Gestures
 * @property {(isByAPointer: boolean) => void} tap
 * @property {(pointer: Point) => void} move
 * @property {(pointer?: Point) => void} drop With no pointer, the drag was called off.
 */

/** Whether a click is that of a key or a screen reader. @param {MouseEvent} click */
export function isWithoutAPointer(click) {
  return click.detail === 0 || (click instanceof PointerEvent && click.pointerType === "");
}

/** A tap is taken when the finger lifts, which is a frame sooner than its click. A finger that came
 * down on something else, such as the cover, taps nothing here.
 * @param {HTMLElement} element @param {Gestures} gestures */
export function listenForDrags(element, { tap, move, drop }) {
  /** @type {{ id: number, at: Point, isDragging: boolean } | undefined} */
  let press;
  /** @param {PointerEvent} event */
  const pointer = (event) => ({ x: event.clientX, y: event.clientY });

  element.addEventListener("pointerdown", (event) => {
    const isHeldAlready = press && element.hasPointerCapture(press.id);
    if (event.button !== 0 || isHeldAlready || !event.pointerType) return;
    press = { id: event.pointerId, at: pointer(event), isDragging: false };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - press.at.x, event.clientY - press.at.y);
    press.isDragging ||= distance > SLOP_PIXELS;
    if (press.isDragging) move(pointer(event));
  });
  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { isDragging } = press;
    press = undefined;
    if (isDragging) drop(pointer(event));
    else tap(true);
  });
  for (const interruption of ["pointercancel", "lostpointercapture"]) {
    element.addEventListener(interruption, () => {
      if (press?.isDragging) drop();
      press = undefined;
    });
  }
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    if (isWithoutAPointer(event)) tap(false);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
