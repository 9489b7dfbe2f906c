// A walk over a grid: its trail, its marks, the words that it spells and a knight's exits.

import { html, svg } from "./dom.js";
import { counted, listed } from "./phrases.js";
import { pathTo } from "./replay.js";
import { centreOf, frame, isAmong, letter, lettersOf, lineThrough } from "./squares.js";
import { nameOf, tile } from "./squares.js";

/** @import { Square, Style, Walk } from "./recording.js" */
/** @import { Step } from "./replay.js" */

const MOST_WORDS_SHOWN = 12;

/** @type {(walk: Walk, step: Step, style: Style) => Element} */
export function drawWalk(walk, step, style) {
  const { shape, squares } = lettersOf(walk.rows);
  const { trail, used, at } = shownTrail(walk, step, style);
  const marked = step.state?.marked ?? [];
  const numberAt = (/** @type {Square} */ square) =>
    style.numbers.find(([other]) => isAmong([other], square))?.[1];
  const jumps = trail.some(([row, col], i) => {
    return i > 0 && Math.abs(row - trail[i - 1][0]) + Math.abs(col - trail[i - 1][1]) > 1;
  });
  const isNumbered = jumps || style.piece === "knight";
  const lookOf = (/** @type {Square} */ square) => {
    if (at(square) === "#") return "wall";
    return isAmong(marked, square) ? "marked" : "plain";
  };
  const lettered = squares.filter((square) => !"#. ".includes(at(square)));
  const repeated = repeatsIn(used);
  const exits = style.piece === "knight" ? exitsFrom(trail, squares) : [];
  const description = `Walk by row and column: ${trail.join("; ") || "not started"}.`;
  return frame(shape, description, step, [
    ...squares.map((square) => tile(square, lookOf(square))),
    lineThrough(trail, isNumbered ? "trail thin" : "trail"),
    ...trail.map((square, index) => {
      const isRepeated = isAmong(repeated, square);
      const r = index === trail.length - 1 || isNumbered || isRepeated ? 15 : 9.5;
      const look = isRepeated ? "footprint repeated" : "footprint";
      return svg("circle", { class: look, r, ...centreOf(square) });
    }),
    // Jumps cross each other, so they are numbered.
    ...(isNumbered ? trail : []).map((square, index) => letter(square, `${index + 1}`, "jump")),
    ...lettered
      .filter((square) => !isNumbered || !isAmong(trail, square))
      .map((square) => letter(square, numberAt(square) ?? at(square), numberAt(square) ? "jump" : "")),
    ...repeated.map(([row, col]) =>
      letter([row - 0.27, col + 0.27], `×${timesIn(used, [row, col])}`, "corner"),
    ),
    ...exits.map(({ square, onward }) => letter(square, `${onward}`, "exits")),
  ]);
}

/**
 * The words, with the letters that the trail has spelled marked in those that begin with them. The
 * others are struck out, unless they have been found.
 * @type {(walk: Walk, step: Step, style: Style) => Element[]}
 */
export function drawWords(walk, step, style) {
  if (style.words.length === 0) return [];
  const { trail, at } = shownTrail(walk, step, style);
  const prefix = trail.map(at).join("");
  const found = new Set();
  for (let it = step.type === "solution" ? step : step.lastSolution; it; it = it.lastSolution) {
    found.add(trailOf(walk, it, style).trail.map(at).join(""));
  }
  const begins = (/** @type {string} */ word) => word.startsWith(prefix);
  const { words } = style;
  const shown = words.length > MOST_WORDS_SHOWN ? words.filter(begins) : words;
  const chips = shown.slice(0, MOST_WORDS_SHOWN).map((word) => {
    if (found.has(word)) return html("span", { class: "chip found" }, `✓ ${word}`);
    if (!begins(word)) return html("span", { class: "chip off" }, word);
    return html("span", { class: "chip" }, html("mark", {}, prefix), word.slice(prefix.length));
  });
  const spelled = html("span", { class: "spelled" }, "spelled ", html("q", {}, prefix));
  return [html("div", { class: "chips words" }, spelled, ...chips)];
}

