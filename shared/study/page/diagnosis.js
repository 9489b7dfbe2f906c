// What the judge says of an attempt that fails, above everything else.

import { byId, html, withCode } from "./dom.js";
import { fileName } from "./phrases.js";

/** @import { Diagnosis, Recording } from "./recording.js" */

/** @param {Recording} recording */
export function showDiagnosis({ diagnosis, approach }) {
  if (!diagnosis) return;
  const { verdict, notes, expected, is_one_of_many: isOneOfMany, actual } = diagnosis;
  const shorter = (/** @type {string} */ text) =>
    text.replaceAll(approach, () => fileName(approach));
  const sentences = notes.length > 0 ? notes.map(({ text }) => text) : leadOf(diagnosis);
  const [first = [], ...others] = sentences.map((text) => withCode(shorter(text)));
  byId("findings").append(
    html("p", {}, html("b", {}, `${verdict}.`), " ", ...first),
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
  if (leadOf(diagnosis).length > 0 && diagnosis.reason.includes("\n")) {
    const whole = html("pre", {}, shorter(diagnosis.reason));
    byId("findings").append(
      html("details", {}, html("summary", {}, "All that the judge says"), whole),
    );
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

/**
 * The reason's first line, unless that is only the title of an answer.
 * @param {Diagnosis} diagnosis
 */
function leadOf({ reason }) {
  return reason.split("\n", 1).filter((line) => !/^(Expected|One right answer):$/.test(line));
}
