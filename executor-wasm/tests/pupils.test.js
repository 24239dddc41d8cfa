// Two pupils who take turns at one browser.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { click, desktop, dragBy, open, screen, signIn, walkToExit, withoutPointerLock } from "./browser.js";

// Any number passes. This one's mazes give a short walk.
const LINK = `?homework=${process.env.BACKROOMS_TEST_SEED ?? 3189402}&no-entities=1&questions-only=1&categories=arithmetic&hardest=1&goal=5`;

/** The pupil answers at the exit, and hands in. */
async function answerOnce(game) {
  await click(game, "HomeworkPlay");
  const { seed } = await game.letRun(0.1);
  await walkToExit(game, desktop("map", "--seed", seed, "--level", 1, "--classic"), {
    turn: (radians) => dragBy(game.page, Math.max(-300, Math.min(300, radians / 0.0044))),
    walk: (on) => game.page.keyboard[on ? "down" : "up"]("KeyW"),
  });
  await game.page.keyboard.press("KeyE");
  const { texts } = await game.wait("a question", (now) => screen("question")(now) && now.texts.Question);
  const [, a, sign, b] = /(\d+) (.) (\d+)/.exec(texts.Question);
  await game.page.keyboard.type(`${{ "+": +a + +b, "−": a - b, "×": a * b, "÷": a / b }[sign]}\n`);
  await game.wait("level 2", (now) => now.level === 2 && screen("playing")(now));
  return handIn(game);
}

async function handIn(game) {
  await game.page.keyboard.press("Escape");
  await click(game, "HandIn");
  return (await game.wait("a code", (now) => screen("homework")(now) && now.texts.Code)).homework.code;
}

async function savedProfile({ page }) {
  await page.click("#profile");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-profile")]);
  return readFile(await download.path(), "utf8");
}

test("two pupils take turns, neither sees the other's work, and a teacher removes it all", async (t) => {
  const game = await open(t, LINK, { before: withoutPointerLock });
  await signIn(game, "Adaline", "owl");
  const code = await answerOnce(game);

  await game.go(LINK);
  await signIn(game, "Boris", "cat");
  const fresh = await game.status();
  assert.equal(fresh.texts.Standing, "0 of 5 right");
  assert.doesNotMatch(JSON.stringify(fresh), /Adaline|BRME/);
  await click(game, "HomeworkPlay");
  await game.letRun(0.1);
  assert.notEqual(await handIn(game), code);
  const copy = await savedProfile(game);
  assert.ok(copy.includes("Boris") && !copy.includes("Adaline") && !copy.includes(code));

  await click(game, "NextPupil");
  await game.wait("who is there", screen("sign-in"));
  await signIn(game, "Adaline", "owl");
  const back = await game.status();
  assert.deepEqual([back.texts.Standing, back.homework.code], ["1 of 5 right", code]);
  await click(game, "HomeworkPlay");
  assert.equal((await game.letRun(0.1)).level, 2);

  // The lid is closed for an hour.
  const reloaded = game.page.waitForEvent("load");
  await game.page.evaluate(() => {
    const later = Date.now() + 3_600_000;
    Date.now = () => later;
  });
  await reloaded;
  assert.doesNotMatch(JSON.stringify(await game.wait("who is there", screen("sign-in"))), /Adaline/);

  await game.go("desk.html");
  game.page.once("dialog", (dialog) => dialog.accept());
  await game.page.click("#remove-work");
  assert.deepEqual(await game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/homework-"))), []);
  assert.deepEqual(game.errors, []);
});
