// What a reader finds in the book.

import assert from "node:assert/strict";
import { text, texts, use } from "./browsers.js";
import { DESKTOP_READERS, FRONT, LESSON, ONE_READER, addressMatches, inBook } from "./site.js";
import { isOnScreen, liveTree, scrollToTree, typed } from "./site.js";

/** @import { Page } from "puppeteer-core" */

inBook("the first screen invites a step", async (open) => {
  const page = await open(FRONT);
  await liveTree(page);
  for (const part of ["main p", "a ::-p-text(Start here)", "[name=step]", "figure iframe"]) {
    assert.ok(await isOnScreen(page, part), part);
  }
  assert.doesNotMatch(await text(page, "main"), /cargo/);
  assert.doesNotMatch(await text(page, ".sidebar"), /fixtures|architecture/i);
  assert.ok(await page.$eval("main", (main) => main.scrollWidth <= innerWidth));
  await use(page, "[name=step]");
  await addressMatches(page, /step=[1-9]/);
});

inBook("a lesson's tree steps to its first solution", async (open) => {
  const page = await open(LESSON);
  assert.ok(await page.$eval("html", (root) => root.scrollWidth <= innerWidth));
  const tree = await liveTree(page, "used_flags-0");
  await scrollToTree(page);
  assert.equal(await tree.$eval("#source", (code) => code.checkVisibility()), false);
  for (let step = 0; step < 4; step++) await use(tree, "#forward");
  assert.match(await text(tree, "#sentence"), /^Solution 1 is \[?1.2/);
});

inBook(
  "lesson zero steps through its own program",
  async (open) => {
    const page = await open("shared/backtrack/LESSON_ZERO.html");
    const tree = await liveTree(page);
    await scrollToTree(page);
    for (let step = 0; step < 4; step++) await use(tree, "#forward");
    assert.equal(await text(tree, "#sentence"), 'Solution 1 is "000".');
  },
  ONE_READER,
);

inBook("the command beside the menus draws the same tree, as copied", async (open) => {
  const page = await open(`${LESSON}?approach=swap&input=1`);
  const command = await copied(page, ".command pre:not([hidden])");
  const { approach, input } = JSON.parse(typed(command.replace("--open", "--format json")));
  assert.equal(await text(await liveTree(page), "#subject"), `${approach} on ${input}`);
  assert.equal(approach, "swap");
});

inBook("hints open one at a time, and the solution stays folded", async (open) => {
  const page = await open(LESSON);
  const shown = (/** @type {string} */ selector) =>
    page.$$eval(selector, (all) => all.filter((element) => element.checkVisibility()).length);
  assert.deepEqual([await shown(".hint summary"), await shown(".hint p")], [1, 0]);
  await use(page, ".hint summary");
  assert.deepEqual([await shown(".hint summary"), await shown(".hint p")], [2, 1]);
  assert.equal(await shown("details pre"), 0);
  await use(page, ".solution summary");
  assert.equal(await shown("details pre"), 1);
});

inBook(
  "an exercise keeps its solution, its tree and its paste in one fold",
  async (open) => {
    const page = await open("problems/letter_case_permutation/index.html");
    const shown = () =>
      page.$$eval(".language-rust, figure, .paste", (all) => all.map((e) => e.checkVisibility()));
    assert.deepEqual(await shown(), [false, false, false, false]);
    await use(page, "summary::-p-text(Show the solution)");
    // The code of the paste has a fold of its own.
    assert.deepEqual(await shown(), [true, true, false, true]);
  },
  ONE_READER,
);

inBook(
  "a menu says so when it has to change the input",
  async (open) => {
    const page = await open("problems/word_search/index.html?input=1");
    const wanted = await text(page, "[name=input] :checked");
    assert.equal(await text(page, "figure output"), "");
    await page.select("[name=approach]", "rare_end_first");
    await liveTree(page, "rare_end_first-0");
    const notice = `rare_end_first has no tree for “${wanted}”. The input is now “The example”.`;
    assert.equal(await text(page, "figure output"), notice);
    await addressMatches(page, /input=0/);
    await page.select("[name=approach]", "visited_marks");
    assert.equal(await text(page, "figure output"), "");
  },
  ONE_READER,
);

/**
 * What the button of the first code in `selector` copies.
 * @type {(page: Page, selector: string) => Promise<string>}
 */
async function copied(page, selector) {
  // mdBook copies by selecting the text in a field of its own.
  await page.evaluate(() => {
    document.oncopy = ({ target }) => {
      if (target instanceof HTMLTextAreaElement) document.body.dataset.copied = target.value;
    };
  });
  await use(page, `${selector} .clip-button`);
  return page.$eval("body", ({ dataset }) => dataset.copied?.trim() ?? "");
}

inBook("each approach has a paste, and a button that copies it", async (open) => {
  const page = await open(LESSON);
  const titles = await texts(page, ".paste summary");
  assert.deepEqual(
    titles.map((title) => title.split("into ")[1]),
    ["LeetCode 46", "BOJ 15649"],
  );
  await use(page, ".paste summary");
  assert.equal(await copied(page, ".paste"), typed("cargo study paste permutations").trim());
  await open("problems/n_queens/src/attack_marks.rs.html");
  const paste = typed("cargo study paste n_queens --approach attack_marks");
  assert.equal(await copied(page, "main"), paste.trim());
});

/** @type {(colour: string) => number} */
function luminanceOf(colour) {
  const [r, g, b] = (colour.match(/[\d.]+/g) ?? []).map((part) => Number(part) / 255);
  const linear = (/** @type {number} */ c) =>
    c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}

inBook(
  "in every theme links are clear, and the tree is as dark as the page",
  async (open) => {
    const page = await open(LESSON);
    const tree = await liveTree(page);
    for (const theme of ["navy", "rust", "coal", "ayu", "light"]) {
      await page.$eval(`button#mdbook-theme-${theme}`, (button) => button.click());
      for (const [link, ground] of [
        ["main p a", "html"],
        [".hint summary", ".try"],
        [".sidebar .active", ".sidebar"],
      ]) {
        const both = [
          await page.$eval(link, (element) => getComputedStyle(element).color),
          await page.$eval(ground, (element) => getComputedStyle(element).backgroundColor),
        ].map((colour) => luminanceOf(colour) + 0.05);
        assert.ok(Math.max(...both) / Math.min(...both) >= 4.5, `${link} in ${theme}`);
      }
      await tree.waitForFunction(
        (isDark) => Number(/\d+/.exec(getComputedStyle(document.body).color)) > 128 === isDark,
        {},
        !["rust", "light"].includes(theme),
      );
    }
  },
  DESKTOP_READERS,
);
