// What the judge says of an attempt that fails, above everything else.

import { byId, html, withCode } from "./dom.js";
import { fileName } from "./phrases.js";

/** @import { Recording } from "./recording.js" */

/** @param {Recording} recording */
export function showDiagnosis({ diagnosis, approach }) {
  if (!diagnosis) return;
  const { verdict, reason, loss, notes, expected, is_one_of_many: isOneOfMany, actual } = diagnosis;
  const shorter = (/** @type {string} */ text) =>
    text.replaceAll(approach, () => fileName(approach));
  const [lead, ...details] = shorter(reason).split("\n");
  const [first, ...others] = [loss ?? lead, ...notes.map(({ text }) => shorter(text))]
    .filter(Boolean)
    .map(withCode);
  byId("findings").append(
    html("p", {}, html("b", {}, `${verdict}.`), " ", ...(first ?? [])),
    ...(details.length > 0 && !loss ? [html("pre", {}, details.join("\n"))] : []),
    ...others.map((parts) => html("p", {}, ...parts)),
  );
  const answers = [
    [isOneOfMany ? "One right answer" : "Expected", expected],
    ...(actual === null ? [] : [["Yours", actual]]),
  ];
  for (const [title, answer] of answers) {
    const shown = html("dd", {}, html("pre", {}, answer || "(nothing)"));
    byId("both-answers").append(html("div", {}, html("dt", {}, title), shown));
  }
  byId("diagnosis").hidden = false;
  document.body.classList.add("diagnosed");
  connectBanner();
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
