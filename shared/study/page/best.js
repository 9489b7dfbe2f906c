// The best answer so far, which is what the variables show at the same step.

import { code, html } from "./dom.js";
import { counted } from "./phrases.js";
import { isExtreme, textOf } from "./variables.js";

/** @import { Value } from "./recording.js" */
/** @import { Step, TreeNode } from "./replay.js" */

/**
 * @typedef {object} Best
 * @property {Map<string, Value>} values The variables that hold it.
 * @property {number} cuts How many choices those values have cut off.
 * @property {number} allCuts With those that earlier values cut off.
 * @property {TreeNode} [search] The first call of the search that it belongs to.
 * @property {Best[]} ended Those of earlier searches, where each began afresh.
 */

/** @type {Best} */
export const NO_BEST = { values: new Map(), cuts: 0, allCuts: 0, ended: [] };

/**
 * Given a step that still has the best of the step before.
 * @type {(step: Step, names: string[]) => Best}
 */
export function bestAfter({ best, type, node, index, set = [], locals, helper }, names) {
  // Each call sets its variables afresh, which is no improvement.
  const changes = [...set, ...((!helper && locals) || [])].flatMap(([name, value]) =>
    names.includes(name) && value !== null && `${value}` !== `${best.values.get(name)}`
      ? [/** @type {const} */ ([name, value])]
      : [],
  );
  if (changes.length > 0) {
    const startsSearch = type === "call" && node.parent === best.search?.parent;
    if (startsSearch) best = { ...NO_BEST, ended: [...best.ended, best] };
    const values = new Map([...best.values, ...changes]);
    best = { ...best, values, cuts: 0, search: best.search ?? node };
  }
  if (!node.by_bound || node.judged !== index) return best;
  return { ...best, cuts: best.cuts + 1, allCuts: best.allCuts + 1 };
}

/**
 * `answer` is the run's, once it is over.
 * @type {(best: Best, answer: string | null) => (Element | string)[]}
 */
export function describeBest(best, answer) {
  const { values, cuts, allCuts, ended } = best;
  if (values.size === 0) return [];
  const heading = html("b", {}, "Best so far: ");
  const searches = ended.flatMap((earlier) => [...held(earlier, true), "; "]);
  const effect = allCuts > 0 ? ` It has cut off ${counted(cuts, "choice")}.` : "";
  const before =
    allCuts > cuts ? ` Before it was found, ${allCuts - cuts} more had been cut off.` : "";
  const parts = [...ended, best].flatMap(({ values }) => [...values.values()].map(Number));
  const isSum = ended.length > 0 && answer === `${parts.reduce((sum, part) => sum + part)}`;
  const sum = isSum ? ` The answer ${answer} is ${parts.join(" + ")}.` : "";
  return [heading, ...searches, ...held(best, ended.length > 0), ".", sum, effect, before];
}

/** @type {(best: Best, namesSearch: boolean) => (Element | string)[]} */
function held({ values, search }, namesSearch) {
  const found = [...values].filter(([, value]) => !isExtreme(value) && value !== "None");
  const text = found.map(([name, value]) => `${name} = ${textOf(value)}`).join(", ");
  return [text ? code(text) : "none yet", namesSearch ? ` for “${search?.label}”` : ""];
}
