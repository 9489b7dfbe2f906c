// Which variables say nothing that the picture does not. A small screen has no room for those.

import { pathTo } from "./replay.js";
import { isAmong, lettersOf } from "./squares.js";

/** @import { Square, Value } from "./recording.js" */
/** @import { Step } from "./replay.js" */

/**
 * Whether `value` is a grid of the picture's shape, in which squares that look alike are equal.
 * A Sudoku's board is one. Its table of the digits that each row has used is not.
 * @type {(value: Value | undefined, step: Step) => boolean}
 */
export function isPictured(value, { state, call }) {
  if (!state || state.scene.type === "lists" || !Array.isArray(value)) return false;
  const { scene, marked = [] } = state;
  const isBoard = scene.type === "board";
  const { shape, squares, at } = lettersOf(
    isBoard ? Array(scene.size).fill(" ".repeat(scene.size)) : scene.rows,
  );
  // A row may be a string, in its quotes.
  const rows = value.map((row) => (Array.isArray(row) ? row : [...row].slice(1, -1)));
  if (rows.length !== shape[0] || rows.some(({ length }) => length !== shape[1])) return false;

  const path = scene.type === "walk" ? pathTo(call) : [];
  const trail = path.map(({ square }) => (square ? [square] : []));
  const groups = [marked, ...trail, ...(isBoard ? [scene.queens, scene.blocked] : [])];
  const lookOf = (/** @type {Square} */ square) =>
    `${at(square)} ${groups.map((group) => isAmong(group, square))}`;
  const pairs = squares.map((square) => `${lookOf(square)} ${rows[square[0]][square[1]]}`);
  return new Set(pairs).size === new Set(squares.map(lookOf)).size;
}
