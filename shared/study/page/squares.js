// The parts that every picture of squares is made from.

import { svg } from "./dom.js";
import { toneOf } from "./replay.js";

/** @import { Square } from "./recording.js" */
/** @import { Step } from "./replay.js" */

/** The side of a square, in the picture's own units. */
export const SIDE = 40;
const LARGEST_ZOOM = 1.7;

/**
 * `contents` with its rows and columns numbered, under a mark where the step's choice lands.
 * @type {(shape: Square, description: string, step: Step, contents: Element[]) => Element}
 */
export function frame([rows, cols], description, step, contents) {
  const margin = Math.max(rows, cols, 4) * 4;
  const [width, height] = [cols * SIDE + margin + 2, rows * SIDE + margin + 2];
  const attributes = {
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    style: `max-width: ${width * LARGEST_ZOOM}px; aspect-ratio: ${width} / ${height}`,
    role: "img",
    "aria-label": description,
  };
  const { square } = step;
  const isInside = square && Math.min(...square) >= 0 && square[0] < rows && square[1] < cols;
  const marks = isInside ? landing(square, step) : [];
  return svg("svg", attributes, coordinates([rows, cols], margin), ...contents, ...marks);
}

/** @type {(shape: Square, margin: number) => Element} */
function coordinates([rows, cols], margin) {
  const outside = -0.5 - margin / SIDE / 2;
  // Two digits need the room of two squares.
  const isShown = (/** @type {number} */ index) => Math.max(rows, cols) < 13 || index % 2 === 0;
  const number = (/** @type {number} */ index) => (isShown(index) ? `${index}` : "");
  return svg(
    "g",
    { class: "coordinates", "font-size": margin * 0.8 },
    ...squaresOf(rows, 1).map(([row]) => letter([row, outside], number(row), "")),
    ...squaresOf(1, cols).map(([, col]) => letter([outside, col], number(col), "")),
  );
}

/** @type {(square: Square, step: Step) => Element[]} */
function landing(square, step) {
  const style = `landing ${toneOf(step)}${step.type === "return" ? " leaving" : ""}`;
  const outline = svg("rect", { class: style, rx: 3, ...boxOf(square, 1.5) });
  if (step.type !== "prune") return [outline];
  return [outline, svg("use", { href: "#mark-pruned", class: "mark pruned", ...boxOf(square, 3) })];
}

/** @param {string[]} rows */
export function lettersOf(rows) {
  const letters = rows.map((row) => [...row]);
  /** @type {Square} */
  const shape = [rows.length, Math.max(0, ...letters.map((row) => row.length))];
  const at = (/** @type {Square} */ [row, col]) => letters[row]?.[col] ?? " ";
  return { shape, squares: squaresOf(...shape), at };
}

/** @type {(rows: number, cols: number) => Square[]} */
export function squaresOf(rows, cols) {
  return Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols]);
}

/** @type {(squares: Square[], square: Square) => boolean} */
export function isAmong(squares, [row, col]) {
  return squares.some((other) => other[0] === row && other[1] === col);
}

/** @param {Square} square */
export function nameOf([row, col]) {
  return `row ${row}, column ${col}`;
}

/** @param {Square} square */
export function boxOf([row, col], inset = 0) {
  const side = SIDE - 2 * inset;
  return { x: col * SIDE + inset, y: row * SIDE + inset, width: side, height: side };
}

/** @param {Square} square */
export function centreOf([row, col]) {
  return { cx: (col + 0.5) * SIDE, cy: (row + 0.5) * SIDE };
}

/** @type {(square: Square, style: string) => Element} */
export function tile(square, style) {
  return svg("rect", { class: style, ...boxOf(square) });
}

/** @type {(square: Square, text: string, style: string) => Element} */
export function letter(square, text, style) {
  const { cx, cy } = centreOf(square);
  return svg("text", { class: style, x: cx, y: cy }, text);
}

/** @type {(squares: Square[], style: string) => Element} */
export function lineThrough(squares, style) {
  const points = squares.map(centreOf).map(({ cx, cy }) => `${cx},${cy}`);
  return svg("polyline", { class: style, points: points.join(" ") });
}
