// Makes pages with `cargo study tree`, and reads them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { text, texts } from "./browsers.js";

/** @import { Frame, Page } from "puppeteer-core" */

export const WORKSPACE = new URL("../../..", import.meta.url);
export const PROGRAMS = "shared/study/browser/programs/";

export const scratch = mkdtempSync(join(tmpdir(), "study-pages-"));
after(() => rmSync(scratch, { recursive: true }));

/**
 * Runs the tool: the program that STUDY names, or else `cargo study`.
 * @param {string[]} args
 */
export function study(args, env = process.env) {
  const [program, ...before] = process.env.STUDY ? [process.env.STUDY] : ["cargo", "study"];
  return spawnSync(program, [...before, ...args], { cwd: WORKSPACE, encoding: "utf8", env });
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * The address of the drawing for these arguments, which are split at spaces.
 * @param {string} args
 */
export function tree(args, format = "html") {
  return drawing(args.split(" "), format);
}

/** @type {(args: string[], format: string) => string} */
function drawing(args, format) {
  const file = drawn.get(args + format) ?? join(scratch, `${drawn.size}.${format}`);
  drawn.set(args + format, file);
  if (!existsSync(file)) {
    const { stderr } = study(["tree", ...args, "-o", file]);
    assert.ok(existsSync(file), stderr);
  }
  return pathToFileURL(file).href;
}

/**
 * The address of the page that a printed command would open. A shell splits it, as a user's would.
 * @param {string} command
 */
export function pageOf(command) {
  const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${command}`], { encoding: "utf8" });
  const args = printed.split("\0").slice(3, -1);
  assert.ok(args.includes("--open"), command);
  return drawing(
    args.filter((arg) => arg !== "--open"),
    "html",
  );
}

/** @type {Map<string, { command: string, notes: { text: string }[] }>} */
const reports = new Map();

/**
 * What `judge` reports of one of `programs/`, and the page that it points to.
 * @param {string} problem
 * @param {string} name
 */
export function judged(problem, name) {
  // In a copy, as `judge` keeps a record of the learner's progress.
  const copy = join(scratch, "workspace");
  for (const part of ["Cargo.toml", "shared/backtrack", "shared/cases", `problems/${problem}`]) {
    cpSync(new URL(part, WORKSPACE), join(copy, part), { recursive: true });
  }
  const args = ["judge", problem, `${PROGRAMS}${name}.rs`, "--json", "--workspace", copy];
  const report = reports.get(name) ?? JSON.parse(study(args).stdout);
  reports.set(name, report);
  return { report, address: pageOf(report.command) };
}

/** @param {string} name One of `programs/`. */
export const program = (name, format = "html") => tree(`--file ${PROGRAMS}${name}.rs`, format);
/** @param {string} args */
export const queens = (args) => tree(`n_queens_count --approach promising ${args}`);

/** @param {Page | Frame} page */
export const sentence = (page) => text(page, "#sentence");
/** @param {Page | Frame} page */
export const counts = (page) => texts(page, ".counts b");
/** @param {Page | Frame} page */
export const litLine = (page) => text(page, "#source [aria-current] code");
/** @param {Page | Frame} page */
export const stepNumber = (page) => page.$eval("input#step", ({ value }) => Number(value));

/**
 * Steps forward until the sentence matches, and gives it.
 * @type {(page: Page, pattern: RegExp) => Promise<string>}
 */
export async function stepUntil(page, pattern) {
  const said = await page.evaluate((source) => {
    const forward = /** @type {HTMLElement} */ (document.querySelector("#forward"));
    const read = () => document.querySelector("#sentence")?.textContent.replace(/\s+/g, " ") ?? "";
    do forward.click();
    while (!new RegExp(source).test(read()) && forward.ariaDisabled !== "true");
    return read();
  }, pattern.source);
  assert.match(said, pattern);
  return said;
}
