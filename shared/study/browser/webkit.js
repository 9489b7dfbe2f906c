// Drives WebKit through Debian's `webkit2gtk-driver`, on a display of its own. Puppeteer cannot.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { until } from "./browsers.js";
import { scratch } from "./trees.js";

/** @import { TestContext } from "node:test" */

/** The driver cannot choose a port itself. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = Object(server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Gives a function that sends a WebDriver command to a new session.
 * @param {TestContext} context
 */
export async function startWebKit(context) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  context.after(() => display.kill());
  await once(display, "spawn");
  const [number] = await once(display.stdout, "data");

  const [port, home] = [await freePort(), join(scratch, "webkit")];
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(`${number}`)}` };
  // In a group of its own, so that the browser's processes end with it.
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  context.after(() => process.kill(-Number(driver.pid), "SIGKILL"));

  /** @type {(path: string, body?: object) => Promise<any>} */
  const send = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = Object(await response.json());
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await until("the driver listens", () => send("status").catch(() => false));
  const { sessionId } = await send("session", { capabilities: {} });
  /** @type {typeof send} */
  return (path, body) => send(`session/${sessionId}/${path}`, body);
}
