// Moving through a search.

import assert from "node:assert/strict";
import { howMany, inBrowsers, press, text, texts } from "./browsers.js";
import {
  counts,
  litLine,
  program,
  queens,
  sentence,
  stepNumber,
  stepUntil,
  tree,
} from "./trees.js";

inBrowsers("stepping by line lights each line, and marks what it changed", async (open) => {
  const page = await open(program("off_by_one"));
  assert.match(await sentence(page), /starts with nums = \[1, 2, 3\], start = 0/);
  await press(page, "ArrowDown");
  assert.equal(await litLine(page), "if path.len() == 2 {");
  await stepUntil(page, /Line 9/);
  assert.equal(await litLine(page), "path.push(nums[index]);");
  assert.equal(await text(page, "[data-name=nums] .chip:has(+ .pointer)"), "1");
  const before = await page.$eval(".state", (pane) => pane.innerHTML);

  await press(page, "ArrowRight");
  assert.equal(await litLine(page), "extend(nums, index + 1, path, answers);");
  assert.deepEqual(await texts(page, "#variables .changed"), ["1"]);
  await press(page, "ArrowUp");
  assert.equal(await page.$eval(".state", (pane) => pane.innerHTML), before);

  await page.click("#source .line::-p-text(pop)");
  assert.deepEqual(await texts(page, "[data-name=path] .chip"), ["1", "2"]);
  await press(page, "ArrowDown");
  assert.deepEqual(await texts(page, "[data-name=path] .removed"), ["2"]);
});

inBrowsers("jumps visit each solution, and end at the exact totals", async (open) => {
  const page = await open(queens("4"));
  assert.deepEqual(await counts(page), ["1", "0", "0"]);
  await press(page, "ArrowRight", "s");
  assert.match(await sentence(page), /^Return 0 from/);
  // Below the corner are four calls, which try four squares each and take three in all.
  assert.deepEqual(await counts(page), ["5", "13", "0"]);
  await press(page, "n", "n");
  assert.match(await sentence(page), /^Solution 2/);
  await page.click("#previous-solution");
  assert.match(await sentence(page), /^Solution 1/);
  assert.equal(await howMany(page, "#scene .queen"), 4);
  await page.click("#last");
  assert.deepEqual(await counts(page), ["17", "44", "2"]);
  assert.equal(await sentence(page), "The search is over. Its answer is 2");
});

inBrowsers("a click on a node goes to it, and a drag only pans", async (open) => {
  const page = await open(program("cheapest"));
  const view = () => page.$eval("#diagram", (diagram) => diagram.getAttribute("viewBox"));
  const [before, node] = [await view(), "#diagram text::-p-text(total = 12)"];
  await page.hover(node);
  await page.mouse.down();
  await page.hover("#diagram text::-p-text(total = 9)");
  await page.mouse.up();
  assert.notEqual(await view(), before);
  assert.equal(await stepNumber(page), 0);
  await page.click(node);
  assert.match(await sentence(page), /^Solution 1/);
});

inBrowsers("the address keeps the step, and a step can be typed", async (open) => {
  const page = await open(`${queens("4")}#step=33`);
  assert.equal(await stepNumber(page), 33);
  await press(page, "g", "5", "0", "Enter", "l");
  await page.waitForFunction(() => location.hash === "#step=50&by=line");
  await page.reload();
  assert.equal(await howMany(page, "#by-line[aria-pressed=true]"), 1);
  assert.equal(await stepNumber(page), 50);
  await press(page, "g", "x", "Enter");
  assert.equal(await stepNumber(page), 50);

  assert.match(await sentence(await open(`${queens("4")}#step=999999`)), /is over/);
  assert.equal(await stepNumber(await open(`${queens("4")}#step=-1`)), 0);
  assert.equal(await stepNumber(await open(queens("4 --step 7"))), 7);
});

inBrowsers("a reload during fast play keeps the place", async (open) => {
  // It would play for some minutes.
  const page = await open(queens("8"));
  await page.click("#speed", { count: 2 });
  await page.click("#play");
  await page.waitForFunction(() => /step=\d\d/.test(location.hash));
  assert.equal(await text(page, "#play"), "Pause");
  await page.reload();
  assert.ok((await stepNumber(page)) >= 10);
});

