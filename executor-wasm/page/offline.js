// Has the export kept for use with no server. `worker/worker.js` does the keeping.
import { isOnItch } from "./elements.js";

/** Frames to let pass first, so that the worker takes nothing from the start. */
const FRAMES_BEFORE_KEEPING = 10;

/** Whether the copy of the game that was in another folder of this site is no longer played there. */
async function isGone(/** @type {string} */ folder) {
  // itch.io gives each upload a new folder, and may go on serving the old ones.
  if (isOnItch()) return true;
  const response = await fetch(`${folder}worker.js`, { method: "HEAD", cache: "no-store" }).catch(() => null);
  return response?.status === 404 || response?.status === 410;
}

/** A worker replaces only what was kept for its own folder, so a game that has moved leaves all that behind. */
async function dropMovedCopies() {
  const here = new URL("./", location.href).href;
  for (const name of await caches.keys()) {
    const folder = /^backrooms (\S+\/) \d+$/.exec(name)?.[1];
    if (!folder?.startsWith(`${location.origin}/`) || folder === here || !(await isGone(folder))) continue;
    const worker = await navigator.serviceWorker.getRegistration(folder);
    if (worker?.scope === folder) await worker.unregister();
    await caches.delete(name);
  }
}

/** Keeps the game, which has been downloaded already. Gives the browser's workers, if it allows any. */
export async function keepGame() {
  for (let frame = 0; frame < FRAMES_BEFORE_KEEPING; frame++) await new Promise(requestAnimationFrame);
  try {
    dropMovedCopies().catch(() => {});
    await navigator.serviceWorker.register("./worker.js", { updateViaCache: "none" });
    return navigator.serviceWorker;
  } catch {
    // Plain http, a private window or a frame may allow no worker. The page then needs its server.
    return null;
  }
}

/** Keeps the teacher's desk too, which takes a download. */
export async function keepAll() {
  const workers = await keepGame();
  const ask = async () => (await workers?.ready)?.active?.postMessage("keep the desk");
  // A new export's worker may be about to take over.
  workers?.addEventListener("controllerchange", ask);
  await ask();
}
