// A chessboard of queens or bishops, and what it shows about a step.

import { svg } from "./dom.js";
import { pathTo } from "./replay.js";
import { boxOf, frame, isAmong, lineThrough, nameOf, squaresOf, tile } from "./squares.js";

/** @import { Board, Square, Style } from "./recording.js" */
/** @import { Step } from "./replay.js" */

/** In the order in which `finds = "by_line"` looks along them. */
const LINES = [
  { name: "the column", down: 1, across: 0 },
  { name: "a diagonal", down: 1, across: 1 },
  { name: "a diagonal", down: 1, across: -1 },
  { name: "the row", down: 0, across: 1 },
];

/** @type {(board: Board, step: Step, style: Style) => Element} */
export function drawBoard(board, step, style) {
  const [{ size, queens, blocked }, piece] = [board, style.piece ?? "queen"];
  const squares = squaresOf(size, size);
  const isAttacked = (/** @type {Square} */ square) =>
    !isAmong(queens, square) && attacksOn(square, board, style).length > 0;
  const start = pathTo(step.call).find(({ began }) => began)?.began?.scene;
  const given = start?.type === "board" ? start.queens : [];
  const description = `Chessboard. Each ${piece} by row and column: ${queens.join("; ") || "none"}.`;
  return frame([size, size], description, step, [
    ...squares.map(([row, col]) => tile([row, col], (row + col) % 2 ? "dark" : "light")),
    ...squares.filter(isAttacked).map((square) => tile(square, "attacked")),
    ...blocked.map((square) => tile(square, "wall")),
    ...given.map((square) => tile(square, "given")),
    ...namedAttacks(board, step, style).map(({ from, to }) => lineThrough([from, to], "attack")),
    ...queens.map((square) => {
      const look = isAmong(given, square) ? "queen fixed" : "queen";
      return svg("use", { href: `#${piece}`, class: look, ...boxOf(square) });
    }),
  ]);
}

/**
 * What attacks the square of a choice, or which row a dead end cannot fill.
 * @type {(board: Board, step: Step, style: Style) => string | undefined}
 */
export function explainBoard(board, step, style) {
  const [{ size, queens, blocked }, { type, node, square }] = [board, step];
  if (type === "prune" && square && isAmong(blocked, square)) return "That square is reserved.";
  const attacks = namedAttacks(board, step, style).map(({ from, line }) => {
    return `The ${style.piece ?? "queen"} at ${nameOf(from)} attacks it along ${line.name}.`;
  });
  if (attacks.length > 0) return attacks.join(" ");
  if (type !== "return" || node.kind !== "dead_end" || style.piece === "bishop") return undefined;
  const isOpen = (/** @type {Square} */ square) =>
    !isAmong(blocked, square) && attacksOn(square, board, style).length === 0;
  const rows = [...Array(size).keys()];
  const hasNoQueen = (/** @type {number} */ row) => queens.every((queen) => queen[0] !== row);
  const full = rows.find((row) => hasNoQueen(row) && !rows.some((col) => isOpen([row, col])));
  return full === undefined ? undefined : `Row ${full} has no safe square.`;
}

/**
 * The attack that the code finds first or, if that is not known, all of them.
 * @type {(board: Board, step: Step, style: Style) => ReturnType<typeof attacksOn>}
 */
function namedAttacks(board, { type, square }, style) {
  if (!square || (type !== "prune" && type !== "call")) return [];
  if (type === "prune" && isAmong(board.blocked, square)) return [];
  const attacks = attacksOn(square, board, style);
  if (style.finds === "by_row") attacks.sort((a, b) => a.from[0] - b.from[0]);
  return style.finds ? attacks.slice(0, 1) : attacks;
}

/**
 * @param {Square} to
 * @param {Board} board
 * @param {Style} style
 */
function attacksOn(to, { queens }, style) {
  const lines = LINES.filter(({ down, across }) => style.piece !== "bishop" || down * across);
  return lines.flatMap((line) =>
    queens
      .filter(([row, col]) => (row - to[0]) * line.across === (col - to[1]) * line.down)
      .filter((from) => !isAmong([from], to))
      .map((from) => ({ from, to, line })),
  );
}
