// Downloads the game, starts it, and does for it what only a page can.
import { keeping, notices, openLinkedPack, takeDroppedPacks } from "./keeping.js";

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} problem */
function fail(problem) {
  element("message").textContent = problem;
  element("cover").hidden = element("retry").hidden = false;
  progress.hidden = true;
  document.exitPointerLock?.();
}

/** @type {Map<string, {got: number, size: number}>} */
const downloads = new Map();

function showProgress() {
  const all = [...downloads.values()];
  progress.max = all.reduce((sum, file) => sum + Math.max(file.size, file.got), 1);
  progress.value = all.reduce((sum, file) => sum + file.got, 0);
}

/**
 * Fetches a gzipped file and unpacks it, unless the server has had the browser do so already.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
async function download(name) {
  // Asks the server every time, so that a new export is never mixed with a cached one.
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const file = { got: 0, size: Number(response.headers.get("content-length")) };
  downloads.set(name, file);
  const reader = response.body.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    file.got += read.value.length;
    showProgress();
  }
  const blob = new Blob(chunks);
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const gzipped = first === 0x1f && second === 0x8b;
  const bytes = gzipped ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

/**
 * Puts a file's name to whatever goes wrong with it.
 * @template T
 * @param {string} name
 * @param {(name: string) => Promise<T>} load
 * @returns {Promise<T>}
 */
function loading(name, load) {
  return load(name).catch((error) => {
    throw new Error(`${name} did not load (${error.message})`);
  });
}

/** A browser keeps sound off until the first click or key, and the engine opens it only once. */
function startSoundOnFirstPress() {
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const resume = () => contexts.forEach((context) => context.state === "running" || context.resume());
  for (const press of ["pointerup", "keydown", "touchend"]) addEventListener(press, resume, true);
  return contexts;
}

/** @param {HTMLCanvasElement} canvas */
function adopt(canvas) {
  // The engine sets the canvas's pixels once. This follows the window and its pixel ratio.
  const fit = () => {
    const bounds = canvas.getBoundingClientRect();
    const [width, height] = [bounds.width, bounds.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    requestAnimationFrame(fit);
  };
  fit();

  // A refusal, as just after Esc, is no error: the game sees it and asks for a click.
  const request = canvas.requestPointerLock?.bind(canvas);
  canvas.requestPointerLock = async () => request?.()?.catch(() => {});
  canvas.addEventListener("webglcontextlost", () => fail("The browser took the graphics away."));
  canvas.focus();
}

/** @param {boolean} on */
async function setFullScreen(on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    notices.push("This browser does not allow full screen here.");
  }
}

/** A frame may be denied gamepads, and asking then throws. The game is told that there are none. */
function excuseGamepads() {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}

function offerFullScreen() {
  const button = element("full-screen");
  // The canvas keeps the focus, and with it the keyboard.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => setFullScreen(!document.fullscreenElement));
  // The canvas swallows every key, so that Space and the arrows do not scroll. Not these, though.
  addEventListener("keydown", (event) => /^F\d+$/.test(event.key) && event.stopPropagation(), true);
}

/** @type {((status: unknown) => void)[]} */
const waiting = [];

/** What the game asks of the page. */
const page = {
  ...keeping,
  setFullScreen,
  isFullScreen: () => Boolean(document.fullscreenElement),
  /** @param {string} name */
  parameter: (name) => new URLSearchParams(location.search).get(name),
  isTouch: () => matchMedia("(pointer: coarse)").matches,
  /** @param {string} screen */
  screenChanged(screen) {
    if (!element("cover").hidden && element("retry").hidden) {
      element("cover").hidden = true;
      adopt(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")));
    }
    element("full-screen").hidden = !document.fullscreenEnabled || !["title", "paused"].includes(screen);
  },
  /** @param {unknown} problem */
  fail: (problem) => fail(`The game cannot start: ${problem instanceof Error ? problem.message : problem}.`),
  wantsStatus: () => waiting.length > 0,
  /** @param {string} json */
  report: (json) => waiting.splice(0).forEach((resolve) => resolve(JSON.parse(json))),
};

async function main() {
  element("message").textContent = "Loading…";
  element("retry").addEventListener("click", () => location.reload());
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    return fail("This game needs WebGL 2. Turn on hardware acceleration, or try another browser.");
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
    return fail("This browser is too old for the game. Update it, or try another.");
  }

  const sound = startSoundOnFirstPress();
  const status = () => new Promise((resolve) => waiting.push(resolve));
  Object.assign(window, { backrooms: { status, sound } });
  offerFullScreen();
  excuseGamepads();
  takeDroppedPacks();
  const [game, wasm, pack] = await Promise.all([
    loading("game.js", (name) => import(`./${name}`)),
    loading("game.wasm.gz", download),
    loading("data.pack.gz", download),
    openLinkedPack(),
  ]);
  element("message").textContent = "Starting…";
  await loading("game.wasm.gz", () => game.default({ module_or_path: wasm }));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail(`The game has stopped (${error.message}).`);
  });
  // Where a browser imitates a phone, this size ignores the pixel ratio, and touches then miss.
  // Without it, the engine measures the canvas as this page does.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  game.start(pack, page);
}

main().catch(page.fail);
