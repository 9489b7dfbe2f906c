// The running call's variables: lists as chips, lists of lists as grids, with changes marked.

import { html } from "./dom.js";

/** @import { Recording, Value } from "./recording.js" */

const LONGEST_SMALL_VALUE = 200;
/** Of `i32`, `u32`, `i64` and `u64`. */
const EXTREMES = [32n, 64n]
  .flatMap((bits) => [2n ** bits - 1n, 2n ** (bits - 1n) - 1n, -(2n ** (bits - 1n))])
  .map(String);

/** @type {Set<string>} */
const unfolded = new Set();

/**
 * A place where the source indexes one variable by others: `board[row][col]`.
 * @typedef {{ list: string, indices: string[] }} Lookup
 */

/** @type {(source: Recording["source"]) => Lookup[]} */
export function lookupsIn(source) {
  const lookup = /([\w.]+)\[([\w.]+)(?: as usize)?\](?:\[([\w.]+)(?: as usize)?\])?/g;
  return source
    .flatMap(({ text }) => [...text.matchAll(lookup)])
    .map(([, list, ...indices]) => ({ list, indices: indices.filter(Boolean) }));
}

/**
 * The variables that index a list at a place which it does not have.
 * @type {(variables: Map<string, Value>, lookups: Lookup[]) => string[]}
 */
export function indicesPastTheEnd(variables, lookups) {
  return lookups.flatMap(({ list, indices }) => {
    let value = variables.get(list);
    for (const name of indices) {
      const index = Number(variables.get(name) ?? name);
      if (!Array.isArray(value) || textOf(value).includes("…")) break;
      if (index >= value.length) return [name];
      value = value[index];
    }
    return [];
  });
}

/**
 * The variables that are `blamed` come first.
 * @type {(now: Map<string, Value>, before: Map<string, Value>, lookups: Lookup[], blamed: string[]) => Element[]}
 */
export function drawVariables(now, before, lookups, blamed) {
  const rankOf = (/** @type {[string, Value]} */ [name, value]) =>
    blamed.includes(name) ? -1 : bulkOf(value);
  return [...now]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(([name, value]) => {
      // Nothing has changed before the first step, and a new variable is all change.
      const old = before.size === 0 ? value : before.get(name);
      /** @type {Pointers} */
      const pointersAt = (...position) => {
        const here = lookups.filter(
          ({ list, indices }) =>
            list === name && `${indices.map((index) => now.get(index) ?? "?")}` === `${position}`,
        );
        return [...new Set(here.map(({ indices }) => indices.join(", ")))];
      };
      const styles = [
        "variable",
        Array.isArray(value) && "wide",
        blamed.includes(name) && "blamed",
      ];
      const attributes = { class: styles.filter(Boolean).join(" "), "data-name": name };
      const draw = () => drawValue(value, old, pointersAt);
      const isBulky = Array.isArray(value) && isOfStructs(value) && bulkOf(value) > 2;
      return html("div", attributes, html("dt", {}, name), isBulky ? folded(name, draw) : draw());
    });
}

