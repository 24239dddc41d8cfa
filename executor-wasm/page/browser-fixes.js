// Mends what browsers do that the engine does not expect.
import { fail, openPanel } from "./elements.js";

/** In the names of the drivers that draw with no graphics card. */
const SOFTWARE = /swiftshader|llvmpipe|basic render/i;
let isSoftware = false;

/** What this browser lacks, as a line for the player, if anything. */
export function lack() {
  const probe = document.createElement("canvas").getContext("webgl2", { antialias: false, depth: false });
  if (!probe) return "This game needs WebGL 2. Turn on hardware acceleration, or try another browser.";
  // The engine makes such targets as it starts, and panics if it cannot.
  const floats = probe.getExtension("EXT_color_buffer_float");
  const driver = probe.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER;
  isSoftware = SOFTWARE.test(probe.getParameter(driver));
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  if (!floats) {
    return "This device's graphics are too old for the game: they lack EXT_color_buffer_float. Try another device.";
  }
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
    return "This browser is too old for the game. Update it, or try another.";
  }
  return null;
}

/**
 * A browser keeps sound off until the first click or key, and the engine opens it only once.
 * A hidden tab stops the game, but would let its music play on.
 */
export function mindSound() {
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
      if (document.hidden) follow();
    }
  };
  // With no sound device these are refused, and the game is played in silence.
  const follow = () => contexts.forEach((context) => context[document.hidden ? "suspend" : "resume"]().catch(() => {}));
  for (const cue of ["pointerup", "keydown", "touchend", "visibilitychange"]) addEventListener(cue, follow, true);
  return contexts;
}

/**
 * The canvas swallows every key, so that Space and the arrows do not scroll. These stay the
 * browser's: the function keys, reload, the address bar, zoom, and Back and Forward.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, code, ctrlKey, metaKey, altKey }) {
  // AltGr, which types signs, comes as Ctrl and Alt together.
  const command = (ctrlKey || metaKey) && !altKey && (/^[rl0=+-]$/i.test(key) || code === "KeyR");
  const history = altKey && /^Arrow(Left|Right)$/.test(key) && !document.pointerLockElement;
  return command || history || /^F\d+$/.test(key);
}

/** Safari, and so every browser on an iPhone or iPad, deletes a site's storage after seven days with no visit. */
export function warnOfLostHomework() {
  const isSafari = navigator.vendor.startsWith("Apple") || /iPhone|iPad/.test(navigator.userAgent);
  if (isSafari && /[?&;]homework=/.test(location.search)) openPanel("safari-panel");
}

/** Call this after `lack` and before the engine starts, so that these listeners come before its own. */
export function prepare() {
  addEventListener("keydown", (event) => isShortcut(event) && event.stopPropagation(), true);

  // Told that the page is put by for Back, the engine would drop its graphics and sound, and later
  // open a second canvas. Not told, it sees a tab that was hidden for a while.
  for (const turn of /** @type {const} */ (["pagehide", "pageshow"])) {
    addEventListener(turn, (event) => event.persisted && event.stopImmediatePropagation(), true);
  }

  // The engine leaves multisampling on, which with no graphics card takes a fifth of each frame.
  const canvas = /** @type {{getContext(kind: string, options?: object): unknown}} */ (HTMLCanvasElement.prototype);
  const { getContext } = canvas;
  canvas.getContext = function (kind, options) {
    return getContext.call(this, kind, { antialias: !isSoftware, ...options });
  };

  // An iPad has no pointer lock, and the engine calls this without looking.
  document.exitPointerLock ??= () => {};

  // A frame may be denied gamepads, and asking then throws. The game is told that there are none.
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }

  // Where a browser imitates a phone, this size ignores the pixel ratio, and touches then miss.
  // Without it, the engine measures the canvas as this page does.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** @param {HTMLCanvasElement} canvas */
export function adopt(canvas) {
  // The engine sets the canvas's pixels once. This follows the window and its pixel ratio.
  const fit = () => {
    const bounds = canvas.getBoundingClientRect();
    const [width, height] = [bounds.width, bounds.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  };
  new ResizeObserver(fit).observe(canvas);
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  followRatio();

  // A refusal, as just after Esc, is no error: the game sees it and asks for a click.
  const request = canvas.requestPointerLock?.bind(canvas);
  canvas.requestPointerLock = async () => request?.()?.catch(() => {});
  canvas.addEventListener("webglcontextlost", () => fail("The browser took the graphics away."));
  canvas.focus();
}
