// What every part of the page uses: its elements, its panels, and lines for the player.

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Lines that wait for the game to show them.
 * @type {string[]}
 */
export const notices = [];

/** @param {string} problem */
export function fail(problem) {
  closePanels();
  // A cause may bring a full stop of its own.
  element("message").textContent = problem.replace(/([.?!])\.$/, "$1");
  element("cover").hidden = element("retry").hidden = false;
  // Trying again cannot mend a link.
  element("without-link").hidden = !location.search && !location.hash;
  element("progress").hidden = true;
  document.exitPointerLock?.();
}

/** @param {string} id */
export function openPanel(id) {
  const panel = /** @type {HTMLDialogElement} */ (element(id));
  // The canvas has to have the focus back, and with it the keyboard.
  panel.onclose = () => document.querySelector("canvas")?.focus();
  panel.showModal();
}

export function closePanels() {
  document.querySelectorAll("dialog").forEach((panel) => panel.close());
}

/**
 * Lets the player choose a file. Safari may never answer an input that is not in the document.
 * @param {string} id
 * @param {(file: File) => void} take
 */
export function chooseFile(id, take) {
  const input = /** @type {HTMLInputElement} */ (element(id));
  // Or the same file, mended, could not be chosen again.
  input.value = "";
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/**
 * Hands the player a file, and returns a line that says so.
 * @type {(name: string, type: string, content: BlobPart) => string}
 */
export const saveFile = (name, type, content) => {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `✓ Look for ${name} in your downloads.`;
};

export const isOnItch = () => location.hostname.includes(".itch.zone");

/** An address of the game that others can open, or "" if there is none. `here` is its address on this site. */
export function gameHome(/** @type {string} */ here) {
  // The address of itch.io's frame changes with each upload, and turns visitors away.
  return isOnItch() ? (document.documentElement.dataset.home ?? "") : here;
}
