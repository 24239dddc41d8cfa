// The exported game in the two browser engines that are not Chromium's.
import assert from "node:assert/strict";
import test from "node:test";
import { desktop, FOLDER, peaceful, SEED, serve, walkToExit, xdotool } from "./browser.js";
import { openWindow } from "./real-browsers.js";

const map = desktop("map", "--seed", SEED, "--level", 1);
const question = desktop("questions", "--seed", SEED, "--count", 1);
/** Radians for one point of the mouse, as in Chromium. */
const SENSITIVITY = 0.0022;

function noteErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

function answer(name, response, body) {
  const first = `<head><script>(${peaceful})(); (${noteErrors})()</script>`;
  return name === "index.html" && response.writeHead(200, { "content-type": "text/html" }).end(String(body).replace("<head>", first));
}

for (const browser of ["Firefox", "WebKit"]) {
  test(`${browser} plays from the title through a right answer`, async (t) => {
    const origin = await serve(t, answer);
    const game = await openWindow(t, browser);
    await game.go(`${origin}${FOLDER}?seed=${SEED}&scale=0.5`);
    await game.click("Enter");
    assert.deepEqual((await game.letRun(1)).rows, map.rows);
    // A browser may want a click of its own for the pointer.
    while (!(await game.letRun(0.5)).captured) xdotool("click", 1);

    const ratio = await game.evaluate("devicePixelRatio");
    const move = (points) => xdotool("mousemove_relative", "--", Math.round(points * ratio), 0);
    const before = await game.letRun(1);
    await game.assertYellow();
    move(40);
    await game.wait("a turn", (now) => now.heading !== before.heading);
    const turned = before.heading - (await game.letRun(0.3)).heading;
    assert.ok(Math.abs(Math.sin(turned) / (40 * SENSITIVITY) - 1) < 0.1, `turned by ${turned}`);

    await walkToExit(game, map, {
      turn: (radians) => move(Math.max(-90, Math.min(90, radians / SENSITIVITY))),
      walk: (on) => xdotool(on ? "keydown" : "keyup", "w"),
    });
    xdotool("key", "e");
    assert.equal((await game.wait("the dialog", (now) => now.texts.Question)).texts.Question, question.prompt);
    xdotool("type", "--", question.answer);
    xdotool("key", "Return");
    await game.wait("level 2", (now) => now.level === 2);
    assert.deepEqual(await game.evaluate("window.errors"), []);
  });
}
