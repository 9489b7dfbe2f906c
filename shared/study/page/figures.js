// One node, edge or fold handle of the tree, as it looks at a step.

import { svg } from "./dom.js";
import { NODE_HEIGHT, shortened, widthOf } from "./layout.js";
import { withCommas } from "./phrases.js";

/** @import { Place } from "./layout.js" */
/** @import { Player } from "./player.js" */
/** @import { TreeNode } from "./replay.js" */

/** @typedef {{ player: Player, current: TreeNode, path: Set<TreeNode> }} Moment */

/**
 * What is known of a node so far. A dead end or a solution is plain until the search knows.
 * @type {(node: TreeNode, moment: Moment) => string}
 */
export function kindAt(node, { player }) {
  if (node.reached > player.index) return "ahead";
  if (node.judged > player.index) return "branch";
  if (node.kind === "unfinished" || player.steps[node.judged].type === "failure") return "failure";
  return node.by_bound ? "bound" : node.kind;
}

/** @type {(node: TreeNode, moment: Moment) => string | undefined} */
function gradeAt({ judged }, { player }) {
  return judged <= player.index ? player.steps[judged].grade : undefined;
}

/** @type {(node: TreeNode, moment: Moment) => string} */
function classesOf(node, moment) {
  const where = [moment.path.has(node) && "on-path", node === moment.current && "current"];
  const size = node.kind === "pruned" && "small";
  return [kindAt(node, moment), gradeAt(node, moment), size, ...where].filter(Boolean).join(" ");
}

/** @type {(from: Place, to: Place, moment: Moment) => Element} */
export function drawEdge(from, to, moment) {
  const [start, end] = [from.y + NODE_HEIGHT / 2, to.y - NODE_HEIGHT / 2];
  const middle = (start + end) / 2;
  const d = `M${from.x} ${start}C${from.x} ${middle + 8} ${to.x} ${middle - 8} ${to.x} ${end}`;
  return svg("path", { class: `edge ${classesOf(to.node, moment)}`, d });
}

/** @type {(place: Place, moment: Moment) => Element} */
export function drawNode({ node, lines, width, x, y }, moment) {
  const kind = kindAt(node, moment);
  const isSmall = node.kind === "pruned";
  const box = isSmall ? width + 6 : width;
  const firstLine = isSmall ? 9 : -7.5 * (lines.length - 1);
  const height = NODE_HEIGHT + (isSmall ? 15 * (lines.length - 1) : 0);
  const isOver = node.finished <= moment.player.index;
  const details = isOver ? [node.reason, node.returned && `returns ${node.returned}`] : [];
  const group = svg(
    "g",
    { class: `node ${classesOf(node, moment)}`, transform: `translate(${x} ${y})` },
    svg("title", {}, [...new Set([node.label, node.call]), ...details].filter(Boolean).join("\n")),
    svg("rect", { x: -box / 2, y: -NODE_HEIGHT / 2, width: box, height, rx: 9 }),
    ...lines.map((line, i) => svg("text", { y: firstLine + 15 * i }, line)),
  );
  if (isSmall) {
    group.append(kind === "ahead" ? svg("circle", { cy: -8, r: 3 }) : drawMark(kind, 0, -8));
  } else if (["solution", "dead_end", "bound", "failure"].includes(kind)) {
    group.append(drawMark(kind, width / 2 - 2, -NODE_HEIGHT / 2, gradeAt(node, moment)));
  }
  const room = Math.max(5, Math.floor(width / 9));
  const result = node.returned && `↑${shortened(node.returned, room)}`;
  const ending = isOver ? [result, node.memo && "memo", node.repeat && !node.again && "repeat"] : [];
  const note = [...ending, kind === "solution" && node.again && "again"].filter(Boolean).join(" ");
  if (note) group.append(svg("text", { class: "returned", y: -NODE_HEIGHT / 2 - 11 }, note));
  return group;
}

/**
 * The handle under a node. Once searched, a folded subtree says how many solutions it hides.
 * @type {(place: Place, moment: Moment) => Element}
 */
export function drawFold({ node, children, x, y }, { player }) {
  const isOpen = children.length > 0;
  const solutionsBy = (/** @type {number} */ step) =>
    player.steps[Math.min(step, player.index)].counts.solutions;
  const found = isOpen ? 0 : solutionsBy(node.finished) - solutionsBy(node.reached);
  const sign = isOpen ? "−" : "+";
  const text = found > 0 ? `${withCommas(found)} ✓` : sign;
  const width = Math.max(18, widthOf(text) + 10);
  const style = `fold${isOpen ? " open" : ""}${found > 0 ? " solution" : ""}`;
  return svg(
    "g",
    { class: style, transform: `translate(${x} ${y + NODE_HEIGHT / 2 + 8})` },
    svg("title", {}, isOpen ? "Fold" : "Unfold"),
    svg("rect", { class: "reach", x: -18, y: -9, width: 36, height: 28 }),
    svg("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }),
    svg("text", {}, text),
  );
}

/** @type {(kind: string, x: number, y: number, grade?: string) => Element} */
function drawMark(kind, x, y, grade = "") {
  const box = { x: x - 8, y: y - 8, width: 16, height: 16 };
  const href = `#mark-${grade === "wrong" ? grade : kind}`;
  return svg("use", { href, class: `mark ${kind} ${grade}`, ...box });
}
