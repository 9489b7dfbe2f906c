// What can be seen, on screens of each size.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE, TOUCH_PHONE } from "./browsers.js";
import { howMany, inBrowser, inBrowsers, outOfSight, press, use } from "./browsers.js";
import { counts, queens, stepNumber, tree } from "./trees.js";

const CURRENT = "#diagram .node.current rect";

for (const screen of [PHONE, PHONE_ON_ITS_SIDE, DESKTOP, SMALL_PHONE]) {
  const size = `${screen.width}×${screen.height}`;

  inBrowsers(
    `the node, the board and the buttons are in sight at every step at ${size}`,
    async (open) => {
      const page = await open(queens("4"), screen);
      const parts = `${CURRENT},#scene svg,#sentence,#back,#forward,#speed,#step`;
      assert.deepEqual(await outOfSight(page, parts, 1000), []);
      assert.deepEqual(await counts(page), ["17", "44", "2"]);
      const { width, height } = await page.$eval("html", (root) => {
        return { width: root.scrollWidth, height: root.scrollHeight };
      });
      assert.deepEqual({ width, height }, screen);

      await open(tree("combination_sum"), screen);
      await press(page, "l");
      const lit = screen === DESKTOP ? ",#source [aria-current]" : "";
      assert.deepEqual(await outOfSight(page, CURRENT + lit, 100), []);
    },
  );
}

inBrowsers("a phone's text and handles are large enough", async (open) => {
  const page = await open(queens("4"), PHONE);
  await press(page, "n");
  const smallest = await page.$$eval("body *", (all) => {
    const shown = all.filter((element) => !element.children.length && element.textContent.trim());
    const sizes = shown
      .filter((element) => element.getClientRects().length > 0)
      .map((element) => {
        const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM()?.a : 1;
        return parseFloat(getComputedStyle(element).fontSize) * (scale ?? 0);
      });
    return Math.min(...sizes);
  });
  assert.ok(smallest >= 11, `${smallest} px`);
  const sides = await page.$$eval(".tools button", (all) =>
    all.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
  );
  assert.ok(Math.min(...sides) >= 40, `${sides}`);
  assert.ok(
    (await page.$eval(".fold .reach", (rect) => rect.getBoundingClientRect().height)) >= 24,
  );
});

inBrowsers("a phone shows the code and the results on request", async (open) => {
  const page = await open(tree("combination_sum"), PHONE);
  await press(page, "n");
  await page.click("#tabs [value=code]");
  assert.deepEqual(await outOfSight(page, "#variables dt,#source [aria-current]"), []);
  await page.click("#tabs [value=results]");
  assert.deepEqual(await outOfSight(page, ".answer,#outcome"), []);
});

inBrowser("chromium", "a Sudoku's candidates can be read on a phone", async (open) => {
  const page = await open(tree("sudoku_solver"), TOUCH_PHONE);
  const sizes = () =>
    page.$$eval("text.pencil", (all) =>
      all
        .filter((digit) => digit.getBoundingClientRect().width > 0)
        .map((it) => parseFloat(getComputedStyle(it).fontSize) * Number(it.getScreenCTM()?.a)),
    );
  assert.deepEqual(await sizes(), [], "the small picture has none");
  await use(page, "#tabs [value=state]");
  const shown = await sizes();
  assert.ok(shown.length > 10 && Math.min(...shown) >= 11, `${shown}`);
  assert.deepEqual(await outOfSight(page, "#scene svg,#sentence,#forward"), []);
});

inBrowser("chromium", "a phone does not repeat a picture as a table", async (open) => {
  /** @type {[string, typeof PHONE, string[]][]} */
  const rows = [
    ["n_queens", DESKTOP, ["board"]],
    ["sudoku_solver --approach row_by_row", PHONE, ["used.boxes", "used.cols", "used.rows"]],
    ["n_queens", PHONE_ON_ITS_SIDE, []],
    ["word_search", PHONE, []],
    ["knights_tour", PHONE, []],
  ];
  for (const [search, screen, tables] of rows) {
    const page = await open(tree(search), screen);
    const shown = () =>
      page.$$eval(".variable:has(table)", (all) =>
        all.filter((it) => it.checkVisibility()).map((it) => it.getAttribute("data-name")),
      );
    for (const step of [0, 1, 2]) {
      assert.ok((await howMany(page, "#scene svg, .variable table")) >= 2, search);
      assert.deepEqual((await shown()).sort(), tables, `${search}, after ${step} steps`);
      await press(page, "ArrowRight");
    }
  }
});

inBrowsers("the node stays in sight through a zoom and a resize", async (open) => {
  const page = await open(queens("4"));
  await press(page, "n", "n", "+", "+");
  assert.deepEqual(await outOfSight(page, CURRENT), []);
  await page.setViewport(PHONE);
  assert.deepEqual(await outOfSight(page, CURRENT), []);
});

inBrowsers("eight queens fits as an overview, with the place marked", async (open) => {
  const page = await open(queens("8"));
  await press(page, "n", "a", "n");
  assert.ok((await howMany(page, "#diagram *")) < 2000, "only what is in view is drawn");
  await press(page, "0");
  assert.ok((await howMany(page, "#diagram *")) < 10, "an overview is a few strokes");
  assert.deepEqual(await outOfSight(page, "#diagram .here", 5), []);
  const step = await stepNumber(page);
  await page.click("#diagram");
  assert.ok((await stepNumber(page)) > step);
  await press(page, "End");
  assert.deepEqual(await counts(page), ["2,057", "13,664", "92"]);
});

inBrowsers("labels of wide letters do not overlap", async (open) => {
  const page = await open(tree("palindrome_partitioning mammon"));
  await press(page, "End");
  const boxes = await page.$$eval("#diagram .node text", (labels) =>
    labels.map((label) => ({
      ...label.getBoundingClientRect().toJSON(),
      of: label.parentElement?.getAttribute("transform"),
    })),
  );
  assert.ok(boxes.length > 10);
  for (const a of boxes) {
    const overlaps = boxes.filter(
      (b) =>
        a.of !== b.of &&
        a.left < b.right &&
        b.left < a.right &&
        a.top < b.bottom &&
        b.top < a.bottom,
    );
    assert.deepEqual(overlaps, []);
  }
});
