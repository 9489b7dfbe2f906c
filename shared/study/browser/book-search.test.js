// The book's search.

import assert from "node:assert/strict";
import { howMany, use } from "./browsers.js";
import { FRONT, ONE_READER, inBook } from "./site.js";

/** @import { Page } from "puppeteer-core" */

/**
 * Each result's page, by its folder or its file, and what is quoted from it.
 * @type {(page: Page, query: string) => Promise<{ name: string, quote: string }[]>}
 */
async function results(page, query) {
  await page.$eval(
    "input#mdbook-searchbar",
    (field, query) => {
      field.value = query;
      field.dispatchEvent(new KeyboardEvent("keyup"));
    },
    query,
  );
  await page.waitForFunction(
    (query) =>
      document.querySelector("#mdbook-searchresults-header")?.textContent.includes(`'${query}'`),
    {},
    query,
  );
  return page.$$eval("#mdbook-searchresults a", (links) =>
    links.map(({ pathname, nextElementSibling }) => ({
      name: pathname.replace(/(\/index)?\.html$/, "").replace(/.*\//, ""),
      quote: nextElementSibling?.textContent ?? "",
    })),
  );
}

inBook("a typed word finds the lessons that have it, and no listing", async (open) => {
  const page = await open(FRONT);
  await use(page, "#mdbook-search-toggle");
  await page.type("#mdbook-searchbar", "lexicographic");
  await page.waitForSelector("#mdbook-searchresults-header ::-p-text(lexicographic)");
  await page.waitForSelector("#mdbook-searchresults a[href*='permutations/index.html']");
  assert.equal(await howMany(page, "#mdbook-searchresults a[href*='.rs.html']"), 0);
});

inBook(
  "search gives the page that teaches a word first, and each page once",
  async (open) => {
    const rows = {
      duplicates: ["subsets_ii"],
      memoization: ["word_break_ii", "METHOD"],
      dfs: ["LESSON_ZERO", "word_search"],
      "Depth first search": ["LESSON_ZERO"],
      pruning: ["LESSON_ZERO", "generate_parentheses"],
      permutation: ["permutations"],
      subset: ["subsets"],
      diagonal: ["n_queens"],
      TSP: ["travelling_salesman"],
      nqueens: ["n_queens"],
      "N-Queens": ["n_queens"],
      9663: ["n_queens_count"],
      "leetcode 46": ["permutations"],
      "branch and bound": ["travelling_salesman"],
      784: ["letter_case_permutation"],
    };
    const page = await open(`${FRONT}?search=first`);
    for (const [query, first] of Object.entries(rows)) {
      const names = (await results(page, query)).map(({ name }) => name);
      assert.deepEqual(names.slice(0, first.length), first, query);
      assert.deepEqual(names, [...new Set(names)], query);
    }
  },
  ONE_READER,
);

inBook(
  "search quotes nothing that is folded",
  async (open) => {
    for (const file of ["bishops/index", "letter_case_permutation/index", "summary-queens"]) {
      const page = await open(`problems/${file}.html?search=first`);
      const openings = await page.$$eval("details > p, details .hljs-comment", (all) =>
        all.map(({ textContent }) => textContent.replace("//", "").trim().split(/\s+/).slice(0, 7)),
      );
      const phrases = openings.filter(({ length }) => length === 7).map((words) => words.join(" "));
      assert.ok(phrases.length > 0, file);
      for (const phrase of phrases) {
        const own = (await results(page, phrase)).find(({ name }) => file.startsWith(name));
        assert.ok(!own?.quote.includes(phrase), phrase);
      }
    }
  },
  ONE_READER,
);
