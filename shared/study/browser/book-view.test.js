// The book keeps the reader's view: in the address, through the browser's buttons, and as ticks.

import assert from "node:assert/strict";
import { howMany, press, settle, text, until, use } from "./browsers.js";
import { ALL_READERS, DESKTOP_READERS, FRONT, LESSON, ONE_READER, inBook } from "./site.js";
import { addressMatches, isOnScreen, liveTree, reaches, scrollToTree } from "./site.js";

/** @import { Page } from "puppeteer-core" */

/**
 * What the reader sees, once the page has settled.
 * @param {Page} page
 * @param {number} top Where the tree should be in the window.
 */
async function viewOf(page, top) {
  const tree = await liveTree(page);
  await page.waitForFunction(
    (top) =>
      Math.abs(Number(document.querySelector("figure")?.getBoundingClientRect().top) - top) < 3,
    {},
    top,
  );
  return {
    menus: await text(page, "figure :checked"),
    tree: await text(tree, "#subject, #sentence"),
    openFolds: await text(page, "details[open] > summary"),
  };
}

/**
 * Opens a fold, chooses another tree, and takes three steps in it.
 * @param {Page} page
 */
async function wander(page) {
  await use(page, ".solution summary");
  await page.select("[name=approach]", "swap");
  await page.select("[name=input]", "1");
  const tree = await liveTree(page, "swap-1");
  await scrollToTree(page);
  for (let step = 0; step < 3; step++) await use(tree, "#forward");
  const step = await tree.$eval("input#step", ({ value }) => value);
  await addressMatches(page, new RegExp(`step=${step}\\b`));
  const top = await page.$eval("figure", (figure) => figure.getBoundingClientRect().top);
  const view = await viewOf(page, top);
  assert.match(view.menus, /^swap .*\[1,2,3\]$/);
  assert.match(view.tree, /^swap on nums = \[1,2,3\]/);
  return { step, top, view };
}

/** @type {(page: Page, way: number, address: RegExp) => Promise<void>} */
async function go(page, way, address) {
  await page.evaluate((way) => void setTimeout(() => history.go(way)), way);
  await addressMatches(page, address);
}

/** @param {Page} page */
const scrolled = (page) => page.evaluate(() => scrollY);

inBook(
  "a page opens at its top or at its heading, and a menu does not scroll it",
  async (open) => {
    for (const address of [FRONT, LESSON]) {
      const page = await open(address);
      await liveTree(page);
      assert.equal(await scrolled(page), 0, address);
    }

    const page = await open(`${LESSON}#usual-mistakes`);
    await liveTree(page);
    assert.ok(await isOnScreen(page, "#usual-mistakes"));

    await page.$eval("[name=approach]", (menu) => menu.scrollIntoView({ block: "end" }));
    const place = await scrolled(page);
    await page.select("[name=approach]", "swap");
    await liveTree(page, "swap-0");
    assert.ok(Math.abs((await scrolled(page)) - place) < 3);
    assert.equal(await page.evaluate(() => location.hash), "");
  },
  ALL_READERS,
);

