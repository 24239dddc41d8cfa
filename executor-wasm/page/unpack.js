// Gets the game's large files: as the worker has kept them, or else by unpacking them as they arrive.
import { download, stamped, stream } from "./download.js";
import { unpacking } from "./xz.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let unpackerModule;

/** @type {Map<string, Response | undefined>} */
const keptUnpacked = new Map();

/** @type {(name: string) => string} */
const unpacked = (name) => stamped(`${name}.unpacked`);

/**
 * Call this first, so that a download can then begin with no delay.
 * @param {string[]} names
 */
export async function findKept(...names) {
  try {
    await Promise.all(names.map(async (name) => keptUnpacked.set(name, await caches.match(unpacked(name)))));
  } catch {
    // Plain http, a private window or a frame may allow no cache.
  }
}

/** @type {(name: string) => boolean} */
export const isKept = (name) => Boolean(keptUnpacked.get(name));

/**
 * @template T
 * @param {string} name
 * @param {(content: Response) => Promise<T>} take
 * @param {Blob} [file] The packed file, if it has been downloaded already.
 * @returns {Promise<T>}
 */
async function unpack(name, take, file) {
  const kept = file ? undefined : keptUnpacked.get(name);
  if (kept) return take(kept);
  unpackerModule ??= download("unpack.wasm.gz").then((bytes) => WebAssembly.compile(bytes.slice()));
  // A later part may try again.
  unpackerModule.catch(() => (unpackerModule = undefined));
  const [unpacker, chunks] = await Promise.all([unpackerModule, file?.stream() ?? stream(name)]);
  return unpacking(unpacker, chunks, take);
}

/**
 * Chromium keeps the machine code that it makes for later visits, but only of a program that a
 * fetch has brought. So the worker is asked for the copy that is here already.
 * @param {string} name
 */
export function unpackProgram(name) {
  const compile = () => unpack(name, (content) => WebAssembly.compileStreaming(content));
  const hasWorker = isKept(name) && navigator.serviceWorker?.controller;
  // A new export's worker may have dropped the copy since it was found.
  return hasWorker ? WebAssembly.compileStreaming(fetch(unpacked(name))).catch(compile) : compile();
}

/** @type {(name: string, file?: Blob) => Promise<Uint8Array>} */
export const unpackData = (name, file) => unpack(name, async (content) => new Uint8Array(await content.arrayBuffer()), file);
