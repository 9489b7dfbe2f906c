// Buckets as bars, each made of what has been put into it.

import { html } from "./dom.js";
import { toneOf } from "./replay.js";

/** @import { Lists, Style } from "./recording.js" */
/** @import { Step } from "./replay.js" */

/** @type {(buckets: Lists, step: Step, style: Style) => Element} */
export function drawBuckets({ lists }, step, style) {
  const amountOf = (/** @type {string} */ item) => Number(item.replace("…", ""));
  const sums = lists.map(([, items]) => items.reduce((sum, item) => sum + amountOf(item), 0));
  const limit = step.state?.limit;
  const widest = Math.max(limit ?? 0, ...sums, 1);
  const rows = lists.map(([number, items], index) => {
    const share = (/** @type {string} */ item) => `width: ${(100 * amountOf(item)) / widest}%`;
    const parts = items.map((item) => html("span", { style: share(item) }, item));
    const isTried = step.square?.[1] === index;
    return html(
      "div",
      { class: isTried ? `bucket tried ${toneOf(step)}` : "bucket" },
      html("small", {}, number),
      html("div", {}, ...parts),
      html("span", {}, html("b", {}, `${sums[index]}`), limit === undefined ? "" : ` of ${limit}`),
    );
  });
  const unlimited = style.has_limit && limit === undefined ? [html("p", {}, "no limit yet")] : [];
  return html("div", { class: "buckets" }, ...rows, ...unlimited);
}
