// One walk through a lesson in WebKit, the engine of every iPhone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./browsers.js";
import { LESSON, SERVED } from "./site.js";
import { startWebKit } from "./webkit.js";

const skip = process.env.BROWSERS?.split(",").includes("webkit") === false;

test("a lesson opens at its top, steps, and keeps its step (webkit)", { skip }, async (context) => {
  const send = await startWebKit(context);
  // Over HTTP, the page can look into its frame.
  const TREE = `const tree = document.querySelector("figure iframe[name]")?.contentDocument;`;
  /** @param {string} expression */
  const read = (expression) =>
    send("execute/sync", { script: `${TREE} return ${expression}`, args: [] });
  /** @param {string} expression */
  const waitFor = (expression) => until(expression, () => read(expression));
  /** @param {string} value A selector. */
  const click = async (value) => {
    const [element] = Object.values(await send("element", { using: "css selector", value }));
    await send(`element/${element}/click`, {});
  };
  const SENTENCE = `tree?.querySelector("#sentence")?.textContent`;

  await send("window/rect", { width: 390, height: 760 });
  await waitFor("innerWidth < 560");
  await send("url", { url: SERVED + LESSON });
  assert.match(await waitFor(SENTENCE), /^The search starts/);
  await waitFor(`tree.readyState === "complete" && document.fonts.status === "loaded"`);
  assert.deepEqual(await read("[scrollY, document.body.scrollWidth <= innerWidth]"), [0, true]);

  await read(`document.querySelector("[name=full]").scrollIntoView({ block: "center" })`);
  await click("[name=full]");
  await waitFor(`tree.querySelector("#diagram").getBoundingClientRect().height > innerHeight / 2`);
  await send("frame", { id: 0 });
  await click("#next-solution");
  await send("frame/parent", {});
  const sentence = await waitFor(`/^Solution 1/.test(${SENTENCE}) && ${SENTENCE}`);
  assert.match(sentence, /^Solution 1 is \[?1.2/);
  await waitFor(`tree.querySelector(".node.current.solution") !== null`);

  await waitFor(`/step=[1-9]/.test(location.search)`);
  await send("refresh", {});
  assert.equal(await waitFor(SENTENCE), sentence);
});
