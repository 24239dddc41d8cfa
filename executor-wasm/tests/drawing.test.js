// What reaches the screen through WebGL.
import assert from "node:assert/strict";
import test from "node:test";
import { click, open, PATIENCE, peaceful, screen, withoutPointerLock } from "./browser.js";

/** A patch of floor just ahead, clear of the HUD and the hand. */
const FLOOR = { x: 220, y: 270, width: 100, height: 40 };

/** The floor's pixels, as [red, green, blue]. */
async function floor({ page }) {
  const png = (await page.screenshot({ clip: FLOOR })).toString("base64");
  const bytes = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    return [...canvas.getImageData(0, 0, picture.width, picture.height).data];
  }, png);
  return Array.from({ length: bytes.length / 4 }, (_, index) => bytes.slice(index * 4, index * 4 + 3));
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The floor's mean colour, and how much a pixel's green changes while the player stands still. */
async function watchFloor(t, level, scale = 1) {
  const game = await open(t, `?seed=3391&level=${level}&scale=${scale}`);
  await game.wait("the level to fade in", (now) => now.seconds > 1.5);
  const before = await floor(game);
  await game.letRun(0.7);
  const after = await floor(game);
  assert.deepEqual(game.errors, []);
  const [red, green, blue] = [0, 1, 2].map((part) => mean(after.map((pixel) => pixel[part])));
  return { red, green, blue, change: mean(after.map((pixel, index) => Math.abs(pixel[1] - before[index][1]))) };
}

test("the Lobby's grey carpet is tinted yellow, and lies still", async (t) => {
  const seen = await watchFloor(t, 1);
  const { red, green, blue, change } = seen;
  assert.ok(green > 60 && green > red * 0.75 && blue < green * 0.75 && blue > 10, JSON.stringify(seen));
  assert.ok(change < 0.5, JSON.stringify(seen));
});

test("a frame that is drawn at half scale fills the window with the same colours", async (t) => {
  const [full, half] = [await watchFloor(t, 1), await watchFloor(t, 1, 0.5)];
  assert.ok(["red", "green", "blue"].every((part) => Math.abs(full[part] - half[part]) < 5), JSON.stringify([full, half]));
});

test("edges are multisampled on a graphics card, and not in software", async (t) => {
  for (const [driver, expected] of [["ANGLE (Intel, UHD Graphics 600)", true], ["ANGLE (Google, SwiftShader Device)", false]]) {
    const before = `{
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === 0x9246 ? "${driver}" : getParameter.call(this, name);
      };
    }`;
    const game = await open(t, "", { before });
    await game.wait("the title", screen("title"));
    const isOn = () => document.querySelector("canvas").getContext("webgl2").getContextAttributes().antialias;
    assert.equal(await game.page.evaluate(isOn), expected, driver);
  }
});

test("the Poolrooms' water is blue, and ripples", async (t) => {
  const seen = await watchFloor(t, 14);
  assert.ok(seen.blue > 100 && seen.blue > seen.red * 1.2, JSON.stringify(seen));
  assert.ok(seen.change > 2, JSON.stringify(seen));
});

test("a title or a pause that is left alone is not drawn again until the mouse moves, and music plays on", async (t) => {
  function count() {
    Object.assign(window, { draws: 0, loudest: 0 });
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...values) {
      window.draws++;
      drawElements.apply(this, values);
    };
    const { copyToChannel } = AudioBuffer.prototype;
    AudioBuffer.prototype.copyToChannel = function (samples, channel) {
      window.loudest = Math.max(window.loudest, ...samples);
      copyToChannel.call(this, samples, channel);
    };
  }
  const game = await open(t, "?seed=3391", { before: [count, peaceful, withoutPointerLock] });
  const draws = () => game.page.evaluate("draws");
  async function assertDozes(name) {
    await game.wait(name, screen(name));
    // Each status takes an update.
    for (let [still, last, end] = [0, -1, Date.now() + PATIENCE]; still < 20; await game.status()) {
      const now = await draws();
      [still, last] = [now === last ? still + 1 : 0, now];
      assert.ok(Date.now() < end, `${name} is still being drawn`);
    }
    await game.page.evaluate("loudest = 0");
    await game.page.waitForFunction("loudest > 0.001");
    const before = await draws();
    await game.page.mouse.move(5, 200 + name.length);
    await game.page.waitForFunction(`draws > ${before}`);
  }
  await game.wait("the title", screen("title"));
  await game.page.keyboard.press("ShiftLeft");
  await assertDozes("title");
  await click(game, "Enter");
  await game.letRun(0.5);
  await game.page.keyboard.press("Escape");
  await assertDozes("paused");
  assert.deepEqual(game.errors, []);
});