inBrowsers("the keyboard's focus stays when its button is replaced", async (open) => {
  const page = await open(queens("4"));
  const focused = () => text(page, "#outcome :focus, #answers :focus");
  await page.focus("#show-answer");
  await press(page, "End");
  assert.match(await focused(), /Its answer is 2/);
  await press(page, "Home");
  assert.equal(await focused(), "Show the answer");
  await press(page, "Enter");
  assert.match(await focused(), /Its answer is 2/);

  await press(page, "End");
  await page.focus(".answer");
  const first = await focused();
  await press(page, "Enter");
  assert.match(await sentence(page), /^Solution 1/);
  assert.equal(await focused(), first);
});

inBrowsers("folding never moves the search", async (open) => {
  const page = await open(queens("4"));
  await press(page, "n", "n");
  const step = await stepNumber(page);
  await press(page, "0", "a", "0");
  await page.click("#diagram .fold.open");
  assert.equal(await howMany(page, "#diagram .node"), 1);
  assert.equal(await howMany(page, "#diagram .node.current"), 1);
  assert.equal(await text(page, "#diagram .fold text"), "2 ✓");
  await press(page, "f");
  assert.equal(await howMany(page, ".node.current.solution"), 1);
  await press(page, "a");
  assert.equal(await stepNumber(page), step);
});

inBrowsers("keys work whatever was clicked last", async (open) => {
  const page = await open(`${queens("4")}#step=20`);
  for (const control of ["#speed", "#back", "#fit", "#by-line", "#scrubber", "#diagram"]) {
    await page.click(control);
    const [step, speed] = [await stepNumber(page), await text(page, "#speed")];
    await press(page, "ArrowRight");
    assert.ok((await stepNumber(page)) > step, control);
    await press(page, " ");
    assert.equal(await text(page, "#play"), "Pause", control);
    await press(page, " ", "Home", "n");
    assert.deepEqual([await text(page, "#play"), await text(page, "#speed")], ["Play", speed]);
  }
});

inBrowsers("the step field and a button with the focus keep their own keys", async (open) => {
  const page = await open(queens("4"));
  await page.click("#speed", { count: 2 });
  await press(page, " ", "g", "1", "3", "ArrowLeft", "2");
  await page.waitForSelector("#play::-p-text(Play)");
  await press(page, "Enter");
  assert.equal(await stepNumber(page), 123);

  await page.focus("#show-help");
  await press(page, " ");
  assert.deepEqual([await howMany(page, "#help[open]"), await text(page, "#play")], [1, "Play"]);
});

inBrowsers("Path only after Fit shows labels again", async (open) => {
  const page = await open(queens("6"));
  await press(page, "n", "a", "0");
  assert.equal(await howMany(page, "#diagram .node"), 0);
  await press(page, "a");
  assert.equal(await howMany(page, "#diagram .node.current"), 1);
});

inBrowsers("an answer can be clicked during play", async (open) => {
  const page = await open(queens("6"));
  await press(page, "n");
  // Play replaces the button, so its place is found first.
  const { x = 0, y = 0 } = (await (await page.$(".answer"))?.clickablePoint()) ?? {};
  await press(page, " ");
  await page.click("#speed", { count: 2 });
  await page.mouse.click(x, y, { delay: 900 });
  assert.match(await sentence(page), /^Solution 1 /);
});

inBrowsers("playing stops at the end", async (open) => {
  const page = await open(program("cheapest"));
  await page.click("#speed", { count: 2 });
  await page.click("#play");
  await page.waitForSelector("#sentence ::-p-text(is over)");
  assert.equal(await text(page, "#play"), "Play");
});

inBrowsers("a search on the engine steps through its loop", async (open) => {
  const page = await open(tree("permutations [1,2,3] --approach swap"));
  await press(page, "n");
  assert.deepEqual(await texts(page, "[data-name='state.values'] .chip"), ["1", "2", "3"]);
  assert.match(await litLine(page), /visit/);
  await press(page, "l");
  await stepUntil(page, /of unchoose is next/);
  assert.match(await litLine(page), /^self\./);
});
