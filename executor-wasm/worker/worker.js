// The service worker: keeps one whole export, and answers from it when the server cannot.
// Each export has a worker of its own, which takes over only once it has every file.
import { gunzipped } from "../page/gzip.js";
import { unpacking } from "../page/xz.js";

const SUMS = new Map(Array.from(FILE_SUMS.split(" "), (entry) => /** @type {[string, string]} */ (entry.split("="))));
/** Milliseconds that the server has to answer in, before a page opens from what is kept. */
const PATIENCE = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL("./", worker.location.href).href;
/** Other copies of the game may share this site, and with it the caches. `page/offline.js` reads these names. */
const OURS = `backrooms ${FOLDER} `;
const cacheName = OURS + STAMP;

/** @param {Blob} file */
async function sumOf(file) {
  const content = await gunzipped(file);
  const sum = await crypto.subtle.digest("SHA-1", await content.arrayBuffer());
  return Array.from(new Uint8Array(sum), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fails if the server's file is not this export's, as while an upload is half done.
 * @param {string} name
 */
async function fetchChecked(name) {
  // The page has just fetched the large files, and the browser's own cache should have them.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(`${FOLDER}${name}?${STAMP}`, { cache });
    const file = await response.blob();
    // Some hosts add to a page.
    const fits = name.endsWith(".html") ? (await file.text()).includes(STAMP) : (await sumOf(file)) === SUMS.get(name);
    // A new response, since one that was redirected cannot answer for a page.
    const headers = { "content-type": response.headers.get("content-type") ?? "", "content-length": String(file.size) };
    if (response.ok && fits) return new Response(file, { headers });
  }
  throw new Error(`${name} is not of the same export as worker.js`);
}

/** @param {string} name */
const kept = (name) => caches.match(FOLDER + name, { cacheName });

/**
 * Keeps those files that are not kept yet: all of them, or none.
 * @param {string[]} names
 */
async function keep(names) {
  const files = await Promise.all(names.map(async (name) => ((await kept(name)) ? [] : [{ name, file: await fetchChecked(name) }])));
  const cache = await caches.open(cacheName);
  await Promise.all(files.flat().map(({ name, file }) => cache.put(FOLDER + name, file)));
}

/** Keeps the game's large files a second time, in the form that the page needs. It looks there first. */
async function keepUnpacked() {
  const cache = await caches.open(cacheName);
  /** @param {string} name */
  const blobOf = async (name) => /** @type {Response} */ (await kept(name)).blob();
  const unpacker = await WebAssembly.compile(await (await gunzipped(await blobOf("unpack.wasm.gz"))).arrayBuffer());
  for (const name of [...SUMS.keys()].filter((name) => name.endsWith(".xz.bin") && !name.startsWith("desk"))) {
    await unpacking(unpacker, (await blobOf(name)).stream(), (content) => cache.put(`${FOLDER}${name}.unpacked?${STAMP}`, content));
  }
}

/** The desk waits until a page asks for it, unless an earlier export's was kept. */
async function install() {
  const hadDesk = await caches.match(`${FOLDER}desk.html`);
  await keep([...SUMS.keys()].filter((name) => hadDesk || !name.startsWith("desk")));
  // Where there is no room for them, the page unpacks at each visit.
  await keepUnpacked().catch(() => {});
  await worker.skipWaiting();
}

async function dropEarlier() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The server says which export is the present one, if it can.
 * @param {Request} request
 * @param {string} name
 */
async function newest(request, name) {
  const asked = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([asked.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await kept(name)) ?? asked);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(keep([...SUMS.keys()])));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlier()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  if (address.endsWith(".unpacked")) return event.respondWith(caches.match(request).then((copy) => copy ?? Response.error()));
  // Some hosts leave the .html off a page's address.
  const name = ["", ".html", "index.html"].map((end) => address.slice(FOLDER.length) + end).find((name) => SUMS.has(name));
  if (!name || !address.startsWith(FOLDER) || request.method !== "GET") return;
  if (search === `?${STAMP}`) {
    event.respondWith(kept(name).then((response) => response ?? fetch(request)));
  } else if (request.mode === "navigate" || !search || search.startsWith("?now=")) {
    event.respondWith(newest(request, name));
  }
  // What is left has another export's stamp, and is never answered with this one's file.
});
