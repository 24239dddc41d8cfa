import assert from "node:assert/strict";
import test from "node:test";
import { desktop, fingers, open } from "./browser.js";

const SEED = 7;
const PHONE = { viewport: { width: 720, height: 1280 }, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
const WAYS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

async function openOnPhone(t) {
  const game = await open(t, `?mode=emoji-dash&seed=${SEED}`, { device: PHONE });
  const hand = await fingers(game.page);
  const first = await game.wait("the maze, at the phone's size", (now) => now.widgets?.Maze?.[2] === 604);

  async function drag(from, to) {
    await hand.put(0, from);
    if (to) await hand.put(0, to);
    await hand.lift(0);
  }
  /** A widget that has just appeared takes a frame or two to reach its place. */
  async function find(name) {
    await game.find(name);
    await game.letRun(0.1);
    return game.find(name);
  }
  async function tap(name, holds = () => true) {
    await drag(await find(name));
    return game.wait(`the effect of ${name}`, holds);
  }
  /** Drags a slider from its middle to a share of the way along. */
  async function slide(name, share, holds) {
    const { x, y, width } = await find(`${name}Track`);
    await drag({ x, y }, { x: x + (share - 0.5) * width, y });
    return game.wait(`the effect of ${name}`, holds);
  }
  return { ...game, first, drag, tap, slide };
}

async function assertHome(game) {
  const home = await game.wait("home", (now) => now.mood === "home");
  assert.equal(home.moves, game.first.way.length);
  await game.tap("NextLevel", (now) => now.level === 2);
  assert.deepEqual(game.errors, []);
}

test("swipes alone finish Emoji Dash, in the desktop's maze", async (t) => {
  const game = await openOnPhone(t);
  assert.deepEqual(game.first.rows, desktop("map", "--mode", "emoji-dash", "--seed", SEED, "--level", 1).rows);
  const { x, y } = await game.find("Maze");
  for (const [across, down] of game.first.way.map((name) => WAYS[name])) {
    await game.drag({ x, y }, { x: x + across * 40, y: y + down * 40 });
  }
  await assertHome(game);
});

test("buttons alone finish Emoji Dash", async (t) => {
  const game = await openOnPhone(t);
  const keys = {};
  for (const name of Object.keys(WAYS)) keys[name] = await game.find(name);
  for (const name of game.first.way) await game.drag(keys[name]);
  await assertHome(game);
});

test("every control of the edit panel has its effect, by touch", async (t) => {
  const { first, tap, slide, errors } = await openOnPhone(t);
  const same = (a, b) => String(a) === String(b);

  await tap("Edit", (now) => now.view === "panel");
  for (const [preset, width] of Object.entries({ Expert: 20, Hard: 18, Easy: 10, Normal: 15 })) {
    await tap(preset, (now) => now.options.width === width);
  }
  await slide("Width", 1, (now) => now.options.width === 20);
  await slide("Height", 1, (now) => now.options.height === 15 && now.texts.Held?.includes("340×240"));
  await slide("Complexity", 0, (now) => now.options.complexity === 1);
  assert.deepEqual((await tap("Fog", (now) => now.widgets.Mist && now.widgets.Waiting)).rows, first.rows);
  await tap("Generate", (now) => now.rows.length === 31 && now.rows[0].length === 41);
  await tap("Defaults", (now) => now.widgets.SureOfDefaults);
  await tap("Defaults", (now) => now.rows.length === 21 && !now.widgets.Mist);

  await tap("SizesTab");
  await slide("WallThickness", 1, (now) => now.widgets.Maze[2] === 608);
  await slide("EmojiSize", 0, (now) => Math.round(now.widgets.Emoji[2]) === 24);
  await slide("CellSize", 0, (now) => now.widgets.Maze[2] === 456);

  for (const [page, option] of Object.entries({ Walls: "wall_colour", Background: "background" })) {
    let last = await tap(`${page}Tab`, (now) => now.widgets[`${page}Page`]);
    const changed = (now) => !same(now.options[option], last.options[option]);
    for (const number of [5, 4, 1, 2, 3]) last = await tap(`${page}Swatch${number}`, changed);
    // Each ends at a colour that the finger's first touch, in the middle, does not give.
    await slide("Saturation", 1, (now) => Math.min(...now.options[option]) === 0);
    await slide("Brightness", 1, (now) => Math.max(...now.options[option]) === 255);
    await slide("Hue", 0, (now) => same(now.options[option], [255, 0, 0]));
  }

  await tap("PlayerTab");
  for (const [index, name] of ["Cat", "Dog", "Panda", "Fox", "Frog", "Smiling", "Pleading"].entries()) {
    await tap(name, (now) => now.options.character === name.toLowerCase() && !now.widgets.Bubble === index > 4);
  }
  await tap("LayoutTab", (now) => now.widgets.Width);
  await tap("Defaults", (now) => now.widgets.SureOfDefaults);
  assert.deepEqual((await tap("Defaults", (now) => now.options.cell_size === 20)).options, first.options);
  await tap("Done", (now) => now.view === "maze");
  assert.deepEqual(errors, []);
});
