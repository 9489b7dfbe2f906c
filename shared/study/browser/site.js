// The site that `cargo book` builds, and the ways to read it. BOOK=DIR takes one that is built.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { DESKTOP, TOUCH_PHONE, inBrowser, settle } from "./browsers.js";
import { serve } from "./server.js";
import { WORKSPACE, scratch } from "./trees.js";

/** @import { Frame, Page, Viewport } from "puppeteer-core" */

export const site = resolve(process.env.BOOK ?? join(scratch, "book"));
if (!process.env.BOOK) {
  const build = spawnSync("cargo", ["book", "-o", site], { cwd: WORKSPACE, encoding: "utf8" });
  // A link that leads nowhere is only a warning, as the book then leaves it out.
  assert.ok(
    build.status === 0 && !/^warning: .* (links to|lacks)/m.test(build.stderr),
    build.stderr,
  );
}

export const SERVED = await serve(site);
const FOLDER = `${pathToFileURL(site).href}/`;

export const FRONT = "index.html";
export const LESSON = "problems/permutations/index.html";

/** @typedef {[browser: string, home: string, screen: Viewport]} Reader */

/** @type {Reader[]} For what no browser, address or screen can change. */
export const ONE_READER = [["chromium", SERVED, DESKTOP]];
/** @type {Reader[]} */
export const PHONE_READER = [["chromium", SERVED, TOUCH_PHONE]];
/** @type {Reader[]} Firefox is the stricter with a folder: each file is a site of its own. */
export const DESKTOP_READERS = [...ONE_READER, ["firefox", FOLDER, DESKTOP]];
const USUAL_READERS = [...DESKTOP_READERS, ...PHONE_READER];
/** @type {Reader[]} For scrolling, history and storage, which differ in each of these. */
export const ALL_READERS = [
  ...USUAL_READERS,
  ["chromium", FOLDER, DESKTOP],
  ["firefox", SERVED, DESKTOP],
];

/**
 * A test for each reader. Its `open` takes an address from the site's root.
 * @type {(title: string, body: (open: (address: string) => Promise<Page>) => Promise<void>, readers?: Reader[]) => void}
 */
export function inBook(title, body, readers = USUAL_READERS) {
  for (const [browser, home, screen] of readers) {
    const way = `${home === SERVED ? "over HTTP" : "from a folder"}, ${screen.width} wide`;
    /** @param {import("./browsers.js").Open} open */
    const read = (open) =>
      body(async (address) => {
        const page = await open(new URL(address, home).href, screen);
        await settle(page);
        return page;
      });
    inBrowser(browser, `${title}, ${way}`, read, home);
  }
}

/**
 * What a command prints, typed into a shell.
 * @type {(command: string) => string}
 */
export const typed = (command) =>
  execFileSync("sh", ["-c", command], { cwd: WORKSPACE, encoding: "utf8", stdio: "pipe" });

/**
 * The page's tree, once it is the one in `file` and has started.
 * @type {(page: Page, file?: string) => Promise<Frame>}
 */
export async function liveTree(page, file = "") {
  const element = await page.waitForSelector(`figure iframe[src*="${file}.html#"]`);
  const frame = await element?.contentFrame();
  assert.ok(frame);
  await frame.waitForSelector("#sentence > *");
  await frame.waitForFunction(() => document.readyState === "complete", { polling: 20 });
  await settle(page);
  return frame;
}

/** @type {(tree: Frame, step: number | string) => Promise<unknown>} */
export const reaches = (tree, step) =>
  tree.waitForFunction(
    (step) => Object(document.getElementById("step")).value === step,
    // A frame that is out of sight is not drawn, so it cannot be asked at each drawing.
    { polling: 20 },
    `${step}`,
  );

/** @type {(page: Page, pattern: RegExp) => Promise<unknown>} */
export const addressMatches = (page, { source }) =>
  page.waitForFunction((source) => new RegExp(source).test(location.href), {}, source);

/** @type {(page: Page) => Promise<void>} */
export const scrollToTree = (page) =>
  page.$eval("figure iframe", (frame) => frame.scrollIntoView({ block: "end" }));

/** @type {(page: Page, selector: string) => Promise<boolean>} */
export const isOnScreen = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return element.checkVisibility() && top >= 0 && bottom <= innerHeight + 1;
  });
