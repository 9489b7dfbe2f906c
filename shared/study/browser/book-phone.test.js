// The book on a phone, by touch.

import assert from "node:assert/strict";
import { PHONE_ON_ITS_SIDE, TOUCH_PHONE, outOfSight, settle, use } from "./browsers.js";
import { LESSON, PHONE_READER, inBook, isOnScreen } from "./site.js";
import { liveTree, scrollToTree } from "./site.js";

/** @import { Frame } from "puppeteer-core" */

/** @param {Frame} tree */
const roomIn = (tree) =>
  tree.$eval("#diagram", (diagram) => {
    const { width, height } = diagram.getBoundingClientRect();
    return width * height;
  });

/**
 * Never tap after this: a tap that stops the glide of a swipe is no click.
 * @param {Frame} tree
 */
async function swipeUp(tree) {
  await settle(tree.page());
  const { x = 0, y = 0 } = (await (await tree.$("#diagram"))?.clickablePoint()) ?? {};
  const finger = await tree.page().touchscreen.touchStart(x, y + 40);
  for (const rise of [20, 40, 60, 80]) await finger.move(x, y + 40 - rise);
  await finger.end();
}

inBook(
  "Full window gives the tree half of the screen, either way up",
  async (open) => {
    const page = await open("problems/n_queens/index.html");
    const tree = await liveTree(page);
    await use(page, "[name=full]");
    await tree.waitForSelector(".full-window");
    for (const { width, height } of [TOUCH_PHONE, PHONE_ON_ITS_SIDE]) {
      await page.setViewport({ ...TOUCH_PHONE, width, height });
      await tree.waitForFunction((width) => innerWidth === width, {}, width);
      assert.ok((await roomIn(tree)) > (width * height) / 2, `${await roomIn(tree)}`);
      const parts = ".node.current rect,#sentence,#forward,#show-help,#tabs button";
      assert.deepEqual(await outOfSight(tree, parts, 10), []);
      for (const part of ["[name=approach]", "[name=input]", "[name=full]"]) {
        assert.ok(await isOnScreen(page, part), part);
      }
      await use(tree, "#tabs [value=state]");
      assert.deepEqual(await outOfSight(tree, "#scene svg,#sentence"), []);
      await use(tree, "#tabs [value=tree]");
    }
  },
  PHONE_READER,
);

inBook(
  "a swipe on the tree scrolls the lesson, and in Full window it moves the tree",
  async (open) => {
    const page = await open(`${LESSON}?full=1`);
    const tree = await liveTree(page);
    await tree.waitForSelector(".full-window");
    await settle(tree);
    const top = () => Object(document.querySelector("#diagram")).viewBox.baseVal.y;
    const before = await tree.evaluate(top);
    await swipeUp(tree);
    await tree.waitForFunction(`(${top})() > ${before} + 60`);

    const inLesson = await liveTree(await open(LESSON));
    await scrollToTree(page);
    const place = await page.evaluate(() => scrollY);
    await swipeUp(inLesson);
    await page.waitForFunction((place) => scrollY > place + 20, {}, place);
  },
  PHONE_READER,
);

inBook(
  "code needs no sideways scrolling, and no button covers it",
  async (open) => {
    for (const address of [LESSON, "problems/sudoku_solver/index.html", "problems/METHOD.html"]) {
      const page = await open(address);
      await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
      await settle(page);
      const blocks = await page.$$eval(
        "pre:not([hidden]) > :is(.language-rust, .language-sh)",
        (all) =>
          all.map((code) => {
            const button = Object(
              code.parentElement?.querySelector(".clip-button"),
            ).getBoundingClientRect();
            const words = new Range();
            words.selectNodeContents(code);
            const isCovered = [...words.getClientRects()].some(
              ({ top, right }) => top < button.bottom - 2 && right > button.left,
            );
            return {
              start: code.textContent.slice(0, 30),
              isCovered,
              isCut: code.scrollWidth > code.clientWidth,
            };
          }),
      );
      assert.ok(blocks.length > 1);
      assert.deepEqual(
        blocks.filter(({ isCovered, isCut }) => isCovered || isCut),
        [],
      );
    }
  },
  PHONE_READER,
);
