// A plain static server with the site under a sub-path, as on GitHub Pages.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const PREFIX = "/course/unseen/";

/**
 * `site.root` may be changed while it runs, as a new release would. `site.quirk(request, response)` stands for a host's
 * habits, and returns true if it has answered. `site.asked` has every path that was asked for.
 */
export async function serve(root = "dist") {
  const site = { root, quirk: () => false, asked: [] };
  const server = createServer(async (request, response) => {
    site.asked.push(request.url);
    if (site.quirk(request, response)) return;
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = path.startsWith(PREFIX) && (await readFile(join(site.root, path.slice(PREFIX.length))).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "cache-control": "max-age=600" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => { server.close(); server.closeAllConnections(); };
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, close });
}

/** For a server that must be told its port. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
