// No control covers another, the page's own included, and no screen takes a tap that was meant for the last.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fingers, open, peaceful, SEED, signIn } from "./browser.js";

const PHONE = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
const SIZES = [[360, 640], [390, 844], [844, 390], [1280, 720], [640, 360]];
/** Milliseconds between the taps of a double tap. */
const GAP = 120;

const HOMEWORK = "?homework=5&no-entities=1&categories=percentages&goal=2";

/** Each is an address, the buttons that lead from screen to screen there, and any pupil who signs in first. */
const PATHS = [
  [`?seed=${SEED}`, "Tutorial Close Records Back Comfort Back Settings Topics Choice1 Back"],
  [`?seed=${SEED}`, "Enter TouchPause Mistakes Close Settings Back Resume TouchPause ToTitle Earlier Delete1 Keep1 Back Continue"],
  [`?seed=${SEED}`, "KeyHunt Start TouchMenu ToTitle"],
  [`?seed=${SEED}`, "EmojiDash Edit Defaults Done Best CloseResults Menu ToTitle"],
  ["", "Daily TouchPause ToTitle"],
  [HOMEWORK, "SignInBack OpenHomework"],
  [HOMEWORK, "HomeworkPlay TouchPause HandIn RemoveWork KeepWork NextPupil", "Ada"],
];

/** The names of the game's controls. */
const offered = (now) => now.controls.map(([name]) => name).sort();

/** The status, once the screen takes presses and has stopped moving. */
function settled(game, holds = () => true) {
  let last;
  return game.wait("a screen at rest", (now) => {
    const [before, shape] = [last, JSON.stringify([now.screen, now.controls])];
    last = shape;
    return now.controls?.length > 0 && shape === before && holds(now);
  });
}

/** Taps a button, and gives the status once that has changed what is on screen. */
async function tap(game, hand, name, times) {
  const [at, before] = [await game.find(name), await settled(game)];
  // A slow frame holds up the browser's answer, and must not hold up the next tap.
  const sent = [];
  for (let count = 0; count < times; count++) {
    if (count > 0) await pause(GAP);
    sent.push(hand.put(0, at), hand.lift(0));
  }
  await Promise.all(sent);
  const shape = (now) => String([now.screen, offered(now), "SureOfDefaults" in now.widgets, now.texts.Label1]);
  return settled(game, (now) => shape(now) !== shape(before));
}

async function assertClear(game, what) {
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    const now = await settled(game, ({ widgets }) => Math.abs(widgets.Overlay[2] - width) < 3 && Math.abs(widgets.Overlay[3] - height) < 3);
    const links = await game.page.$$eval("a, button", (elements) =>
      elements.map((element) => [`#${element.id}`, element.getBoundingClientRect()]).map(([id, box]) => [id, [box.x, box.y, box.width, box.height]]),
    );
    assert.ok(await game.page.isHidden("#cover"), await game.page.textContent("#message"));
    const boxes = [...now.controls, ...links].filter(([, box]) => box[2] > 0);
    for (const [index, [name, [x, y, w, h]]] of boxes.entries()) {
      const covers = ([, [left, top, across, down]]) => left + 1 < x + w && x + 1 < left + across && top + 1 < y + h && y + 1 < top + down;
      assert.equal(boxes.slice(index + 1).find(covers)?.[0], undefined, `${name}, after ${what}, at ${width}×${height}`);
    }
  }
}

/** Follows a path in a browser of its own, and lists what each tap led to. */
async function follow(t, [address, buttons, pupil], times, check) {
  const game = await open(t, address, { device: PHONE, before: peaceful });
  const [hand, seen] = [await fingers(game.page), []];
  if (pupil) await signIn(game, pupil, "owl");
  await settled(game);
  await check?.(game, "opening");
  for (const name of buttons.split(" ")) {
    const now = await tap(game, hand, name, times);
    const choices = Object.entries(now.texts).filter(([text]) => text.startsWith("Choice"));
    seen.push({ name, screen: now.screen, controls: offered(now), choices, shots: now.shots, doubts: "SureOfDefaults" in now.widgets });
    await check?.(game, name);
  }
  assert.deepEqual(game.errors, []);
  await game.page.close();
  return seen;
}

for (const path of PATHS) {
  test(`no control covers another, and two taps do what one does: ${path[1]}`, async (t) => {
    // A browser that draws in software may lose its graphics over so many changes of size.
    const once = await follow(t, path, 1, assertClear).catch((error) => {
      if (!error.message.includes("took the graphics away")) throw error;
      return follow(t, path, 1, assertClear);
    });
    assert.deepEqual(await follow(t, path, 2), once);
  });
}

test("a link with a bad date says so once, and leads on to the title", async (t) => {
  const game = await open(t, "?daily=2027-02-31");
  await game.page.waitForSelector("#without-link:not([hidden])");
  assert.match(await game.page.textContent("#message"), /^The game cannot start: .*[^.]\.$/);
  await Promise.all([game.page.waitForURL((address) => !address.search), game.page.click("#without-link")]);
  await game.wait("the title", (now) => now.screen === "title");
});
