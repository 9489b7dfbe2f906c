// Every page of the book, read as a file.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { FRONT, ONE_READER, inBook, site, typed } from "./site.js";

inBook(
  "every lesson is whole, and every link leads somewhere",
  async (open) => {
    const page = await open(FRONT);
    const files = readdirSync(site, { recursive: true, encoding: "utf8" });
    /** @type {Map<string, { links: string[], loads: string[], nexts: string[], ids: string[], isLast: boolean, barePastes: number, parts: number }>} */
    const pages = new Map();
    for (const file of files.filter((name) => name.endsWith(".html"))) {
      const found = await page.evaluate(
        (html) => {
          const parsed = new DOMParser().parseFromString(html, "text/html");
          /** @type {(selector: string, name: string) => string[]} */
          const values = (selector, name) =>
            [...parsed.querySelectorAll(selector)].flatMap(
              (element) => element.getAttribute(name) ?? [],
            );
          return {
            links: values("a", "href"),
            loads: [
              ...values("link", "href"),
              ...values("[src]", "src"),
              ...values("pre", "data-tree"),
            ],
            nexts: [...parsed.querySelectorAll(".tick ~ p a, .nav-chapters.next")]
              .filter((link) => link.closest("p")?.textContent.startsWith("Next") ?? true)
              .filter((link) => link.matches(":first-of-type, .next"))
              .flatMap((link) => link.getAttribute("href") ?? []),
            ids: values("[id]", "id"),
            isLast: parsed.querySelector("#the-end-of-the-course") !== null,
            barePastes: parsed.querySelectorAll("main > .paste").length,
            parts: ["figure", "details:not(.paste) > pre", ".paste"].filter((part) =>
              parsed.querySelector(part),
            ).length,
          };
        },
        readFileSync(join(site, file), "utf8"),
      );
      pages.set(join(site, file), found);
    }

    const faults = [];
    for (const [file, { links, loads, nexts }] of pages) {
      const ways = new Set(nexts.map((link) => new URL(link, pathToFileURL(file)).href));
      if (ways.size > 1) faults.push(`${file}: its "Next" and its arrow differ`);
      for (const link of [...links.filter((link) => !link.startsWith("http")), ...loads]) {
        const url = new URL(link, pathToFileURL(file));
        if (url.protocol === "data:") continue;
        const target = url.protocol === "file:" ? fileURLToPath(url) : "";
        const hasAnchor =
          !url.hash || pages.get(target)?.ids.includes(decodeURI(url.hash.slice(1)));
        if (!target.startsWith(site) || !existsSync(target) || !hasAnchor)
          faults.push(`${file}: ${link}`);
      }
    }
    for (const file of files.filter((name) => /tree-.*\.html$/.test(name))) {
      const json = /application\/json">(.*?)<\/script>/s.exec(
        readFileSync(join(site, file), "utf8"),
      );
      const { omitted, failure } = JSON.parse(json?.[1] ?? "");
      if (omitted.nodes || failure) faults.push(`${file} is not a whole tree`);
    }
    /** @type {{ name: string, chapter?: string, exercise: boolean }[]} */
    const problems = JSON.parse(typed("cargo study list --json"));
    const course = problems.filter(({ chapter }) => chapter);
    for (const { name, exercise } of course) {
      const lesson = pages.get(join(site, "problems", name, "index.html"));
      if (lesson?.parts !== 3) faults.push(`${name} lacks its tree, solution or paste`);
      if (exercise && lesson?.barePastes) faults.push(`${name} has a paste outside its solution`);
      if (lesson?.isLast !== (name === course.at(-1)?.name)) faults.push(`${name} ends wrongly`);
    }
    assert.deepEqual(faults, []);
  },
  ONE_READER,
);
