import assert from "node:assert/strict";
import test from "node:test";
import { click, desktop, fingers, open, peaceful, screen, SEED, walkToExit, xdotool } from "./browser.js";

const map = desktop("map", "--seed", SEED, "--level", 1);
// A worksheet's first question is the one that the exit asks.
const question = desktop("questions", "--seed", SEED, "--count", 1);
const PHONE = { viewport: { width: 700, height: 360 }, deviceScaleFactor: 1.25, hasTouch: true, isMobile: true };

const inControl = (now) => now.screen === "playing" && now.captured;
const sound = (game) => game.frame.evaluate(() => window.backrooms.sound.map(({ state }) => state));

async function message(game) {
  await game.page.waitForSelector("#retry:not([hidden])");
  return game.page.textContent("#message");
}

test("keyboard and mouse lead from the title to level 2, in the desktop's maze", async (t) => {
  const game = await open(t, `?seed=${SEED}`, { before: peaceful });
  await click(game, "Enter");
  assert.deepEqual((await game.wait("play", inControl)).rows, map.rows);
  // A leap of the mouse just after the capture is taken for the capture's own doing.
  await game.letRun(1);
  await walkToExit(game, map, {
    turn: (radians) => xdotool("mousemove_relative", "--", Math.round(Math.max(-90, Math.min(90, radians / 0.0022))), 0),
    walk: (on) => game.page.keyboard[on ? "down" : "up"]("KeyW"),
  });
  await game.page.keyboard.press("KeyE");
  const { texts } = await game.wait("the dialog", (now) => now.texts.Question);
  assert.deepEqual([texts.Question, texts.Answer], [question.prompt, ""]);
  await game.page.keyboard.type(`${question.answer}\n`);
  const second = await game.wait("level 2", (now) => now.level === 2);
  assert.deepEqual((await game.letRun(0.1)).rows, desktop("map", "--seed", SEED, "--level", second.level).rows);
  assert.deepEqual(await sound(game), ["running"]);
  assert.deepEqual(game.errors, []);
  const beforePlay = game.requests.filter((url) => !url.includes("/later"));
  assert.ok(beforePlay.length <= 8 && game.requests.every((url) => url.startsWith(game.origin)), String(game.requests));
});

test("touch alone leads from the title to level 2, and two thumbs type 25", async (t) => {
  const sums = { "3 − 15": -12, "6 × 7": 42 };
  const answer = (name, response) => name === "sums.csv" && response.end(Object.entries(sums).join("\n"));
  const game = await open(t, `?seed=${SEED}&pack=sums.csv`, { device: PHONE, answer, before: peaceful });
  const hand = await fingers(game.page);
  const tap = async (name) => {
    await hand.put(9, await game.find(name));
    await hand.lift(9);
  };
  await tap("MathMode");
  await game.wait("maths off", (now) => !now.texts.Tick);
  await tap("MathMode");
  await tap("Enter");
  const [stick, fire, air] = [await game.find("TouchStick"), await game.find("TouchFire"), { x: 350, y: 150 }];
  const forward = { x: stick.x, y: stick.y - stick.width / 2 };

  const start = await game.letRun(0.5);
  await hand.put(1, forward);
  await hand.put(2, air);
  await hand.put(3, fire);
  await hand.put(2, { ...air, x: air.x + 30 });
  await game.wait("moving, looking and firing at once", (now) => {
    const moved = Math.hypot(now.position[0] - start.position[0], now.position[2] - start.position[2]);
    return moved > 0.3 && now.heading !== start.heading && now.shots > 0;
  });
  for (const id of [1, 2, 3]) await hand.lift(id);

  await walkToExit(game, map, {
    async turn(radians) {
      await hand.put(2, air);
      await hand.put(2, { ...air, x: air.x + Math.max(-300, Math.min(300, (radians / 0.75) * stick.width)) });
      await hand.lift(2);
    },
    walk: (on) => (on ? hand.put(1, forward) : hand.lift(1)),
  });
  await hand.put(1, stick);
  for (const key of ["TouchUse", "Key2", "Key5"]) await tap(key);
  await game.wait("25", (now) => now.texts.Answer === "25");
  await hand.lift(1);
  // Whatever the thumb typed as it left would come before this key.
  await tap("Key0");
  assert.equal((await game.wait("one digit more", (now) => now.texts.Answer.endsWith("0"))).texts.Answer, "250");
  for (const key of ["KeyErase", "KeyErase", "KeyErase", "KeyMinus", "Key7"]) await tap(key);
  await game.wait("minus seven", (now) => now.texts.Answer === "−7");
  await tap("Unlock");
  await game.wait("the right answer", (now) => now.health === 85 && now.texts.Verdict);
  // The card passes over taps for a moment, in case they were meant for the dialog.
  const close = await game.find("Close");
  while ((await game.status()).screen === "lesson") {
    await hand.put(9, close);
    await hand.lift(9);
  }

  await tap("TouchUse");
  const { texts } = await game.wait("the dialog", (now) => now.texts.Question);
  for (const key of String(sums[texts.Question])) await tap(key === "-" ? "KeyMinus" : `Key${key}`);
  await tap("Unlock");
  await game.wait("level 2", (now) => now.level === 2);
  assert.deepEqual([await sound(game), game.errors], [["running"], []]);
});