inBook("stepping drops the heading from the address, and opening a fold does not", async (open) => {
  const page = await open(`${LESSON}?step=9#usual-mistakes`);
  const tree = await liveTree(page);
  await use(page, ".paste summary");
  await addressMatches(page, /open=\d+#usual-mistakes$/);
  await scrollToTree(page);
  await use(tree, "#forward");
  await addressMatches(page, /step=\d\d[^#]*$/);
  await liveTree(await open(await page.evaluate(() => location.href)));
  await until("the tree is on the screen", () => isOnScreen(page, "figure iframe"));
});

inBook(
  "a reload keeps the tree, its step, the folds and the reading place",
  async (open) => {
    const page = await open(LESSON);
    const { top, view } = await wander(page);
    await page.reload();
    assert.deepEqual(await viewOf(page, top), view);
  },
  ALL_READERS,
);

inBook("Back and Forward keep the view, and the menus name the tree", async (open) => {
  const page = await open(LESSON);
  const { top, view } = await wander(page);
  await page.goto(new URL(`../../${FRONT}`, page.url()).href);
  await go(page, -1, /permutations/);
  assert.deepEqual(await viewOf(page, top), view);
  // One stop each way: choosing and stepping added none.
  await go(page, 1, /[^s]\/index.html$/);
  await go(page, -1, /permutations/);
  assert.deepEqual(await viewOf(page, top), view);
});

inBook("a copied link opens at its step", async (open) => {
  const first = await open(LESSON);
  const { step, view } = await wander(first);
  const page = await open(await first.evaluate(() => location.href));
  const tree = await liveTree(page, "swap-1");
  await reaches(tree, step);
  assert.equal(await text(tree, "#subject, #sentence"), view.tree);
  await until("the tree is on the screen", () => isOnScreen(page, "figure iframe"));
});

inBook(
  "a link that makes no sense opens the lesson's own tree",
  async (open) => {
    const page = await open(`${LESSON}?approach=../x&input=99&open=7000.x&step=-1`);
    await reaches(await liveTree(page, "used_flags-0"), 0);
    assert.match(await text(page, "figure :checked"), /^used_flags The example/);
  },
  ONE_READER,
);

inBook("Full window keeps the step, and Back, its button or Escape ends it", async (open) => {
  const page = await open(LESSON);
  const { step, top, view } = await wander(page);
  const tree = await liveTree(page);
  const escapeFromTree = async () => {
    // The first Escape is for the help alone.
    await use(tree, "#show-help");
    await press(page, "Escape");
    await tree.waitForSelector("#help:not([open])");
    await settle(page);
    assert.equal(await howMany(page, "dialog[open]"), 1);
    await use(tree, "#by-node");
    await press(page, "Escape");
  };
  const ways = [
    () => go(page, -1, /./),
    () => use(page, "[name=full]"),
    () => press(page, "Escape"),
  ];
  for (const leave of [...ways, escapeFromTree]) {
    await page.$eval("button[name=full]", (button) => button.click());
    await addressMatches(page, /full=1/);
    await tree.waitForSelector(".full-window");
    assert.ok(await page.$eval("figure iframe", (frame) => frame.offsetWidth > innerWidth - 40));
    await reaches(tree, step);
    await leave();
    await addressMatches(page, /^(?!.*full=1)/);
    await page.waitForSelector("dialog:not([open])");
    await tree.waitForSelector("body:not(.full-window)");
    assert.deepEqual(await viewOf(page, top), view);
  }
});

inBook(
  "the arrow keys drive the tree only while it is in view",
  async (open) => {
    const page = await open(LESSON);
    const tree = await liveTree(page);
    await scrollToTree(page);
    await press(page, "ArrowRight");
    await addressMatches(page, /permutations.*step=[1-9]/);
    await use(tree, "#forward");
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction(() => document.activeElement === document.body);
    await press(page, "ArrowLeft");
    await page.waitForFunction(() => !location.pathname.includes("permutations"));
  },
  DESKTOP_READERS,
);

inBook(
  "a tick is kept, and the front page offers to continue",
  async (open) => {
    let page = await open("shared/backtrack/LESSON_ZERO.html");
    await use(page, ".tick input");
    await page.waitForSelector(".sidebar .active.done");
    page = await open(FRONT);
    await page.waitForSelector("a.continue[href$='METHOD.html']");
    assert.match(await text(page, ".course .done"), /^Lesson zero[^.]*$/);
    assert.ok(await isOnScreen(page, ".continue"));

    page = await open("shared/backtrack/LESSON_ZERO.html");
    await page.waitForSelector(".tick :checked");
    await use(page, ".tick input");
    await page.waitForSelector(".sidebar .active:not(.done)");
  },
  ALL_READERS,
);

inBook(
  "the site works where storage is refused",
  async (open) => {
    const page = await open("about:blank");
    await page.evaluateOnNewDocument(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        const get = () => {
          throw new DOMException("refused", "SecurityError");
        };
        Object.defineProperty(window, name, { get, configurable: true });
      }
    });
    await open(LESSON);
    await page.waitForSelector(".tick.refused");
    await use(page, ".tick input");
    const { top, view } = await wander(page);
    await page.reload();
    assert.deepEqual(await viewOf(page, top), view);
    assert.equal(await howMany(page, ".sidebar a.active"), 1);
  },
  DESKTOP_READERS,
);
