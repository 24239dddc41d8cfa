// The exported game in real Chromium, served as a plain file server would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

export const WEB = new URL("../../dist/web/", import.meta.url);
export const FOLDER = "/some/folder/";
export const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
export const PATIENCE = 90_000;
// Any seed passes. This one's walk is short.
export const SEED = process.env.BACKROOMS_TEST_SEED ?? 3391;

/** The first of these programs that is installed. */
export const program = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")]).toString().trim();

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? program("chromium"),
  // With a window, Chromium can use the system's OpenGL, which is several times faster.
  headless: false,
  args: ["--use-angle=gl", "--ignore-gpu-blocklist", "--enable-gpu", "--window-position=0,0"],
};

/** The system's own mouse and keyboard. Under pointer lock a browser reads no other mouse. */
export const xdotool = (...args) => execFileSync("xdotool", args.map(String));
export const screen = (name) => (now) => now.screen === name;
export const notice = (game, part) => game.wait(part, (now) => now.texts?.Notice?.includes(part));

export async function click(game, ...names) {
  for (const name of names) {
    const { x, y } = await game.find(name);
    await game.page.mouse.click(x, y);
  }
}

/** Signs in to a homework by keyboard. A pupil who is new here is asked for the word again. */
export async function signIn(game, name, secret) {
  for (const text of [name, secret, secret]) {
    const before = await game.wait("a page", (now) => screen("sign-in")(now) || screen("homework")(now));
    if (before.screen === "homework") return;
    for (const [at, letter] of [...text].entries()) {
      await game.page.keyboard.press(letter);
      await game.wait("a letter", (now) => now.texts.NameField?.length > at);
    }
    await game.page.keyboard.press("Enter");
    await game.wait("the next step", (now) => now.texts.NameNote !== before.texts.NameNote);
  }
  await game.wait("the pupil's page", screen("homework"));
}

export function desktop(...args) {
  return JSON.parse(execFileSync(process.env.BACKROOMS, [...args.map(String), "--json"]).toString());
}

/** For `before`: no entities, so that where a seed puts them does not matter. */
export function peaceful() {
  if (location.protocol === "http:") localStorage["backrooms-math-escape/settings.json"] ??= '{"version":1,"data":{"peaceful":true}}';
}

/** For `before`: as on an iPad. */
export function withoutPointerLock() {
  delete Element.prototype.requestPointerLock;
  delete Document.prototype.exitPointerLock;
  delete Document.prototype.pointerLockElement;
}

export async function dragBy(page, points) {
  await page.mouse.move(330, 150);
  await page.mouse.down();
  await page.mouse.move(330 + points, 150);
  await page.mouse.up();
}

/**
 * Serves the export until the test ends, and returns its origin.
 * `answer(name, response, body)` may answer a request in the server's place, by returning true.
 */
export async function serve(test, answer) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    if (pathname === "/framed") {
      response.writeHead(200, { "content-type": "text/html" });
      const frame = `<iframe src="${FOLDER}${search}" width="640" height="360" allowfullscreen></iframe>`;
      return response.end(`<link rel="icon" href="data:,"><body style="height: 4000px">${frame}`);
    }
    const name = pathname.replace(FOLDER, "") || "index.html";
    const body = pathname.startsWith(FOLDER) && (await readFile(new URL(name, WEB)).catch(() => null));
    if (await answer?.(name, response, body)) return;
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, "content-length": body?.length ?? 0 });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Follows the game's status. `evaluate` gives the value of an expression in the page. */
export function watch(evaluate) {
  const status = () => evaluate("window.backrooms?.status() ?? {}");
  /** It also waits until a press would not be taken for the second half of the last. */
  async function wait(what, holds) {
    for (const end = Date.now() + PATIENCE; ; ) {
      const now = await status();
      if (now.ready !== false && holds(now)) return now;
      assert.ok(Date.now() < end, `never happened: ${what}\n${JSON.stringify(now)}`);
    }
  }
  /** Waits for this many seconds of the game's own time. */
  async function letRun(seconds) {
    const start = await status();
    return wait("time to pass", (now) => now.seconds > start.seconds + seconds);
  }
  /** The middle of a widget and its width, in the page's pixels. */
  async function find(name) {
    const [x, y, width, height] = (await wait(name, (now) => now.widgets?.[name]?.[2] > 0)).widgets[name];
    const ratio = await evaluate("devicePixelRatio");
    return { x: (x + width / 2) / ratio, y: (y + height / 2) / ratio, width: width / ratio };
  }
  return { status, wait, letRun, find };
}