/** @param {Value[]} items */
function isOfStructs(items) {
  return items.some((item) => /^\w+ \{/.test(`${item}`));
}

/**
 * A value that is shown only on request. It then stays open from step to step.
 * @type {(name: string, draw: () => Element) => Element}
 */
function folded(name, draw) {
  if (unfolded.has(name)) return draw();
  const button = html("button", {}, "Show");
  const shown = html("dd", {}, button);
  button.addEventListener("click", () => {
    unfolded.add(name);
    shown.replaceWith(draw());
  });
  return shown;
}

/** @typedef {(...position: number[]) => string[]} Pointers The variables that index a position. */

/** @type {(value: Value, old: Value | undefined, pointersAt: Pointers) => Element} */
function drawValue(value, old, pointersAt) {
  if (!Array.isArray(value)) {
    return html("dd", {}, html("span", marked("chip", value, old), readable(value)));
  }
  const oldItems = Array.isArray(old) ? old : [];
  if (dimensionsOf(value) > 1) return html("dd", {}, drawTable(value, oldItems, pointersAt));

  const start = startWithin(oldItems, value);
  const chips = value.map((item, index) => {
    const pointers = pointersAt(index).join(" ");
    const caption = html("small", { class: pointers && "pointer" }, pointers || `${index}`);
    const chip = html("span", marked("chip", item, oldItems[start + index]), shortTextOf(item));
    return html("span", { class: "item" }, chip, caption);
  });
  const struck = (/** @type {Value} */ item) =>
    html("s", { class: "chip removed", title: "removed" }, shortTextOf(item));
  const [front, back] = [oldItems.slice(0, start), oldItems.slice(start + value.length)];
  return html("dd", { class: "chips" }, ...front.map(struck), ...chips, ...back.map(struck));
}

/**
 * Where `part` stands in `whole`, if it is a slice of it. Otherwise they are compared from 0.
 * @type {(whole: Value[], part: Value[]) => number}
 */
function startWithin(whole, part) {
  const standsAt = (/** @type {number} */ start) =>
    part.every((item, index) => item === whole[start + index]);
  return [...whole.keys()].find(standsAt) ?? 0;
}

/** @type {(rows: Value[], oldRows: Value[], pointersAt: Pointers) => Element} */
function drawTable(rows, oldRows, pointersAt) {
  const cellsOf = (/** @type {Value | undefined} */ row = []) => (Array.isArray(row) ? row : [row]);
  const drawRow = (/** @type {Value} */ cells, /** @type {number} */ row) => {
    const drawn = cellsOf(cells).map((cell, col) => {
      const style = pointersAt(row, col).length > 0 ? "pointer" : "";
      return html("td", marked(style, cell, cellsOf(oldRows[row])[col]), shortTextOf(cell));
    });
    const heading = html("th", { class: pointersAt(row).length > 0 ? "pointer" : "" }, `${row}`);
    return html("tr", {}, heading, ...drawn);
  };
  const width = Math.max(...rows.map((row) => cellsOf(row).length));
  const numbers = Array.from({ length: width }, (_, col) => html("th", {}, `${col}`));
  return html("table", {}, html("tr", {}, html("th", {}), ...numbers), ...rows.map(drawRow));
}

/** @type {(style: string, value: Value, old: Value | undefined) => Record<string, string>} */
function marked(style, value, old) {
  const plain = value === "false" || value === "None" ? `${style} off` : style;
  if (old !== undefined && textOf(old) === textOf(value)) return { class: plain };
  return { class: `${plain} changed`, title: old === undefined ? "new" : `was ${textOf(old)}` };
}

/**
 * Coarse, so that variables seldom change places as they grow.
 * @param {Value} value
 */
function bulkOf(value) {
  return dimensionsOf(value) + (textOf(value).length > LONGEST_SMALL_VALUE ? 3 : 0);
}

/** @type {(value: Value) => number} */
function dimensionsOf(value) {
  if (!Array.isArray(value)) return 0;
  return value.some(Array.isArray) ? 2 : 1;
}

/** @type {(value: Value) => string} */
export function textOf(value) {
  return Array.isArray(value) ? `[${value.map(textOf).join(", ")}]` : value;
}

/**
 * The text of a value, with the ends of the integer types by name.
 * @param {Value} value
 */
export function readable(value) {
  const name = (/** @type {string} */ number) => (number[0] === "-" ? "MIN" : "MAX");
  return textOf(value).replace(/"(?:\\.|[^"\\])*"|-?\d+/g, (it) => (isExtreme(it) ? name(it) : it));
}

/** @param {Value} value */
export function isExtreme(value) {
  return EXTREMES.includes(`${value}`);
}

/**
 * Items are narrow: `T` and `F` for the booleans, and a character without its quotes.
 * @param {Value} value
 */
function shortTextOf(value) {
  if (value === "true" || value === "false") return value[0].toUpperCase();
  return readable(value).replace(/^'(.)'$/u, "$1");
}
