// The parts of the data that come after play has begun, on a line that is slow, broken or gone.
import assert from "node:assert/strict";
import test from "node:test";
import { click, open, peaceful, screen, SEED } from "./browser.js";

const isLater = (name) => name.startsWith("later");
const says = (page, words) => page.locator("#later", { hasText: words }).waitFor();

test("level 1 needs no later part, and what does waits through failures until it has come", async (t) => {
  /** @type {(response: import("node:http").ServerResponse, body: Buffer) => unknown} */
  let instead = (response) => response.writeHead(503).end();
  const answer = (name, response, body) => isLater(name) && instead(response, body);
  const game = await open(t, `?seed=${SEED}`, { answer, before: peaceful });
  await click(game, "Enter");
  await game.wait("play", (now) => now.captured && now.seconds > 0.5);
  await game.page.evaluate(() => document.exitPointerLock());
  const paused = await game.wait("a pause", screen("paused"));

  // The field guide has a card for each entity of every level.
  await click(game, "Guide");
  await says(game.page, "503");
  const retry = () => game.page.evaluate(() => dispatchEvent(new Event("online")));
  instead = (response, body) => response.end(body.subarray(0, -99));
  await retry();
  await says(game.page, "cut short");
  instead = (response, body) => response.end(Buffer.from(body).fill(7, 2000, 2010));
  await retry();
  await says(game.page, "damaged");
  instead = () => false;
  await retry();
  const guide = await game.wait("the guide", screen("guide"));
  assert.ok(guide.widgets.Tile13 && (await game.page.locator("#later").isHidden()));

  await click(game, "Close");
  const after = await game.wait("the pause", screen("paused"));
  assert.deepEqual([after.position, after.seconds, after.level], [paused.position, paused.seconds, 1]);
  assert.deepEqual(game.errors.filter((error) => !error.includes("503")), []);
});

test("a link to a later level waits for its parts, and says how far they are", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  async function answer(name, response, body) {
    if (name !== "later3.xz.bin") return false;
    response.write(body.subarray(0, body.length * 0.505));
    await released;
    return response.end(body.subarray(body.length * 0.505));
  }
  const game = await open(t, `?seed=${SEED}&level=37`, { answer });
  await says(game.page, "50 %");
  release();
  await game.wait("play", (now) => now.screen === "playing" && now.level === 37 && now.seconds > 0.2);
  assert.deepEqual(game.errors, []);
});
