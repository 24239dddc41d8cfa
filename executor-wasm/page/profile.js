// The profile: its files in the browser's storage, and a copy of them all in one file.
import { chooseFile, closePanels, element, notices, openPanel, saveFile } from "./elements.js";

const GAME = "backrooms-math-escape";
/** Other games on the same site share the storage. */
const PREFIX = `${GAME}/`;
const COPY_VERSION = 1;
/** Megabytes. More than any browser's local storage holds. */
const LARGEST_COPY = 32;

/**
 * What the storage would not take, which a copy can still rescue.
 * @type {Map<string, string>}
 */
const refused = new Map();
/**
 * Copies that wait for the game to merge them into the profile.
 * @type {{name: string, bytes: Uint8Array}[][]}
 */
const copies = [];
/**
 * What the files of the pupil who has signed in begin with.
 * @type {string | undefined}
 */
let pupil;

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw `the browser's storage is ${full ? "full" : "blocked"}`;
  }
}

function storedNames() {
  const keys = withStorage((storage) => Object.keys(storage));
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** A copy has no homework but that of the pupil who has signed in. */
function saveCopy() {
  const stored = storedNames().map((name) => /** @type {const} */ ([name, profile.read(name)]));
  const isOwn = (/** @type {string} */ name) => !name.startsWith("homework") || (pupil && name.startsWith(pupil));
  const files = Object.fromEntries([...stored, ...refused].filter(([name]) => isOwn(name)));
  if (Object.keys(files).length === 0) throw "there is nothing to save yet";
  return saveFile("backrooms-profile.json", "application/json", JSON.stringify({ game: GAME, version: COPY_VERSION, files }));
}

/**
 * An error is what is wrong with the file.
 * @param {File} file
 */
async function readCopy(file) {
  if (file.size > LARGEST_COPY * 2 ** 20) throw new Error(`is over ${LARGEST_COPY} MB, too large for a profile`);
  const copy = await new Response(file).json().catch(() => null);
  if (copy?.game !== GAME) throw new Error("is not a profile saved by this game, or is cut short");
  if (copy.version > COPY_VERSION) throw new Error("comes from a newer version of the game");
  const files = Object.entries(Object(copy.files));
  if (files.length === 0 || files.some(([, text]) => typeof text !== "string")) throw new Error("is damaged");
  return files.map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
}

/** @param {File} file */
export async function loadCopy(file) {
  try {
    copies.push(await readCopy(file));
  } catch (error) {
    notices.push(`✗ Not loaded: ${file.name} ${/** @type {Error} */ (error).message}.`);
  }
  closePanels();
}

export function offerProfile() {
  // Safari, and so every browser on an iPhone or iPad.
  const framedElsewhere = [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
  element("forgets").hidden = !(framedElsewhere && navigator.vendor.startsWith("Apple"));

  element("profile").addEventListener("click", () => openPanel("profile-panel"));
  element("load-profile").addEventListener("click", () => chooseFile("profile-file", loadCopy));
  element("save-profile").addEventListener("click", () => {
    try {
      notices.push(saveCopy());
    } catch (cause) {
      notices.push(`✗ Not saved: ${cause}.`);
    }
    closePanels();
  });
}

/** The part of what the game asks of the page that is done here. */
export const profile = {
  /** @param {string} name */
  read: (name) => withStorage((storage) => storage.getItem(PREFIX + name)),
  /** @type {(name: string, text: string) => void} */
  write(name, text) {
    refused.set(name, text);
    withStorage((storage) => storage.setItem(PREFIX + name, text));
    refused.delete(name);
  },
  /** @param {string} name */
  remove(name) {
    refused.delete(name);
    withStorage((storage) => storage.removeItem(PREFIX + name));
  },
  names() {
    try {
      return storedNames();
    } catch {
      return [];
    }
  },
  /** @param {string | undefined} key */
  setPupil: (key) => void (pupil = key),
  takeProfile: () => copies.shift(),
};
