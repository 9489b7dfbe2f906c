// What the page says and shows about a search.

import assert from "node:assert/strict";
import { howMany, inBrowsers, press, text, texts } from "./browsers.js";
import { counts, litLine, program, queens, sentence, stepUntil, tree } from "./trees.js";

inBrowsers("a prune names its condition and its queen, and a dead end its row", async (open) => {
  const page = await open(queens("4"));
  assert.match(
    await stepUntil(page, /^Pruned/),
    /because .+ row 0, column 0 attacks it along the column/,
  );
  assert.match(await stepUntil(page, /^Pruned/), /along a diagonal/);
  assert.equal(await howMany(page, "#scene .attack"), 1);
  assert.equal(await howMany(page, "#scene .attacked"), 9);
  assert.match(await stepUntil(page, /^Dead end/), /It returns 0\. Row 2 has no safe square/);
  assert.deepEqual(await texts(page, "#diagram .returned"), ["↑0"]);
});

inBrowsers("a solution shows its answer, and joins the list", async (open) => {
  const page = await open(tree("permutations [1,2,3]"));
  await press(page, "n", "n");
  assert.equal(await sentence(page), "Solution 2 is [1,3,2].");
  assert.deepEqual(await texts(page, ".answer"), ["[1,2,3]", "[1,3,2]"]);
  await page.click(".answer");
  assert.deepEqual(await texts(page, ".answer"), ["[1,2,3]"]);
});

inBrowsers("the best so far shows what it cuts off", async (open) => {
  const page = await open(program("cheapest"));
  await press(page, "n");
  assert.match(await text(page, "#best"), /best = 12/);
  assert.match(
    await stepUntil(page, /by the best so far/),
    /total \+ costs\[row\]\[col\] >= \*best/,
  );
  assert.match(await text(page, "#best"), /best = 12\. It has cut off 1 choice\./);
  assert.equal(await howMany(page, "[data-name=costs] td"), 9);
  assert.equal(await text(page, "[data-name=costs] td.pointer"), "9");
  await press(page, "End");
  assert.match(await text(page, "#best"), /best = 6\. It has cut off 2 choices\. Before.* 1 more/);
});

inBrowsers("a failure is shown at its line, with the variables", async (open) => {
  const page = await open(program("off_by_one"));
  await page.click("#to-failure");
  assert.match(await sentence(page), /^Failed at line 9 of off_by_one.rs: .*index out of bounds/);
  assert.equal(await litLine(page), "path.push(nums[index]);");
  assert.equal(await text(page, "[data-name=index] .chip"), "3");
  assert.equal(await howMany(page, ".node.current.failure"), 1);
});

inBrowsers("a Sudoku tells forced digits from guesses, and why it is stuck", async (open) => {
  const page = await open(tree("sudoku_solver"));
  assert.equal(await howMany(page, "#scene .coordinates text"), 18);
  await stepUntil(page, /at row \d, column \d is a guess: \d.* and \d fit there/);
  assert.equal(await howMany(page, "#scene .guessed"), 1);
  assert.ok((await howMany(page, "#scene .pencil")) > 0);
  await stepUntil(page, /is forced: /);
  await stepUntil(page, /^Dead end.*(No digit fits at row \d|has no place left)/);
  await press(page, "End");
  assert.match(await sentence(page), /stops at a solution/);
});

inBrowsers("given queens differ from placed ones", async (open) => {
  const page = await open(tree("n_queens_completion 5 0 0 1 0 0"));
  await press(page, "n");
  assert.equal(await howMany(page, "#scene .queen"), 5);
  assert.equal(await howMany(page, "#scene .queen.fixed"), 1);
  // The input counts columns from 1, and the board from 0.
  assert.match(await text(page, "#subject"), /N = 5, from the given queens$/);

  const picture = await open(tree("n_queens_completion 5 0 0 1 0 0", "svg"));
  assert.equal(await howMany(picture, ".queen.fixed"), await howMany(picture, ".light"));
});

