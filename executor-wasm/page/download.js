// Fetches the game's files, all from the same export.
import { element } from "./elements.js";
import { gunzipped } from "./gzip.js";

/**
 * An address that no earlier export has used, so that no cache has anything for it.
 * @param {string} name
 */
export const stamped = (name) => `./${name}?${STAMP}`;

/** True if index.html is a cached one from another export, and a reload may bring the right one. */
export function isStale() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return document.documentElement.dataset.stamp !== STAMP && visit?.type !== "reload";
}

/** @type {Map<string, {got: number, size: number}>} */
const downloads = new Map();

function showProgress() {
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const all = [...downloads.values()];
  progress.max = all.reduce((sum, file) => sum + Math.max(file.size, file.got), 1);
  progress.value = all.reduce((sum, file) => sum + file.got, 0);
}

/**
 * Leaves room on the progress bar for a file that will be fetched later.
 * @param {string} name
 * @param {number} size
 */
export function expect(name, size) {
  downloads.set(name, { got: 0, size });
}

/**
 * Fetches a file, and moves the progress bar as it is read.
 * @param {string} name
 */
export async function stream(name) {
  // Asks the server every time, in case a copy was cached while an upload was half done.
  const response = await fetch(stamped(name), { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const file = { got: 0, size: Number(response.headers.get("content-length")) };
  downloads.set(name, file);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, passed) {
      file.got += chunk.length;
      showProgress();
      passed.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/**
 * Fetches a gzipped file and unpacks it, unless the server has had the browser do so already.
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export async function download(name) {
  const blob = await new Response(await stream(name)).blob();
  return new Uint8Array(await (await gunzipped(blob)).arrayBuffer());
}

/**
 * Puts a file's name to whatever goes wrong with it.
 * @template T
 * @param {string} name
 * @param {(name: string) => Promise<T>} load
 * @returns {Promise<T>}
 */
export function loading(name, load) {
  return load(name).catch((error) => {
    throw new Error(`${name} did not load (${error.message})`);
  });
}
