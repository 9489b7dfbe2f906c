// What the search has found so far, and how it ends.

import { describeBest } from "./best.js";
import { byId, html, refill, withCode } from "./dom.js";
import { counted, oneLine, withCommas } from "./phrases.js";
import { toneOf } from "./replay.js";
import { describeEnd, describeOmitted } from "./words.js";

/** @import { Player } from "./player.js" */
/** @import { Recording } from "./recording.js" */

const COUNTERS = /** @type {const} */ (["nodes", "pruned", "solutions"]);
const UNSURE = "The run does not show which of these calls are solutions.";
const MOST_ANSWERS_LISTED = 100;

/** @type {(recording: Recording, player: Player) => void} */
export function connectResults(recording, player) {
  const { is_search: isSearch, knows_solutions: knowsSolutions, omitted, overflow } = recording;
  const totals = {
    nodes: counted(recording.nodes, isSearch ? "node" : "call"),
    pruned: `${withCommas(recording.pruned)} pruned`,
    solutions: counted(recording.solutions, "solution"),
  };
  for (const counter of COUNTERS) {
    byId(`${counter}-total`).textContent = `of ${totals[counter]}`;
  }
  document.body.classList.toggle("plain-recursion", !isSearch);
  document.body.classList.toggle("no-solutions", !isSearch || !knowsSolutions);
  if (Object.values(omitted).some((count) => count > 0)) {
    byId("omitted").append(`Not drawn: ${describeOmitted(omitted, recording)}`);
  }
  if (overflow?.line) byId("overflow").append(`Line ${overflow.line}: `);
  if (overflow) byId("overflow").append(...withCode(overflow.text));
  player.addEventListener("change", () => {
    const { type, counts, best } = player.step;
    for (const counter of COUNTERS) byId(counter).textContent = withCommas(counts[counter]);
    byId("best").replaceChildren(...describeBest(best, type === "done" ? recording.answer : null));
  });
  if (isSearch && knowsSolutions) connectAnswers(player);
  else if (isSearch && !recording.failure) byId("answers").append(UNSURE);
  connectOutcome(recording, player);
}

/**
 * The answer waits for the last step, or for the reader to ask.
 * @type {(recording: Recording, player: Player) => void}
 */
function connectOutcome(recording, player) {
  const [heading, ...details] = describeEnd(recording);
  const outcome = html("span", {}, heading, " ", ...details);
  const button = html("button", { id: "show-answer" }, "Show the answer");
  let isAskedFor = Boolean(recording.failure || recording.diagnosis);
  const refresh = () => {
    const shown = isAskedFor || player.index === player.last ? outcome : button;
    if (!shown.isConnected) refill(byId("outcome"), shown);
  };
  button.addEventListener("click", () => {
    isAskedFor = true;
    refresh();
  });
  // The judge's banner has a failure already.
  if (!recording.failure || !recording.diagnosis) player.addEventListener("change", refresh);
  byId("outcome").className = isAskedFor ? "failure" : "";

  const mistake = recording.diagnosis?.step ?? (recording.failure ? player.last : undefined);
  byId("to-failure").hidden = mistake === undefined;
  byId("to-failure").onclick = () => player.goTo(mistake);
}

/** @param {Player} player */
function connectAnswers(player) {
  const pane = byId("answers");
  // A button that is replaced between a press and its release gets no click.
  pane.onpointerdown = () => player.isPlaying && player.playOrPause();
  let listed = -1;
  player.addEventListener("change", () => {
    if (listed !== player.step.counts.solutions) {
      listed = player.step.counts.solutions;
      refill(pane, ...listAnswers(player));
      pane.scrollTop = pane.scrollHeight;
    }
    pane
      .querySelector("button:last-child")
      ?.classList.toggle("newest", player.step.type === "solution");
  });
}

/** @param {Player} player */
function listAnswers(player) {
  const found = player.solutions.filter(({ index }) => index <= player.index);
  const buttons = found.slice(-MOST_ANSWERS_LISTED).map((step) => {
    const [number, mark] = [step.counts.solutions, step.grade === "wrong" ? "✗" : "✓"];
    const attributes = { class: `answer ${toneOf(step)}`, title: `Go to solution ${number}` };
    const text = step.text ? oneLine(step.text) : `${mark} ${number}`;
    const button = html("button", attributes, text, ...(step.repeats ? [html("i", {}, " again")] : []));
    button.addEventListener("click", () => player.goTo(step.index));
    return button;
  });
  const unlisted = player.step.counts.solutions - buttons.length;
  if (unlisted > 0) return [html("span", {}, `${withCommas(unlisted)} not listed`), ...buttons];
  return buttons.length > 0 ? buttons : [html("span", {}, "No solution so far.")];
}