inBrowsers("a program's input is named", async (open) => {
  assert.match(await text(await open(tree("permutations 3 2")), "#subject"), /N = 3, M = 2$/);
});

inBrowsers("a Sudoku with no solution shows its failed search", async (open) => {
  // The top row lacks only a 9, and the last column has one.
  const grid = "123456780000000009".padEnd(81, "0");
  const page = await open(tree(`sudoku_solver --judge boj ${[...grid].join(" ")}`));
  await stepUntil(page, /No digit fits at row 0, column 8/);
});

inBrowsers("a walk is joined up", async (open) => {
  const page = await open(tree("unique_paths_iii [[1,0,-1],[-1,0,2]]"));
  await press(page, "n");
  const trail = await page.$eval("#scene .trail", (line) => line.getAttribute("points"));
  assert.equal(trail, "20,20 60,20 60,60 100,60");
  assert.equal(await howMany(page, "#scene .wall"), 2);
});

inBrowsers("a search that stops at its word ends with the whole word", async (open) => {
  const page = await open(tree('word_search [["A","B"],["D","C"]] ABCD'));
  await press(page, "End");
  assert.equal(await text(page, ".spelled q"), "ABCD");
  assert.equal(await howMany(page, "#scene .footprint"), 4);
});

inBrowsers("a search that finds nothing shows the word, and gives its answer", async (open) => {
  const page = await open(tree('word_search [["A","B","C"],["B","E","D"]] ABCB'));
  await stepUntil(page, /^Call/);
  assert.match(await text(page, "#subject"), /word = "ABCB"/);
  assert.equal(await text(page, ".words mark"), "AB");
  await press(page, "End");
  assert.match(await sentence(page), /Its answer is false$/);
});

inBrowsers("an answer without a search says so", async (open) => {
  const page = await open(tree("subsets [7] --approach bitmask"));
  assert.match(await sentence(page), /no tree\. Its answer is \[\[\],\[7\]\]/);
});

inBrowsers("a cap says what it left out and how to raise it", async (open) => {
  for (const cap of ["--depth=2", "--max-nodes=20"]) {
    const page = await open(queens(`4 ${cap}`));
    assert.match(await text(page, "#omitted"), /Not drawn: .* draws more/);
    assert.match(await text(page, "#commands"), /--max-nodes 62 --open/);
    await stepUntil(page, /^Not drawn here/);
    assert.equal(await howMany(page, ".node.current.omitted"), 1);
    await press(page, "End");
    assert.deepEqual(await counts(page), ["17", "44", "2"]);
  }
});

inBrowsers("the help has the marks, the keys, and other inputs and approaches", async (open) => {
  const page = await open(queens("4"));
  await press(page, "?");
  const help = await text(page, "#help[open]");
  const commands = ["tree n_queens_count 4 --approach promising", "4 --approach bitmask"];
  for (const words of ["dashed line", "Shaded", "reserved", "Space", ...commands]) {
    assert.ok(help.includes(words), words);
  }
});

inBrowsers("markup stays text", async (open) => {
  const page = await open(program("markup"));
  await stepUntil(page, /^Solution/);
  await page.click("#show-answer");
  for (const pane of ["#source", "#variables", "#sentence", "#answers", "#outcome"]) {
    assert.ok((await text(page, pane)).includes("</script><img src>"), pane);
  }
  await stepUntil(page, /^Pruned/);
  assert.equal(await howMany(page, "img"), 0);

  const picture = await open(program("markup", "svg"));
  assert.match(await text(picture, "text"), /<\/script>/);
  assert.equal(await howMany(picture, "img, script, parsererror"), 0);
});

inBrowsers("the answer waits for the end, or for a request", async (open) => {
  const page = await open(queens("4"));
  assert.equal(await text(page, "#outcome"), "Show the answer");
  await press(page, "End");
  assert.equal(await text(page, "#outcome"), "Its answer is 2");
  await press(page, "Home");
  await page.click("#show-answer");
  assert.equal(await text(page, "#outcome"), "Its answer is 2");
});
