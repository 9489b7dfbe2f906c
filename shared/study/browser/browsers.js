// Runs each test in the Chromium and the Firefox that are on PATH. BROWSERS=firefox picks one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** @import { Browser, Frame, KeyInput, LaunchOptions, Page, Viewport } from "puppeteer-core" */

export const DESKTOP = { width: 1366, height: 650 };
export const PHONE = { width: 390, height: 664 };
export const TOUCH_PHONE = { ...PHONE, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 390 };
export const SMALL_FRAME = { width: 390, height: 330 };
export const SMALL_PHONE = { width: 320, height: 568 };

/** In milliseconds. Only a test that fails waits so long, and a busy machine must not fail one. */
const PATIENCE = 120_000;
/** One call may go through every step of a large page. */
const TIMEOUTS = { timeout: PATIENCE, protocolTimeout: 5 * PATIENCE };

/** @type {Record<string, LaunchOptions>} */
const LAUNCHES = {
  chromium: {
    browser: "chrome",
    executablePath: "chromium",
    // As root, Chromium cannot start its sandbox.
    args: ["--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  },
  firefox: { browser: "firefox", executablePath: "firefox-esr" },
};

/** @type {Map<string, Browser>} */
const running = new Map();
after(() => Promise.all([...running.values()].map((browser) => browser.close())));

/** @param {string} name */
async function browserNamed(name) {
  const find = ["-c", `command -v ${LAUNCHES[name].executablePath}`];
  const executablePath = execFileSync("sh", find, { encoding: "utf8" }).trim();
  const browser =
    running.get(name) ??
    (await puppeteer.launch({ ...LAUNCHES[name], executablePath, ...TIMEOUTS }));
  running.set(name, browser);
  return browser;
}

/** @typedef {(address: string, viewport?: Viewport) => Promise<Page>} Open */

/**
 * A test in one browser. It also fails if a page logs an error, or asks the network for anything
 * that is not below `home`.
 * @type {(name: string, title: string, body: (open: Open) => Promise<void>, home?: string) => void}
 */
export function inBrowser(name, title, body, home = "file:") {
  if (process.env.BROWSERS?.split(",").includes(name) === false) return;
  test(`${title} (${name})`, async (context) => {
    const page = await (await browserNamed(name)).newPage();
    context.after(() => page.close());
    page.setDefaultTimeout(PATIENCE);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(`${error}`));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const address = request.url();
      if (/^(http|ws)/.test(address) && !address.startsWith(home)) faults.push(address);
    });
    await body(async (address, viewport = DESKTOP) => {
      // Otherwise a change of step alone would not load the page afresh.
      await page.goto("about:blank");
      await page.setViewport(viewport);
      await page.goto(address);
      return page;
    });
    assert.deepEqual(faults, []);
  });
}

/** @type {(title: string, body: (open: Open) => Promise<void>) => void} */
export function inBrowsers(title, body) {
  for (const name of Object.keys(LAUNCHES)) inBrowser(name, title, body);
}

/**
 * Asks again and again, until the answer is not false or empty. For what Puppeteer cannot wait for.
 * @type {<Answer>(what: string, ask: () => Answer | Promise<Answer>) => Promise<Answer>}
 */
export async function until(what, ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain until ${what}`);
}

/**
 * Waits for the fonts, and until the browser has drawn what has happened so far.
 * @param {Page | Frame} page
 */
export function settle(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
}

/**
 * Taps on a touch screen, and else clicks. A tap's click comes later, so this waits for it.
 * @type {(page: Page | Frame, selector: string) => Promise<void>}
 */
export async function use(page, selector) {
  const element = await page.waitForSelector(selector, { visible: true });
  assert.ok(element);
  const tab = element.frame.page();
  await settle(tab);
  await element.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const isCovered = !it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (isCovered) it.scrollIntoView({ block: "center" });
  });
  await settle(tab);
  const click = await element.evaluateHandle((it) => ({
    arrival: new Promise((arrive) => it.addEventListener("click", () => setTimeout(arrive))),
  }));
  await (tab.viewport()?.hasTouch ? element.tap() : element.click());
  await click.evaluate(({ arrival }) => arrival);
}

/** @type {(page: Page | Frame, selector: string) => Promise<string[]>} */
export function texts(page, selector) {
  return page.$$eval(selector, (all) =>
    all.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()),
  );
}

/** @type {(page: Page | Frame, selector: string) => Promise<string>} */
export async function text(page, selector) {
  return (await texts(page, selector)).join(" ");
}

/** @type {(page: Page | Frame, selector: string) => Promise<number>} */
export function howMany(page, selector) {
  return page.$$eval(selector, (all) => all.length);
}

/** @type {(page: Page, ...keys: KeyInput[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * What is cut off or covered, of the things that match `selector`, over this many steps.
 * @type {(page: Page | Frame, selector: string, steps?: number) => Promise<string[]>}
 */
export function outOfSight(page, selector, steps = 1) {
  return page.evaluate(
    async (selector, steps) => {
      const forward = /** @type {HTMLElement} */ (document.querySelector("#forward"));
      const isInSight = (/** @type {Element} */ element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const pane = element.closest("#diagram") ?? element;
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [
          [left + 2, y],
          [right - 2, y],
          [x, top + 2],
          [x, bottom - 2],
        ];
        return edges.every(([x, y]) => pane.contains(document.elementFromPoint(x, y)));
      };
      // A resize is seen just before the next frame is drawn.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const faults = [];
      for (let step = 1; ; step++) {
        for (const part of selector.split(",")) {
          const element = document.querySelector(part);
          if (!element || !isInSight(element)) faults.push(`${part} after ${step}`);
        }
        if (step === steps || forward.ariaDisabled === "true") return faults;
        forward.click();
      }
    },
    selector,
    steps,
  );
}
