// The parts of the data that the title and level 1 do not need. They are downloaded during play,
// for as long as that takes, and each is unpacked only when the game waits for a file.
import { stamped } from "./download.js";
import { element } from "./elements.js";
import { isKept, unpackData } from "./unpack.js";

/** In the order in which play needs them. An xz file ends with its checksum, which tells it from another export's. */
const PARTS = Array.from(LATER_PARTS.matchAll(/(\S+)=(\d+),(\w+)/g), ([, name, size, end]) => ({ name, size: Number(size), end, got: 0 }));
/** @typedef {(typeof PARTS)[number]} Part */

export const LATER = PARTS.map(({ name }) => name);

/** Milliseconds: with no byte before a download is begun again, the first and longest pauses after a failure, and a wait that needs no words. */
const [STALL, FIRST_PAUSE, LONGEST_PAUSE, SHORT_WAIT] = [20_000, 500, 10_000, 1000];

/**
 * Each part's file, or nothing if the worker has kept it.
 * @type {Promise<Blob | undefined>[]}
 */
const files = [];
let taken = 0;
/** @type {Uint8Array | undefined} */
let unpacked;
/** While the game waits for the next part, the timer that tells the player of it. */
let waiting = 0;
let problem = "";

function showWait() {
  const { got, size } = PARTS[taken];
  const share = Math.floor((100 * Math.min(got, size)) / size);
  element("later").textContent = problem ? `${problem} Nothing is lost, and it is being tried again.` : `Downloading more of the game: ${share} %`;
  element("later").hidden = false;
}

/** @param {Part} part @param {RequestCache} cache */
async function download(part, cache) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(new Error("nothing is arriving")), STALL);
  let timer = watch();
  try {
    const response = await fetch(stamped(part.name), { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    part.got = 0;
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
      transform(chunk, passed) {
        clearTimeout(timer);
        [timer, problem] = [watch(), ""];
        part.got += chunk.length;
        passed.enqueue(chunk);
      },
    });
    const file = await new Response(response.body.pipeThrough(counter)).blob();
    const last = new Uint8Array(await file.slice(-part.end.length / 2).arrayBuffer());
    const end = Array.from(last, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (file.size !== part.size || end !== part.end) throw new Error("it is cut short, or the game has been updated and this page needs reloading");
    return file;
  } catch (error) {
    throw stop.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Tries until it works, at growing pauses, and at once when the network comes back.
 * @template T
 * @param {Part} part
 * @param {(isRetry: boolean) => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function insist(part, attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures > 0);
    } catch (error) {
      problem = `${part.name} did not load (${/** @type {Error} */ (error).message}).`;
    }
    await new Promise((resolve) => {
      addEventListener("online", resolve, { once: true });
      setTimeout(resolve, Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE));
    });
  }
}

/** Begins the downloads, one after another, unless they have begun. It ends once all are here. */
export function fetchLater() {
  for (const part of PARTS.slice(files.length)) {
    // The browser's own cache may hold what was wrong with the last try.
    const get = () => (isKept(part.name) ? undefined : insist(part, (isRetry) => download(part, isRetry ? "reload" : "no-cache")));
    files.push(Promise.resolve(files.at(-1)).then(get));
  }
  return Promise.all(files);
}

async function unpackNext() {
  const [part, file] = [PARTS[taken], files[taken]];
  unpacked = await insist(part, async (isRetry) => unpackData(part.name, await (isRetry ? download(part, "reload") : file)));
}

/** The part of what the game asks of the page that is done here. */
export const later = {
  hasLater: () => taken < PARTS.length,
  /** The game calls this in each frame in which it waits for a file. */
  takeLater() {
    const part = unpacked;
    if (part) {
      clearInterval(waiting);
      [unpacked, waiting, problem, element("later").hidden] = [undefined, 0, "", true];
      taken++;
    } else if (!waiting) {
      waiting = setInterval(showWait, SHORT_WAIT);
      fetchLater();
      unpackNext();
    }
    return part;
  },
};
