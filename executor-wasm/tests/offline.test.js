// The game and the desk with their server stopped, and across a new export.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import test from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM, click, FOLDER, PATIENCE, peaceful, screen, SEED, TYPES, watch, WEB } from "./browser.js";
import { until } from "./real-browsers.js";

const NAMES = readdirSync(WEB);
const [, STAMP] = /data-stamp="(\d+)"/.exec(readFileSync(new URL("index.html", WEB)));

/** The export with a stamp of its own, and with scripts that each add its number to `editions`. */
function edition(number) {
  const files = new Map(NAMES.map((name) => [name, readFileSync(new URL(name, WEB))]));
  const stamped = (name) => String(files.get(name)).replaceAll(STAMP, STAMP + number);
  let worker = stamped("worker.js");
  for (const name of NAMES.filter((name) => name.endsWith(".html"))) files.set(name, Buffer.from(stamped(name)));
  for (const name of NAMES.filter((name) => name.endsWith(".js"))) {
    const script = Buffer.from(`${stamped(name)}\n(globalThis.editions ??= []).push(${number});`);
    const sum = createHash("sha1").update(script).digest("hex");
    worker = worker.replace(new RegExp(`(?<=[" ]${name}=)\\w+`), sum);
    files.set(name, script);
  }
  return files.set("worker.js", Buffer.from(worker));
}

/** A plain file server that can be stopped, and started again at the same address with other files. */
function stoppable(t) {
  let files, modified;
  const site = { port: 0, sent: [] };
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(FOLDER, "") || "index.html";
    const body = files.get(name);
    if (!body) return response.writeHead(404).end();
    if (request.headers["if-modified-since"] === modified) return response.writeHead(304).end();
    site.sent.push({ name, bytes: body.length });
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "last-modified": modified });
    response.end(body);
  });
  let day = 0;
  site.start = async (served) => {
    [files, modified] = [served, new Date(2020, 0, ++day).toUTCString()];
    await new Promise((listening) => server.listen(site.port, "127.0.0.1", listening));
    site.port = server.address().port;
  };
  site.stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
  t.after(site.stop);
  return site;
}

test("after one visit the game and the desk can be installed, work offline, and take a new export whole", async (t) => {
  const site = stoppable(t);
  // A private window installs nothing.
  const browser = await chromium.launchPersistentContext("", { ...CHROMIUM, viewport: { width: 660, height: 380 } });
  t.after(() => browser.close());
  const [page] = browser.pages();
  page.setDefaultTimeout(PATIENCE);
  await page.addInitScript(peaceful);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const session = await browser.newCDPSession(page);
  const game = { page, ...watch((source) => page.evaluate(source)) };

  const go = (address) => page.goto(`http://127.0.0.1:${site.port}${FOLDER}${address}`);
  const isKept = (number, name) =>
    until(`${name} of export ${number} to be kept, and no other export`, () =>
      page.evaluate(async ([stamp, name]) => {
        const names = await caches.keys();
        return names.length === 1 && names[0].endsWith(stamp) && navigator.serviceWorker.controller && Boolean(await caches.match(name));
      }, [STAMP + number, name]));
  async function assertInstallable(start) {
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    assert.equal(JSON.parse((await session.send("Page.getAppManifest")).data).start_url, start);
  }
  async function unplug() {
    await site.stop();
    await session.send("Network.clearBrowserCache");
  }
  async function assertDesk(number) {
    await go("desk.html");
    await page.waitForSelector("#desk");
    assert.deepEqual(await page.evaluate("editions"), [number, number]);
  }
  async function assertGame(number, level = 1) {
    await go(`?seed=${SEED}&level=${level}`);
    await game.wait("play", (now) => now.screen === "playing" && now.seconds > 0.2);
    assert.deepEqual(await page.evaluate("editions"), [number, number]);
  }

  await t.test("at most 4.5 MB arrives before play, with none of the desk", async () => {
    await site.start(edition(1));
    // With the clock stopped, a slow machine cannot make it seem that the player has lingered.
    await page.addInitScript(() => {
      const wait = setTimeout;
      if (!navigator.serviceWorker?.controller) window.setTimeout = (call, delay) => (delay >= 20_000 ? -1 : wait(call, delay));
    });
    await go(`?seed=${SEED}`);
    await game.wait("the title", screen("title"));
    await isKept(1, "game.xz.bin");
    await assertInstallable("./");
    const before = [...site.sent];
    assert.deepEqual(before.filter(({ name }) => name.startsWith("desk")), []);
    // `later.test.js` shows that play does not wait for these.
    const bytes = before.filter(({ name }) => !name.startsWith("later")).reduce((sum, { bytes }) => sum + bytes, 0);
    t.diagnostic(`${bytes} bytes before play`);
    assert.ok(bytes <= 4_500_000, JSON.stringify(before));
    await click(game, "Enter");
    await isKept(1, "desk.html");
  });

  await t.test("both work with the server stopped", async () => {
    await unplug();
    await assertGame(1, 50);
    await assertDesk(1);
    await assertInstallable("desk.html");
  });

  await t.test("the large files are kept unpacked, and unpacked again if those copies are lost", async () => {
    const fetched = async () => {
      await assertGame(1);
      return page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/\b(?!later)\w+\.xz\.bin[^?]*/) ?? []).sort());
    };
    // Only a fetch lets the browser keep the program's machine code.
    assert.deepEqual(await fetched(), ["game.xz.bin.unpacked"]);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const key of await cache.keys()) if (key.url.includes(".unpacked")) await cache.delete(key);
    });
    assert.deepEqual(await fetched(), ["data.xz.bin", "game.xz.bin", "media.xz.bin"]);
  });

  await t.test("an upload that is half done is not kept", async () => {
    await site.start(edition(2).set("game.js", edition(1).get("game.js")));
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
      return installing?.state ?? "redundant";
    });
    assert.equal(state, "redundant");
    await unplug();
    await assertDesk(1);
  });

  await t.test("a new export runs at the next visit, and takes the place of the one that was kept", async () => {
    await site.start(edition(2));
    await assertDesk(2);
    await isKept(2, "desk.html");
    await unplug();
    await assertGame(2);
    await assertDesk(2);
  });
  assert.deepEqual(errors, []);
});
