// Signs out a pupil who has walked away, by loading the page afresh. Each answer is saved already.

const MINUTES_AWAY = 15;

/** @typedef {{ homework?: { name: string | null } | null }} Status */

let screen = "";
let shownAt = Date.now();

/** @param {string} name */
export function noteScreen(name) {
  [screen, shownAt] = [name, Date.now()];
}

/** @param {() => Promise<unknown>} status */
export function signOutWhenLeft(status) {
  const signOut = async () => {
    if (screen === "homework" || /** @type {Status} */ (await status()).homework?.name) location.reload();
  };
  let checkedAt = Date.now();
  setInterval(() => {
    // With the lid closed no check is made, even in play.
    const since = screen === "playing" ? checkedAt : Math.min(shownAt, checkedAt);
    checkedAt = Date.now();
    if (checkedAt - since < MINUTES_AWAY * 60_000) return;
    shownAt = checkedAt;
    signOut();
  }, 1000);
}
