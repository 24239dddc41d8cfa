// A challenge goes from a keyboard to a phone and back, and on to the desktop.
import assert from "node:assert/strict";
import test from "node:test";
import { desktop, notice, open, peaceful, screen, SEED, walkToExit, withoutPointerLock } from "./browser.js";
import { byKeys, byTouch } from "./pupil.js";

const map = desktop("map", "--seed", SEED, "--level", 1);
// A worksheet's first question is the one that the exit asks.
const question = desktop("questions", "--seed", SEED, "--count", 1);
const permissions = ["clipboard-read", "clipboard-write"];
const PHONE = { viewport: { width: 700, height: 360 }, hasTouch: true, isMobile: true, permissions };

async function finish(game, hands) {
  await walkToExit(game, map, hands);
  await hands.use();
  assert.equal((await game.wait("the dialog", (now) => now.texts.Question)).texts.Question, question.prompt);
  await hands.type(String(question.answer));
}

async function copy(game, hands, button) {
  await hands.tap(button);
  await notice(game, "link is copied");
  return new URL(await game.page.evaluate(() => navigator.clipboard.readText()));
}

test("one profile sends a level, a fresh one races its ghost, and the link back has both results", async (t) => {
  const first = await open(t, `?seed=${SEED}&level=1`, { device: { permissions }, before: [peaceful, withoutPointerLock] });
  const keys = await byKeys(first);
  await first.wait("play", (now) => now.texts?.Item && now.seconds > 0.2);
  await finish(first, keys);
  await first.wait("level 2", (now) => now.level === 2);
  await first.page.keyboard.press("Escape");
  await keys.tap("Challenge");
  const link = await copy(first, keys, "CopyChallenge");
  const sent = await first.status();
  const [, name] = sent.texts.Name1.match(/^You \((\w+ \w+)\)$/);
  assert.deepEqual([link.origin, link.search, link.href], [first.origin, "", sent.challenge]);

  const friend = await open(t, link.hash, { device: PHONE });
  const thumbs = await byTouch(friend);
  assert.equal((await friend.wait("the table", screen("race"))).texts.Name1, name);
  await thumbs.tap("StartRace");
  await friend.wait("play", (now) => now.texts.RaceLead);
  await thumbs.turn(0.1);
  const away = ({ position: [x, , z], ghosts }) => Math.hypot(ghosts[0].position[0] - x, ghosts[0].position[1] - z);
  const racing = await friend.wait("the ghost to set off", (now) => now.ghosts[0]?.position && away(now) > 2);
  assert.deepEqual([racing.ghosts[0].name, racing.rows], [name, map.rows]);
  await finish(friend, thumbs);
  await friend.wait("the results", screen("race"));
  const back = await copy(friend, thumbs, "SendBack");
  const ended = (await friend.status()).texts;
  const [, other] = [ended.Name1, ended.Name2].join().match(/You \((.*)\)/);
  assert.ok([ended.Name1, ended.Name2].includes(name));
  assert.deepEqual(friend.errors, []);
  await friend.page.close();

  // Only the part after the # differs from the last, and the tab is open.
  await first.go("#challenge=0");
  await first.page.locator("#message", { hasText: "cut short" }).waitFor();
  await Promise.all([first.page.waitForEvent("load"), first.page.evaluate((hash) => (location.hash = hash), back.hash)]);
  const { texts } = await first.wait("both results", screen("race"));
  assert.deepEqual(new Set([texts.Name1, texts.Name2]), new Set([other, "Your best"]));
  assert.deepEqual([texts.Score1, texts.Score2], ["1", "1"]);

  const bot = desktop("autoplay", "--challenge", back.href, "--headless");
  assert.ok(bot.outcome === "escaped" && bot.challenge.startsWith(friend.origin), JSON.stringify(bot));
});
