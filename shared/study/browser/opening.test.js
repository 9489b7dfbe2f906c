// `cargo study tree --open`, with a stand-in for the program that opens a browser.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inBrowser, until } from "./browsers.js";
import { WORKSPACE, scratch, sentence, study } from "./trees.js";

const OPENER = fileURLToPath(new URL("shared/book/tests/opener", WORKSPACE));

inBrowser("chromium", "--open hands a working page to the opener", async (open) => {
  const named = join(scratch, "my tree & more.html");
  for (const [index, options] of [[], ["-o", named]].entries()) {
    const record = join(scratch, `opened-${index}`);
    const env = { ...process.env, PATH: OPENER + delimiter + process.env.PATH, OPENED: record };
    const { status, stderr } = study(["tree", "subsets", "[4,7]", "--open", ...options], env);
    assert.equal(status, 0, stderr);
    // The tool does not wait for the opener.
    const read = () => (existsSync(record) ? /^(.*)\n$/.exec(readFileSync(record, "utf8")) : null);
    const file = (await until("the opener has run", read))?.[1] ?? "";
    assert.ok(isAbsolute(file) && file === (options[1] ?? file), file);
    assert.match(await sentence(await open(pathToFileURL(file).href)), /starts with.*\[4, 7\]/);
  }
});
