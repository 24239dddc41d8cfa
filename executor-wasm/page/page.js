// Starts the game, and does for it what only a page can.
import { adopt, lack, mindSound, prepare, warnOfLostHomework } from "./browser-fixes.js";
import { expect, isStale, loading, stamped } from "./download.js";
import { element, fail, notices, saveFile } from "./elements.js";
import { fetchLater, LATER, later } from "./later.js";
import { sharing } from "./sharing.js";
import { keepAll, keepGame } from "./offline.js";
import { loadPack, openLinkedPack, packs } from "./packs.js";
import { loadCopy, offerProfile, profile } from "./profile.js";
import { spareShaders } from "./shaders.js";
import { noteScreen, signOutWhenLeft } from "./sign-out.js";
import { findKept, isKept, unpackData, unpackProgram } from "./unpack.js";

/** @param {boolean} on */
async function setFullScreen(on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    notices.push("This browser does not allow full screen here.");
  }
}

function offerButtons() {
  // The canvas keeps the focus, and with it the keyboard.
  element("corner").addEventListener("mousedown", (event) => event.preventDefault());
  element("full-screen").addEventListener("click", () => setFullScreen(!document.fullscreenElement));
  offerProfile();
}

function takeDroppedFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) (file.name.endsWith(".json") ? loadCopy : loadPack)(file);
  });
}

/** The desk is downloaded once play has begun, or if it has not in this many milliseconds. */
const WAIT_FOR_PLAY = 20_000;
let deskTimer = 0;
/** Milliseconds within which a second tap belongs to the first. */
const DOUBLE_TAP = 450;
let cornerTimer = 0;

function keepDesk() {
  if (deskTimer) fetchLater().then(keepAll);
  clearTimeout(deskTimer);
  deskTimer = 0;
}

/** @type {((status: unknown) => void)[]} */
const waiting = [];

/**
 * The pictures and sounds, from when they arrive until the game takes them.
 * @type {Uint8Array[]}
 */
const media = [];
const getMedia = async () => media.push(await loading("media.xz.bin", unpackData));

/** What the game asks of the page. */
const page = {
  ...profile,
  ...packs,
  ...later,
  ...sharing,
  takeMedia: () => media.pop(),
  takeNotice: () => notices.shift(),
  /** @param {Uint8Array} csv */
  saveReport: (csv) => notices.push(saveFile("backrooms-report.csv", "text/csv", csv.slice())),
  /** @param {Uint8Array} font */
  useFont: (font) => document.fonts.add(new FontFace("Game", font.slice())),
  setFullScreen,
  isFullScreen: () => Boolean(document.fullscreenElement),
  isTouch: () => matchMedia("(pointer: coarse)").matches,
  /** @param {string} screen */
  screenChanged(screen) {
    noteScreen(screen);
    if (!element("cover").hidden && element("retry").hidden) {
      element("cover").hidden = true;
      adopt(/** @type {HTMLCanvasElement} */ (document.querySelector("canvas")));
      // The worker then finds every file in the browser's own cache.
      fetchLater().then(keepGame);
      deskTimer = setTimeout(keepDesk, WAIT_FOR_PLAY);
    }
    if (["playing", "board"].includes(screen)) keepDesk();
    element("full-screen").hidden = !document.fullscreenEnabled || !["title", "paused"].includes(screen);
    // They come up where the last screen's buttons were, and must not take the rest of a double tap.
    element("corner").inert = true;
    clearTimeout(cornerTimer);
    cornerTimer = setTimeout(() => (element("corner").inert = false), DOUBLE_TAP);
    element("profile").hidden = !["title", "homework"].includes(screen);
    element("to-desk").hidden = screen !== "title";
  },
  /** @param {unknown} problem */
  fail: (problem) => fail(`The game cannot start: ${problem instanceof Error ? problem.message : problem}.`),
  wantsStatus: () => waiting.length > 0,
  /** @param {string} json */
  report: (json) => waiting.splice(0).forEach((resolve) => resolve(JSON.parse(json))),
};

async function main() {
  if (isStale()) return location.reload();
  element("message").textContent = "Loading…";
  element("retry").addEventListener("click", () => location.reload());
  element("without-link").addEventListener("click", () => location.assign(location.pathname));
  // A link that differs only after the # does not load the page by itself, and needs its own run.
  addEventListener("hashchange", () => location.reload());
  await findKept("game.xz.bin", "data.xz.bin", "media.xz.bin", ...LATER);
  const files = Promise.all([
    loading("game.js", (name) => import(stamped(name))),
    loading("game.xz.bin", unpackProgram),
    loading("data.xz.bin", unpackData),
    isKept("media.xz.bin") && getMedia(),
  ]);
  expect("media.xz.bin", MEDIA_BYTES);
  // Trying the graphics holds this thread for up to a second. A download goes on meanwhile, but the
  // reading of kept files would not.
  if (isKept("game.xz.bin")) await files;
  const problem = lack();
  if (problem) {
    files.catch(() => {});
    return fail(problem);
  }

  const status = () => new Promise((resolve) => waiting.push(resolve));
  Object.assign(window, { backrooms: { status, sound: mindSound() } });
  prepare();
  spareShaders();
  offerButtons();
  takeDroppedFiles();
  warnOfLostHomework();
  signOutWhenLeft(status);
  // These come last, so that the engine starts and reads its prefabs while they are on their way.
  if (!isKept("media.xz.bin")) files.then(getMedia).catch(page.fail);
  const [[game, wasm, pack]] = await Promise.all([files, openLinkedPack()]);
  if (element("retry").hidden) element("message").textContent = "Starting…";
  await loading("game.xz.bin", () => game.default({ module_or_path: wasm }));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail(`The game has stopped (${error.message}).`);
  });
  game.start(pack, page);
}

main().catch(page.fail);
