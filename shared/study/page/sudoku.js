// A Sudoku being filled in. Its rules tell forced digits from guesses.

import { svg } from "./dom.js";
import { listed } from "./phrases.js";
import { pathTo } from "./replay.js";
import { SIDE, boxOf, frame, letter, lettersOf, tile } from "./squares.js";
import { isAmong, nameOf, squaresOf } from "./squares.js";

/** @import { Grid, Scene, Square } from "./recording.js" */
/** @import { Step, TreeNode } from "./replay.js" */

/** @typedef {{ square: Square, digit: string, candidates: string[], forcedBy?: string }} Move */

const DIGITS = [..."123456789"];
const SUDOKU_SQUARES = squaresOf(9, 9);

/** @type {(name: string, has: (square: Square) => boolean) => { name: string, squares: Square[] }} */
const unit = (name, has) => ({ name, squares: SUDOKU_SQUARES.filter(has) });
const boxNumber = (/** @type {Square} */ [row, col]) => row - (row % 3) + Math.floor(col / 3);
const BOXES = ["top", "middle", "bottom"].flatMap((band) =>
  ["left", "centre", "right"].map((stack) => `the ${band} ${stack} box`),
);
const UNITS = [
  ...DIGITS.map((_, index) => unit(`row ${index}`, ([row]) => row === index)),
  ...DIGITS.map((_, index) => unit(`column ${index}`, ([, col]) => col === index)),
  ...BOXES.map((name, index) => unit(name, (square) => boxNumber(square) === index)),
];

/** @type {WeakMap<TreeNode, Move[]>} */
const knownMoves = new WeakMap();

/** @type {(grid: Grid, step: Step) => Element} */
export function drawGrid(grid, step) {
  const { shape, squares, at } = lettersOf(grid.rows);
  const moves = [...pathTo(step.call).flatMap(movesOf), ...movesBetween(step.call.scene, grid)];
  const styleOf = (/** @type {Square} */ square) => {
    const move = moves.findLast((move) => isAmong([move.square], square));
    if (!move || at(square) === " ") return "plain";
    return move.forcedBy ? "filled" : "guessed";
  };
  const blanks = squares.filter((square) => at(square) === " ");
  const side = grid.box_size * SIDE;
  const boxes = squares
    .filter(([row, col]) => row % grid.box_size === 0 && col % grid.box_size === 0)
    .map((first) => svg("rect", { class: "box", ...boxOf(first), width: side, height: side }));
  return frame(shape, `Grid: ${grid.rows.join(", ")}`, step, [
    ...squares.map((square) => tile(square, styleOf(square))),
    ...boxes,
    ...blanks.flatMap((square) => candidatesOf(grid, square).map((digit) => pencil(square, digit))),
    ...squares.map((square) => letter(square, at(square), `digit-${styleOf(square)}`)),
  ]);
}

/**
 * A candidate has its own ninth of the square, as on paper.
 * @type {(square: Square, digit: string) => Element}
 */
function pencil([row, col], digit) {
  const [down, across] = [Math.floor((Number(digit) - 1) / 3) - 1, ((Number(digit) - 1) % 3) - 1];
  return letter([row + down * 0.3, col + across * 0.3], digit, "pencil");
}

/**
 * Whether a call's digit was forced, or what a dead end has no room for.
 * @param {Step} step
 */
export function explainSudoku({ type, node }) {
  if (node.scene?.type !== "grid") return undefined;
  const isStuck = node.children.every(({ kind }) => kind === "pruned");
  if (type === "return" && isStuck) return contradictionIn(node.scene);
  const moves = movesOf(node);
  if (type !== "call" || moves.length !== 1) return undefined;
  const [{ square, digit, forcedBy, candidates }] = moves;
  const placed = `The ${digit} at ${nameOf(square)}`;
  if (forcedBy) return `${placed} is forced: ${forcedBy}.`;
  if (!candidates.includes(digit)) return `${placed} is in its row, column or box already.`;
  return `${placed} is a guess: ${listed(candidates)} fit there.`;
}

/**
 * The squares that `node` has filled since its parent began.
 * @type {(node: TreeNode) => Move[]}
 */
function movesOf(node) {
  const moves = knownMoves.get(node) ?? movesBetween(node.parent?.scene, node.scene);
  knownMoves.set(node, moves);
  return moves;
}

/** @type {(before: Scene | undefined, after: Scene | undefined) => Move[]} */
function movesBetween(before, after) {
  if (before?.type !== "grid" || after?.type !== "grid") return [];
  const [was, { squares, at }] = [lettersOf(before.rows).at, lettersOf(after.rows)];
  return squares
    .filter((square) => at(square) !== was(square) && at(square) !== " ")
    .map((square) => {
      const digit = at(square);
      const forcedBy = whatForces(before, square, digit);
      return { square, digit, candidates: candidatesOf(before, square), forcedBy };
    });
}

/** @type {(grid: Grid, square: Square) => string[]} */
function candidatesOf(grid, square) {
  return DIGITS.filter((digit) => fits(grid, square, digit));
}

/** @type {(grid: Grid, square: Square, digit: string) => string | undefined} */
function whatForces(grid, square, digit) {
  if (!fits(grid, square, digit)) return undefined;
  if (candidatesOf(grid, square).length === 1) {
    return "no other digit fits there";
  }
  const tight = UNITS.filter(({ squares }) => isAmong(squares, square)).find(
    ({ squares }) => squares.filter((other) => fits(grid, other, digit)).length === 1,
  );
  return tight && `${tight.name} has no other place for it`;
}

/** @param {Grid} grid */
function contradictionIn(grid) {
  const at = (/** @type {Square} */ [row, col]) => grid.rows[row][col];
  const stuck = SUDOKU_SQUARES.find(
    (square) => at(square) === " " && candidatesOf(grid, square).length === 0,
  );
  if (stuck) return `No digit fits at ${nameOf(stuck)}.`;
  for (const { name, squares } of UNITS) {
    const homeless = DIGITS.find((digit) =>
      squares.every((square) => at(square) !== digit && !fits(grid, square, digit)),
    );
    if (homeless) return `The ${homeless} of ${name} has no place left.`;
  }
  return undefined;
}

/** @type {(grid: Grid, square: Square, digit: string) => boolean} */
function fits({ rows }, [row, col], digit) {
  const units = [UNITS[row], UNITS[9 + col], UNITS[18 + boxNumber([row, col])]];
  const isTaken = units.some(({ squares }) => squares.some(([r, c]) => rows[r][c] === digit));
  return rows[row][col] === " " && !isTaken;
}
