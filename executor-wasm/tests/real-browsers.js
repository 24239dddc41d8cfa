// Browsers as a player has them, with their caches and hidden tabs, which Playwright turns off.
// Each is worked by the system's own mouse and keyboard.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { CHROMIUM, PATIENCE, program, watch, xdotool } from "./browser.js";

/** Asks until the answer is a true one, and returns it. An error counts as "not yet". */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE; ; await pause(100)) {
    const [answer, error] = await ask().then((value) => [value], (error) => [null, error]);
    if (answer) return answer;
    assert.ok(Date.now() < end, `never happened: ${what} ${error ?? ""}`);
  }
}

async function launch(test, options) {
  const browser = await puppeteer.launch({ headless: false, defaultViewport: null, timeout: PATIENCE, ...options });
  test.after(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE);
  return {
    page,
    go: (address) => page.goto(address),
    evaluate: (source) => page.evaluate(source),
    screenshot: () => page.screenshot({ encoding: "base64", captureBeyondViewport: false }),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

const BROWSERS = {
  Chromium(test) {
    const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
    return launch(test, { ...CHROMIUM, args: [...CHROMIUM.args, ...asRoot, "--window-size=680,520"] });
  },

  // At a pixel ratio of 2, which should not change how far the mouse turns the view.
  Firefox: (test) =>
    launch(test, {
      browser: "firefox",
      executablePath: program("firefox-esr", "firefox"),
      args: ["--width=600", "--height=400"],
      extraPrefsFirefox: { "layout.css.devPixelsPerPx": "2" },
    }),

  async WebKit(test) {
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    let session = "";
    async function send(path, body, method = "POST") {
      const response = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      assert.ok(response.ok, JSON.stringify(value));
      return value;
    }
    test.after(() => send("", undefined, "DELETE").finally(() => driver.kill()));
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE } } };
    session = `/${(await until("WebKit to start", () => send("", { capabilities }))).sessionId}`;
    await send("/window/rect", { x: 0, y: 0, width: 680, height: 460 });
    return {
      go: (url) => send("/url", { url }),
      evaluate: (source) => send("/execute/sync", { script: `return ${source}`, args: [] }),
      screenshot: () => send("/screenshot", undefined, "GET"),
    };
  },
};

/** In the page: the mean colour of the middle of a picture. */
async function middleOf(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement("canvas"), { width: 60, height: 60 }).getContext("2d");
  canvas.drawImage(picture, 0, 0, 60, 60);
  const { data } = canvas.getImageData(15, 20, 30, 20);
  return [0, 1, 2].map((part) => data.reduce((sum, value, index) => sum + (index % 4 === part) * value, 0) / 600);
}

/** Opens one of the browsers above for one test. */
export async function openWindow(test, name) {
  const browser = await BROWSERS[name](test);
  const game = watch(browser.evaluate);

  /** Browsers disagree on where their page is on the screen, so the mouse finds out. */
  async function pointAt({ x, y }) {
    await browser.evaluate("void addEventListener('pointermove', (at) => (window.seen = [at.clientX, at.clientY]), true)");
    await browser.evaluate("void (window.seen = null)");
    let nudge = 0;
    const [seenX, seenY] = await until("the page to see the mouse", async () => {
      const seen = await browser.evaluate("window.seen");
      if (!seen) xdotool("mousemove", 400, 350 + (nudge ^= 1));
      return seen;
    });
    const ratio = await browser.evaluate("devicePixelRatio");
    xdotool("mousemove", Math.round(400 + (x - seenX) * ratio), Math.round(350 + (y - seenY) * ratio));
  }
  async function click(widget) {
    await pointAt(await game.find(widget));
    xdotool("click", 1);
  }
  /** Fails unless the first level's yellow reaches the screen. */
  async function assertYellow() {
    const [red, green, blue] = await browser.evaluate(`(${middleOf})("${await browser.screenshot()}")`);
    assert.ok(green > 50 && green > red * 0.75 && blue < green * 0.8, `the view's colour is ${[red, green, blue]}`);
  }
  return { ...browser, ...game, click, assertYellow };
}
