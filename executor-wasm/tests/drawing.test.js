// What reaches the screen through WebGL.
import assert from "node:assert/strict";
import test from "node:test";
import { open } from "./browser.js";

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
async function watchFloor(t, level) {
  const game = await open(t, `?seed=3391&level=${level}&scale=1`);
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

test("the Poolrooms' water is blue, and ripples", async (t) => {
  const seen = await watchFloor(t, 14);
  assert.ok(seen.blue > 100 && seen.blue > seen.red * 1.2, JSON.stringify(seen));
  assert.ok(seen.change > 2, JSON.stringify(seen));
});