test("in a frame: capture comes with a click, goes with Esc or the tab, and nothing scrolls", async (t) => {
  const seed = "18446744073709551615";
  const game = await open(t, `?mode=backrooms&level=30&no-math&seed=${seed}`, { framed: true });
  await game.wait("a request for a click", (now) => now.texts?.Prompt?.includes("Click"));
  const start = await game.letRun(0.1);
  assert.deepEqual(start.rows, desktop("map", "--seed", seed, "--level", 30).rows);
  await game.page.mouse.click(300, 200);
  await game.wait("capture", inControl);
  for (const key of ["Space", "ArrowDown"]) await game.page.keyboard.press(key);

  xdotool("key", "Escape");
  await game.wait("a pause", screen("paused"));
  await click(game, "Resume");
  await game.wait("capture, or a request for it", (now) => inControl(now) || now.texts.Prompt?.includes("Click"));
  while (!inControl(await game.letRun(0.3))) {
    await game.page.mouse.down();
    await game.page.mouse.up();
  }
  assert.equal((await game.status()).heading, start.heading);

  await game.page.keyboard.down("KeyW");
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Target.createTarget", { url: "about:blank" });
  await game.wait("a pause", screen("paused"));
  await game.page.bringToFront();
  await click(game, "Resume");
  const rested = await game.letRun(0.5);
  assert.deepEqual((await game.letRun(0.5)).position.map(Math.round), rested.position.map(Math.round));
  assert.deepEqual([await game.page.evaluate(() => scrollY), game.errors], [0, []]);
});

test("the canvas follows the window and its pixel ratio, and fills the screen on request", async (t) => {
  const game = await open(t, "", { device: { viewport: null }, flags: ["--force-device-scale-factor=1.5", "--window-size=600,450"] });
  const fitted = async () => {
    await game.page.waitForFunction(() => {
      const canvas = document.querySelector("canvas");
      return canvas && Math.abs(canvas.width - innerWidth * 1.5) < 2 && Math.abs(canvas.height - innerHeight * 1.5) < 2;
    });
    const width = await game.page.evaluate(() => document.querySelector("canvas").width);
    await game.wait("a title of that width", (now) => Math.abs(now.widgets?.Title?.[2] - width) < 4);
    return width;
  };
  const windowed = await fitted();
  const session = await game.page.context().newCDPSession(game.page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { width: 750 } });
  await game.page.waitForFunction((width) => innerWidth * 1.5 > width + 10, windowed);
  assert.ok((await fitted()) > windowed);
  await game.page.click("#full-screen");
  await game.page.waitForFunction(() => document.fullscreenElement);
  await fitted();
});

