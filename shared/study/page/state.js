// The pane with the picture and the variables of the lit line.

import { byId, code, html, scrollPane } from "./dom.js";
import { variablesAt } from "./replay.js";
import { drawFigure, drawScene } from "./scenes.js";
import { drawVariables, indicesPastTheEnd, lookupsIn } from "./variables.js";

/** @import { Player } from "./player.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Step } from "./replay.js" */

/** @type {(recording: Recording, player: Player) => void} */
export function connectState(recording, player) {
  const { source, pictures, diagnosis } = recording;
  const lookups = lookupsIn(source);
  const blamed = diagnosis?.notes.flatMap(({ variable }) => variable ?? []) ?? [];
  const pane = byId("variables");
  player.addEventListener("change", () => {
    const { step, baseline } = player;
    const variables = variablesAt(step);
    const fails = step.type === "failure";
    byId("scene").replaceChildren(...drawScene(step, pictures.style));
    byId("figure").replaceChildren(...drawFigure(step, pictures.style), ...drawChoices(step));
    byId("scope").replaceChildren(...describeScope(step));
    // A helper's `grid[r][c]` says nothing of the caller's `r` and `c`.
    const inSight = step.locals ? lookupsIn(source.filter((_, at) => at === step.line)) : lookups;
    const marked = fails ? indicesPastTheEnd(variables, inSight) : step.helper ? [] : blamed;
    pane.replaceChildren(...drawVariables(variables, variablesAt(baseline), inSight, marked));
    // A small screen has no room for a grid that only repeats the picture.
    for (const grid of pane.querySelectorAll(".variable:has(table)")) {
      const isDrawn = pictures.style?.variables.includes(grid.getAttribute("data-name") ?? "");
      grid.classList.toggle("pictured", Boolean(isDrawn && step.state));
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

/** @param {Step} step */
function drawChoices({ call: { built } }) {
  return built ? [html("p", { id: "built" }, "So far it has chosen ", code(built))] : [];
}
