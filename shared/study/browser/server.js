// Serves a folder on this machine alone, as a static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";

/** A host often puts a site below its root. */
const PREFIX = "/course/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/**
 * Gives the address of the folder.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    // Parsing takes every ".." out of the path.
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = join(folder, pathname.slice(PREFIX.length).replace(/(^|\/)$/, "/index.html"));
    const body = pathname.startsWith(PREFIX) && (await readFile(file).catch(() => false));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || "");
  });
  // A connection that is closed as it is reused would fail a request.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${Object(server.address()).port}${PREFIX}`;
}
