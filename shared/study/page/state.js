// The pane with the picture and the variables of the lit line.

import { byId, code, html, scrollPane } from "./dom.js";
import { isPictured } from "./pictured.js";
import { pathTo, variablesAt } from "./replay.js";
import { drawFigure, drawScene } from "./scenes.js";
import { drawVariables, lookupsIn } from "./variables.js";

/** @import { Player } from "./player.js" */
/** @import { Lists, Recording } from "./recording.js" */
/** @import { Step } from "./replay.js" */

/** @type {(recording: Recording, player: Player) => void} */
export function connectState(recording, player) {
  const { source, steps, pictures, diagnosis } = recording;
  const lookups = lookupsIn(source);
  const hasVariables = steps.some(({ set }) => set?.length);
  const blamed = diagnosis?.notes.flatMap(({ variable }) => variable ?? []) ?? [];
  const pane = byId("variables");
  player.addEventListener("change", () => {
    const { step, baseline } = player;
    const variables = variablesAt(step);
    const fails = step.type === "failure";
    byId("scene").replaceChildren(...drawScene(step, pictures.style));
    byId("figure").replaceChildren(...drawFigure(step, pictures.style));
    byId("scope").replaceChildren(...describeScope(step));
    // A helper's `grid[r][c]` says nothing of the caller's `r` and `c`.
    const inSight = step.locals ? lookupsIn([source[step.line ?? -1] ?? []].flat()) : lookups;
    const marked = fails ? indicesPastTheEnd(step, recording) : step.helper ? [] : blamed;
    pane.replaceChildren(
      ...(hasVariables || step.locals || fails
        ? drawVariables(variables, variablesAt(baseline), inSight, marked)
        : drawLists(step)),
    );
    for (const shown of pane.children) {
      const value = variables.get(shown.getAttribute("data-name") ?? "");
      shown.classList.toggle("pictured", isPictured(value, step));
    }
    const isBlaming = fails || step.index === diagnosis?.step;
    const changes = pane.querySelectorAll(isBlaming ? ".blamed" : ".changed, .removed");
    const change = [...changes].find((it) => it.getClientRects().length > 0);
    if (change) scrollPane(pane, change);
  });
}

/** @param {Step} step */
function describeScope({ type, locals, helper }) {
  if (type === "failure" && !locals) return ["The variables of the failing line are not known."];
  return helper ? ["Inside ", code(helper)] : [];
}

/**
 * The variables that the failing line indexes with, and whose value is the index of the panic.
 * @type {(step: Step, recording: Recording) => string[]}
 */
function indicesPastTheEnd(step, { source, failure }) {
  const index = /the index is (\d+)/.exec(failure?.text ?? "")?.[1];
  const lookups = lookupsIn([source[step.line ?? -1] ?? []].flat());
  const variables = variablesAt(step);
  return lookups
    .flatMap(({ indices }) => indices)
    .filter((name) => index && variables.get(name) === index);
}

/**
 * What stands in for variables where a search has none, as on the engine.
 * @type {(step: Step) => Element[]}
 */
function drawLists({ call, state }) {
  if (state && state.scene.type !== "lists") return [];
  const labels = pathTo(call).map((node) => node.label);
  /** @type {Lists["lists"]} */
  const lists = state?.scene.type === "lists" ? state.scene.lists : [["path", labels.slice(1)]];
  return lists.map(([title, items]) => {
    const chips = items.map((item) => html("span", { class: "chip" }, item));
    const value = html("dd", { class: "chips" }, ...chips);
    return html("div", { class: "variable wide" }, html("dt", {}, title), value);
  });
}
