// What the judge says of an attempt that fails, above everything else.

import { byId, code, html, withCode } from "./dom.js";
import { fileName, withCommas } from "./phrases.js";

/** @import { Recording } from "./recording.js" */

const MOST_COUNTED = 8;
/** The only line under a heading. It goes beside the heading, as the banner has little room. */
const LONE_ITEM = /:\n +(.*)$(?!\n )/gm;

/** @param {Recording} recording */
export function showDiagnosis(recording) {
  const { diagnosis, approach } = recording;
  if (!diagnosis) return;
  const { verdict, reason, loss, notes, expected, is_one_of_many: isOneOfMany, actual } = diagnosis;
  const shorter = (/** @type {string} */ text) =>
    text.replaceAll(approach, () => fileName(approach));
  const lost = loss && `At step ${diagnosis.step}: ${loss}`;
  const [lead, ...details] = shorter(reason).replace(LONE_ITEM, ": $1").split("\n");
  const [first, ...others] = [lost ?? lead, ...notes.map(({ text }) => shorter(text))]
    .filter(Boolean)
    .map(withCode);
  byId("findings").append(
    html("p", {}, html("b", {}, `${verdict}.`), " ", ...(first ?? [])),
    ...(details.length > 0 && !loss ? [html("pre", {}, details.join("\n"))] : []),
    ...others.map((parts) => html("p", {}, ...parts)),
    ...whatIsCounted(recording),
  );
  const answers = [[isOneOfMany ? "One right answer" : "Expected", expected]];
  if (actual !== null) answers.push(["Yours", actual]);
  for (const [title, answer] of answers) {
    const shown = html("dd", {}, html("pre", {}, answer || "(nothing)"));
    byId("both-answers").append(html("div", {}, html("dt", {}, title), shown));
  }
  byId("diagnosis").hidden = false;
  document.body.classList.add("diagnosed");
  connectBanner();
}

/**
 * A wrong count says nothing, but its solutions do.
 * @param {Recording} recording
 */
function whatIsCounted({ diagnosis, solutions, steps, best }) {
  const names = steps.flatMap(({ type, text }) => (type === "solution" && text ? [text] : []));
  if (names.length === 0 || diagnosis?.actual !== `${solutions}` || best.length > 0) return [];
  const shown = names.slice(0, MOST_COUNTED).flatMap((name, at) => [at ? " · " : "", code(name)]);
  const more = solutions - Math.min(names.length, MOST_COUNTED);
  const rest = more > 0 ? `, and ${withCommas(more)} more` : "";
  return [html("p", { id: "counted" }, "It counted ", ...shown, `${rest}.`)];
}

/** The banner folds to one line, and says when it has more below. A phone shows no scroll bar. */
function connectBanner() {
  const [report, button] = [byId("report"), byId("fold-diagnosis")];
  button.onclick = () => {
    const isFolded = byId("diagnosis").classList.toggle("folded");
    [button.textContent, button.ariaExpanded] = [isFolded ? "Unfold" : "Fold", `${!isFolded}`];
  };
  const showMore = () => {
    byId("more-report").hidden = report.scrollTop + report.clientHeight + 2 >= report.scrollHeight;
  };
  report.onscroll = showMore;
  const observer = new ResizeObserver(showMore);
  for (const part of [report, ...report.children]) observer.observe(part);
}
