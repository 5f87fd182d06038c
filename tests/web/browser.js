// Runs tests in headless Chromium against the real service. Every test also fails on a console
// error and on a request to another host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { startService } from "./service.js";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell opens a page several times sooner than the whole browser.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync);
  assert.ok(found, "Put chromium on PATH, or its path in CHROMIUM.");
  return found;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const service = await startService();
const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
after(async () => {
  await browser.close();
  await service.stop();
});

/**
 * @param {string} name
 * @param {(page: import("playwright-core").Page, t: import("node:test").TestContext) => Promise<void>} body
 * @param {object} [options]
 * @param {RegExp} [options.failedLoads] Chromium itself logs each refused or failed request; these are expected.
 * @param {string[]} [options.origins] Servers of the test's own, besides the service.
 * @param {import("playwright-core").BrowserContextOptions} [options.device]
 */
export function browserTest(name, body, { failedLoads, origins = [], device } = {}) {
  test(name, { timeout: 180_000 }, async (t) => {
    const context = await browser.newContext({
      baseURL: service.url,
      viewport: { width: 1280, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...device,
    });
    t.after(() => context.close());
    context.setDefaultTimeout(60_000);

    const faults = [];
    context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack}`));
    context.on("console", (message) => {
      const text = message.text();
      const expected = text.startsWith("Failed to load resource") && failedLoads?.test(text);
      if (message.type() === "error" && !expected) faults.push(`console: ${text}`);
    });
    context.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "data:" && ![service.url, ...origins].includes(origin)) faults.push(`request: ${request.url()}`);
    });

    await body(await context.newPage(), t);
    assert.deepEqual(faults, []);
  });
}

/** Serves `handler` on a loopback port for the rest of the run, and returns its origin. */
export async function startServer(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}