/** @type {(walk: Walk, step: Step, style: Style) => string | undefined} */
export function explainWalk(walk, step, style) {
  const [{ type, square }, { words }] = [step, style];
  const { trail, used, at } = trailOf(walk, step, style);
  if (type === "solution") {
    const repeated = repeatsIn(used).map(nameOf);
    return repeated.length > 0 ? `The path uses ${listed(repeated)} more than once.` : undefined;
  }
  if ((type !== "prune" && type !== "call") || !square) return undefined;
  if (type === "call" && !isAmong(trail.slice(-1), square)) return undefined;
  const before = type === "call" ? trail.slice(0, -1) : trail;
  if (isAmong(before, square)) return "That square is on the path already.";
  if (words.length > 0) {
    const prefix = [...before, square].map(at).join("");
    if (words.some((word) => word.startsWith(prefix))) return undefined;
    return `${words.length > 1 ? "No word begins" : "The word does not begin"} with “${prefix}”.`;
  }
  if (type !== "call" || style.piece !== "knight") return undefined;
  const onward = exitsFrom(trail, lettersOf(walk.rows).squares).map(({ onward }) => onward);
  if (onward.length === 0) return undefined;
  const counts = listed(onward.sort((a, b) => a - b).map(String));
  return `The knight can jump to ${counted(onward.length, "free square")}. Exits from there: ${counts}.`;
}

/**
 * The squares of the calls on the path, and which of them are `used`. Some searches step onto a
 * square before they test it, so a call that goes no further may only have looked.
 * @type {(walk: Walk, step: Step, style: Style) => { trail: Square[], used: Square[], at: (square: Square) => string }}
 */
function trailOf(walk, { call }, style) {
  const walks = pathTo(call).flatMap(({ began }) =>
    began?.scene.type === "walk" ? [began.scene] : [],
  );
  // Many mark their trail by writing over it.
  const { squares, at } = lettersOf((walks[0] ?? walk).rows);
  const trail = walks.flatMap(({ head }) => (head && isAmong(squares, head) ? [head] : []));
  const spells = (/** @type {Square[]} */ squares) =>
    style.words.includes(squares.map(at).join(""));
  const isOnGrid = walk.head !== null && isAmong(squares, walk.head);
  const isSolution = call.kind === "solution";
  const goesOn = call.children.length > 0;
  // Those find their word one call late, on a square that is no part of it.
  if (isSolution && isOnGrid && !goesOn && !spells(trail) && spells(trail.slice(0, -1))) {
    return { trail: trail.slice(0, -1), used: trail.slice(0, -1), at };
  }
  return { trail, used: goesOn || isSolution || !isOnGrid ? trail : trail.slice(0, -1), at };
}

/**
 * As `trailOf`, but the trail also has the squares that are still marked.
 * @type {typeof trailOf}
 */
function shownTrail(walk, step, style) {
  const { type, deepest, lastSolution } = step;
  const [own, left] = [trailOf(walk, step, style), leftBehind(step)];
  // A search that ends with its marks in place may never have marked its solution's own square.
  const isKept = type === "done" && left.length > 0 && lastSolution?.call === deepest;
  const trail = isKept ? trailOf(walk, lastSolution, style).trail : [...own.trail, ...left];
  return { ...own, trail };
}

/**
 * The squares of the calls that have just returned, as far as they are still marked.
 * @param {Step} step
 */
function leftBehind({ call, deepest, state }) {
  const path = pathTo(deepest);
  const squares = path.flatMap(({ square }) => (square ? [square] : []));
  const below = path.includes(call) ? path.slice(path.indexOf(call) + 1) : [];
  // A call may only have looked at a square that an earlier one has marked.
  const end = below.findIndex(({ square }) => {
    return !square || !isAmong(state?.marked ?? [], square) || timesIn(squares, square) > 1;
  });
  return below.slice(0, end < 0 ? undefined : end).flatMap(({ square }) => (square ? [square] : []));
}

/** @type {(trail: Square[], square: Square) => number} */
function timesIn(trail, square) {
  return trail.filter((other) => isAmong([other], square)).length;
}

/**
 * The squares that are in `trail` more than once.
 * @param {Square[]} trail
 */
function repeatsIn(trail) {
  return trail.filter((square, index) => timesIn(trail.slice(0, index), square) === 1);
}

/**
 * The free squares that a knight can jump to, each with how many it could jump to from there.
 * @type {(trail: Square[], squares: Square[]) => { square: Square, onward: number }[]}
 */
function exitsFrom(trail, squares) {
  const free = squares.filter((square) => !isAmong(trail, square));
  const exits = (/** @type {Square} */ [row, col]) =>
    free.filter((to) => Math.abs((to[0] - row) * (to[1] - col)) === 2);
  return trail
    .slice(-1)
    .flatMap(exits)
    .map((square) => ({ square, onward: exits(square).length }));
}
