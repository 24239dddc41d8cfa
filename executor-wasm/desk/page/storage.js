// What the desk keeps: the homeworks that were set in this browser, and what is being marked in this tab.

/** Outside the profile's prefix, so that a saved profile does not carry a teacher's answers. */
const REMEMBERED = "backrooms-math-escape-desk/homeworks";
const MOST_REMEMBERED = 60;
const MARKING = "backrooms-math-escape-desk/marking";

/** @typedef {{name: string, link: string, set: number}} Remembered */

/** @returns {Remembered[]} The newest first. */
export function remembered() {
  try {
    const stored = JSON.parse(localStorage.getItem(REMEMBERED) ?? "");
    return stored.data.filter((/** @type {Remembered} */ entry) => typeof entry?.link === "string" && typeof entry.name === "string");
  } catch {
    return [];
  }
}

/** False if the storage is blocked or full. */
function store(/** @type {Remembered[]} */ data) {
  try {
    localStorage.setItem(REMEMBERED, JSON.stringify({ version: 1, data }));
    return true;
  } catch {
    return false;
  }
}

const allBut = (/** @type {string} */ link) => remembered().filter((entry) => entry.link !== link);

/** @type {(name: string, link: string) => boolean} */
export const remember = (name, link) => store([{ name, link, set: Date.now() }, ...allBut(link)].slice(0, MOST_REMEMBERED));

export const forget = (/** @type {string} */ link) => store(allBut(link));

export const wasSet = (/** @type {string} */ link) => remembered().some((entry) => entry.link === link);

export function serialsOfToday() {
  const today = remembered().filter(({ set }) => new Date(set).toDateString() === new Date().toDateString());
  return today.map(({ link }) => Number(/[?&]homework=(\d+)/.exec(link)?.[1]) >>> 0);
}

/** @typedef {{link: string, codes: string}} Marking */

/** Only until the tab is closed: on a shared computer, the next to open the desk may be a pupil. */
export function keepMarking(/** @type {Marking} */ marking) {
  try {
    // Or a text that is too long to keep would bring an earlier one back.
    sessionStorage.removeItem(MARKING);
    sessionStorage.setItem(MARKING, JSON.stringify(marking));
  } catch {
    // Marking itself needs no storage.
  }
}

/** @returns {Marking} */
export function keptMarking() {
  try {
    const { link, codes } = JSON.parse(sessionStorage.getItem(MARKING) ?? "");
    return { link: String(link), codes: String(codes) };
  } catch {
    return { link: "", codes: "" };
  }
}