/** Opens the game for one test, and closes everything when that test ends. `before` runs in the page first. */
export async function open(test, query, { device, answer, before, flags = [], framed = false, host = "127.0.0.1" } = {}) {
  const origin = (await serve(test, answer)).replace("127.0.0.1", host);
  const browser = await chromium.launch({ ...CHROMIUM, args: [...CHROMIUM.args, ...flags] });
  test.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 660, height: 380 }, ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  const [errors, requests] = [[], []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" || message.text().startsWith("[ERROR]")) errors.push(message.text());
  });
  page.on("request", (request) => requests.push(request.url()));
  for (const script of [before ?? []].flat()) await page.addInitScript(script);
  await page.goto(`${origin}${framed ? "/framed" : FOLDER}${query}`);
  const frame = page.frames().at(-1);

  /** Loads the page afresh, in the same browser. */
  async function go(address) {
    await page.goto("about:blank");
    await page.goto(`${origin}${FOLDER}${address}`);
  }
  return { page, frame, go, origin, errors, requests, ...watch((source) => frame.evaluate(source)) };
}

/** Real fingers, through the browser's own input pipeline. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    put(id, { x, y }) {
      const type = down.has(id) ? "touchMove" : "touchStart";
      down.set(id, { id, x, y });
      return send(type, [...down.values()]);
    },
    lift(id) {
      const finger = down.get(id);
      down.delete(id);
      return send("touchEnd", [finger]);
    },
  };
}

/**
 * Walks down the middle of the lanes to `map.exit`, or until `there(status)`.
 * `turn(radians)` turns to the right, and `walk(on)` starts or stops walking.
 */
export async function walkToExit(game, map, { turn, walk }, there = (now) => now.texts.Prompt?.includes("exit")) {
  const CELL = 5.5;
  const steps = new Map([[String(map.exit), 0]]);
  const platforms = new Set(map.platforms.map(String));
  const sides = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const beside = ([column, row]) =>
    sides.map(([c, r]) => [column + c, row + r]).filter(([c, r]) => map.rows[r][c] === "." && !platforms.has(`${c},${r}`));
  for (const [cell, far] of steps) {
    for (const next of beside(cell.split(",").map(Number))) {
      if (!steps.has(String(next))) steps.set(String(next), far + 1);
    }
  }
  for (let now = await game.status(), lost = 0; !there(now); now = await game.letRun(0.2)) {
    const [x, , z] = now.position;
    const cell = [x, z].map((metres) => Math.floor(metres / CELL));
    const next = [cell, ...beside(cell)].sort((a, b) => steps.get(String(a)) - steps.get(String(b)))[0];
    const [toX, toZ] = next.map((index) => (index + 0.5) * CELL);
    const angle = now.heading - Math.atan2(toX - x, toZ - z);
    const error = Math.atan2(Math.sin(angle), Math.cos(angle));
    if (Math.abs(error) > 0.08) {
      await turn(error);
      // Firefox puts the pointer back after each move, which can undo the next.
      const turned = await game.wait("a turn", (later) => later.heading !== now.heading || later.seconds > now.seconds + 3);
      lost = turned.heading === now.heading ? lost + 1 : 0;
      assert.ok(lost < 3, "the view does not turn");
      continue;
    }
    const left = ({ position: [x, , z] }) => (toX - x) * Math.sin(now.heading) + (toZ - z) * Math.cos(now.heading);
    await walk(true);
    await game.wait("a walk", (later) => there(later) || left(later) < (next === cell ? 0 : 1.2));
    await walk(false);
  }
}
