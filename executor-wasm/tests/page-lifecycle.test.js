// What browsers do to a page: Back, a hidden tab, a cache, no pointer lock.
import assert from "node:assert/strict";
import { extname } from "node:path";
import test from "node:test";
import { dragBy, FOLDER, open, peaceful, screen, SEED, serve, TYPES, withoutPointerLock, xdotool } from "./browser.js";
import { openWindow, until } from "./real-browsers.js";

test("the game outlasts a hidden tab and Back, and Ctrl+R reloads it", async (t) => {
  const elsewhere = (name, response) => name === "elsewhere" && response.end("Elsewhere");
  const origin = await serve(t, elsewhere);
  const game = await openWindow(t, "Chromium");
  const sound = (state) => until(`${state} sound`, () => game.evaluate(`backrooms.sound.map((s) => s.state) == "${state}"`));
  await game.page.evaluateOnNewDocument(peaceful);
  await game.go(`${origin}${FOLDER}?seed=${SEED}&scale=1`);
  await game.click("Enter");
  await game.wait("the level to fade in", (now) => now.seconds > 1.5);
  await sound("running");

  const tab = await game.page.browser().newPage();
  await sound("suspended");
  await tab.close();
  await sound("running");
  await game.wait("a pause", screen("paused"));

  await game.evaluate("window.same = true");
  await game.go(`${origin}${FOLDER}elsewhere`);
  await game.page.goBack();
  assert.ok(await game.evaluate("window.same"), "the page did not come from the back/forward cache");
  await game.click("Resume");
  await game.letRun(0.5);
  await game.assertYellow();
  assert.equal(await game.evaluate("document.querySelectorAll('canvas').length"), 1);
  await sound("running");

  xdotool("key", "ctrl+r");
  await until("a reload", () => game.evaluate("!window.same"));
});

test("a new export is picked up whole, with no worker, behind a server that sends only Last-Modified", async (t) => {
  let [edition, stamp, sent] = [1, "", []];
  // Files that have not changed for years are ones that a browser keeps without asking.
  function answer(name, response, body) {
    if (!body) return false;
    const modified = new Date(2020, 0, edition).toUTCString();
    if (response.req.headers["if-modified-since"] === modified) return response.writeHead(304).end();
    sent.push(name);
    stamp ||= /data-stamp="(\d+)"/.exec(body)[1];
    const type = TYPES[extname(name)];
    const mark = name.endsWith(".js") ? `\n(window.editions ??= []).push(${edition});` : "";
    response.writeHead(200, { "content-type": type ?? "application/octet-stream", "last-modified": modified });
    return response.end(type ? String(body).replaceAll(stamp, stamp + edition) + mark : body);
  }
  const game = await open(t, "", { answer, before: () => delete Navigator.prototype.serviceWorker });
  await game.wait("the title", screen("title"));
  sent = [];
  await game.go("");
  await game.wait("the title", screen("title"));
  assert.ok(!sent.includes("index.html") && !sent.includes("game.js"), `nothing was cached: ${sent}`);
  sent = [];

  edition = 2;
  await game.go("");
  await game.page.waitForFunction((stamp) => document.documentElement.dataset.stamp === stamp, stamp + edition);
  await game.wait("the title", screen("title"));
  assert.deepEqual(await game.page.evaluate("editions"), [2, 2]);
  const whole = ["data.xz.bin", "game.js", "game.xz.bin", "index.html", "media.xz.bin", "page.js", "unpack.wasm.gz"];
  assert.deepEqual(whole.filter((name) => !sent.includes(name)), []);
  assert.deepEqual(game.errors, []);
});

test("with no pointer lock, a drag looks, a click fires and Esc pauses", async (t) => {
  const game = await open(t, `?seed=${SEED}&level=1`, { before: [peaceful, withoutPointerLock] });
  await game.wait("a hint", (now) => now.texts?.Prompt?.includes("look around"));
  const start = await game.letRun(1);
  await dragBy(game.page, 100);
  const turned = await game.wait("a turn", (now) => now.heading !== start.heading && !now.texts.Prompt);
  assert.ok(Math.abs(Math.sin(start.heading - turned.heading) - Math.sin(0.44)) < 0.01);
  await game.page.mouse.move(200, 200);
  const rested = await game.letRun(0.3);
  assert.deepEqual([rested.heading, rested.shots], [turned.heading, 0]);
  await game.page.mouse.click(200, 200);
  await game.wait("a shot", (now) => now.shots === 1);
  await game.page.keyboard.press("Escape");
  await game.wait("a pause", screen("paused"));
  assert.deepEqual(game.errors, []);
});
