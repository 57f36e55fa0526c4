// Where the tiles of a rack stand: in one row if they can, and each as wide as a finger.

/** @import { Point } from "./types" */

const FINGER_PIXELS = 44;
const SLOT_GAP = 5;
const LEAST_TILE_PIXELS = 14;

/**
 * @typedef {object} Slots
 * @property {number} tile A tile's width.
 * @property {number} width A slot's, with its share of the gaps.
 * @property {number} height
 * @property {number} rows
 * @property {Point[]} corners
 */

/** @param {number} count @param {Point} room @param {number} tile @param {number} least @returns {Slots} */
function slotsOf(count, room, tile, least) {
  const [width, height] = [Math.max(tile + SLOT_GAP, least), 2 * (tile + SLOT_GAP)];
  const rows = Math.max(Math.ceil(count / Math.max(Math.floor(room.x / width), 1)), 1);
  const inARow = Math.ceil(count / rows);
  const corners = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / inARow);
    const start = (room.x - Math.min(inARow, count - row * inARow) * width) / 2;
    return { x: start + (index % inARow) * width, y: row * height };
  });
  return { tile, width, height, rows, corners };
}

/** The largest tiles that fit. Slots are narrower than a finger only if nothing else would.
 * @param {number} count @param {Point} room @param {number} largest A tile's width. */
export function fitSlots(count, room, largest) {
  const sizes = Array.from({ length: largest - LEAST_TILE_PIXELS }, (_, it) => largest - it);
  const roomy = sizes.map((tile) => slotsOf(count, room, tile, FINGER_PIXELS));
  const tight = sizes.map((tile) => slotsOf(count, room, tile, 0));
  /** @param {Slots} slots */
  const fits = ({ rows, height }) => rows * height <= room.y;
  return (
    roomy.find((slots) => slots.rows === 1) ??
    roomy.find((slots) => fits(slots) && slots.height >= FINGER_PIXELS + 12) ??
    tight.find(fits) ??
    slotsOf(count, room, LEAST_TILE_PIXELS, 0)
  );
}
