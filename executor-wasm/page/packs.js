// Teachers' packs on their way to the game: linked, dropped or chosen.
import { chooseFile, notices } from "./elements.js";

/** One byte more than the game takes, which is enough for it to refuse a larger pack. */
const MOST_BYTES = 512 * 1024 + 1;

/** @type {{name: string, bytes: Uint8Array}[]} */
const packFiles = [];

/**
 * Stops reading where a pack is too large anyway.
 * @param {string} name
 * @param {ReadableStream<Uint8Array>} stream
 */
async function offer(name, stream) {
  const [reader, bytes] = [stream.getReader(), new Uint8Array(MOST_BYTES)];
  let length = 0;
  while (length < MOST_BYTES) {
    const { value } = await reader.read();
    if (!value) break;
    const part = value.subarray(0, MOST_BYTES - length);
    bytes.set(part, length);
    length += part.length;
  }
  reader.cancel().catch(() => {});
  packFiles.push({ name, bytes: bytes.subarray(0, length) });
}

/** @param {File} file */
export function loadPack(file) {
  offer(file.name, file.stream()).catch(() => notices.push(`✗ Not loaded: cannot read ${file.name}`));
}

/** Fetches the pack that the address names. The game reads one that it carries. An error is a line for the player. */
export async function openLinkedPack() {
  // The link may have ended a sentence.
  const named = new URLSearchParams(location.search.replace(/[.,;:!?)]+$/, "")).get("pack");
  if (named === null || location.hash.includes("questions=")) return;
  const response = await fetch(named, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok || !response.body) {
    const cause = response ? `the server answered ${response.status}` : "its site did not answer, or does not share it";
    throw new Error(`the pack ${named} did not load (${cause})`);
  }
  await offer(named, response.body);
}

/** The part of what the game asks of the page that is done here. */
export const packs = {
  link: () => location.search.replace(/([?&])pack(=[^&]*|(?=&|$))/g, "$1") + location.hash,
  takeFile: () => packFiles.shift(),
  choosePack: () => chooseFile("pack-file", loadPack),
};