test("a late file shows progress and is waited for, however the server encodes it", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  async function answer(name, response, body) {
    if (name === "unpack.wasm.gz") response.writeHead(200, { "content-encoding": "gzip" }).end(body);
    if (name !== "game.xz.bin") return response.headersSent;
    response.writeHead(200, { "content-length": body.length }).write(body.subarray(0, 1000));
    await released;
    return response.end(body.subarray(1000));
  }
  const game = await open(t, "", { answer });
  await game.page.waitForFunction(() => {
    const { value, max } = document.querySelector("progress");
    return value > 1000 && max - value > 1_000_000;
  });
  release();
  await game.wait("the title", screen("title"));
  assert.deepEqual(game.errors, []);
});

test("the engine starts without the pictures and sounds, but play waits for them", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const answer = async (name) => name === "media.xz.bin" && (await released);
  const game = await open(t, `?seed=${SEED}&level=8`, { answer, before: peaceful });
  await game.page.waitForSelector("canvas", { state: "attached" });
  for (let update = 0; update < 100; update++) assert.notEqual((await game.status()).screen, "playing");
  assert.ok(await game.page.isVisible("progress"));
  release();
  await game.wait("play", (now) => now.screen === "playing" && now.level === 8 && now.seconds > 0.2);
  assert.deepEqual(game.errors, []);
});

test("the tutorial and each side mode load when they are chosen", async (t) => {
  const game = await open(t, `?seed=${SEED}`);
  await click(game, "Tutorial", "Next");
  await game.wait("cards of the later levels", (now) => now.texts?.Heading?.startsWith("MATHS WINS"));
  await click(game, "Close", "KeyHunt", "Start");
  await game.wait("a hunt", (now) => now.mode === "key-hunt" && now.screen === "playing" && now.seconds > 0.2);
  await game.go(`?seed=${SEED}`);
  await click(game, "EmojiDash");
  await game.wait("a dash", (now) => now.mode === "emoji-dash");
  assert.deepEqual(game.errors, []);
});

test("what stops the game is named on the page", async (t) => {
  const instead = (file, code, text) => (name, response) => name === file && response.writeHead(code).end(text);
  function withoutFloatTargets() {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name.includes("color_buffer") ? null : getExtension.call(this, name);
    };
  }
  const cases = [
    ["", { answer: instead("data.xz.bin", 404) }, /data\.xz\.bin did not load.*404/],
    ["", { answer: instead("media.xz.bin", 404) }, /media\.xz\.bin did not load.*404/],
    ["", { answer: instead("game.xz.bin", 200, "<html>") }, /game\.xz\.bin did not load.*damaged/],
    ["", { answer: (name, response, body) => name === "data.xz.bin" && response.end(body.subarray(0, -99)) }, /data\.xz\.bin.*cut short/],
    ["", { flags: ["--disable-webgl2"] }, /needs WebGL 2/],
    ["", { before: withoutFloatTargets }, /too old.*EXT_color_buffer_float/],
    ["?seed=<b>x</b>&level=1", {}, /"<b>x<\/b>" for seed/],
    ["?scale=2", {}, /"2" for scale/],
    ["?pack=gone.csv", {}, /gone\.csv did not load.*404/],
    ["?pack=bad.csv", { answer: instead("bad.csv", 200, "question,answer\n<i>,<b>") }, /bad\.csv.*<b>/],
    ["?homework=7&crc=000000&categories=all&goal=2", {}, /cut short or damaged\. Ask for the whole link\.$/],
    ["?level=9999", {}, /no level 9999/],
  ];
  for (const [query, options, expected] of cases) {
    await t.test(String(expected), async (t) => assert.match(await message(await open(t, query, options)), expected));
  }
});
