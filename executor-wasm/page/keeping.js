// What the page keeps and carries for the game: saves, reports, teachers' packs and class links.

/** One byte more than the game takes, which is enough for it to refuse a larger pack. */
const MOST_BYTES = 512 * 1024 + 1;
/** Other games on the same site share the storage. */
const PREFIX = "backrooms-math-escape/";

/** @type {{name: string, bytes: Uint8Array}[]} */
const files = [];
/** @type {string[]} */
export const notices = [];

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
  files.push({ name, bytes: bytes.subarray(0, length) });
}

/** @param {File | undefined} file */
function offerFile(file) {
  if (file) offer(file.name, file.stream()).catch(() => notices.push(`✗ Not loaded: cannot read ${file.name}`));
}

/** Fetches the pack that the address carries or names. An error is a line for the player. */
export async function openLinkedPack() {
  const carried = new URLSearchParams(location.hash.slice(1)).get("questions");
  const named = new URLSearchParams(location.search).get("pack");
  if (carried !== null) {
    try {
      const packed = Uint8Array.from(atob(carried.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
      await offer("the link's questions", new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")));
    } catch {
      throw new Error("the questions in this link are cut short or damaged. Ask for the whole link");
    }
  } else if (named !== null) {
    const response = await fetch(named, { cache: "no-cache" }).catch(() => null);
    if (!response?.ok || !response.body) {
      const cause = response ? `the server answered ${response.status}` : "its site did not answer, or does not share it";
      throw new Error(`the pack ${named} did not load (${cause})`);
    }
    await offer(named, response.body);
  }
}

export function takeDroppedPacks() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    offerFile(event.dataTransfer?.files[0]);
  });
  // A link that differs only after the # does not load the page again.
  addEventListener("hashchange", () => openLinkedPack().catch(({ message }) => notices.push(`✗ Not loaded: ${message}`)));
}

/** @param {Uint8Array} pack */
async function squeezed(pack) {
  const stream = new Blob([pack.slice()]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The part of what the game asks of the page that is done here. */
export const keeping = {
  /** @param {string} name */
  read: (name) => withStorage((storage) => storage.getItem(PREFIX + name)),
  /** @type {(name: string, text: string) => void} */
  write: (name, text) => withStorage((storage) => storage.setItem(PREFIX + name, text)),
  /** @param {string} name */
  remove: (name) => withStorage((storage) => storage.removeItem(PREFIX + name)),
  takeFile: () => files.shift(),
  takeNotice: () => notices.shift(),

  /** @param {Uint8Array} csv */
  saveReport(csv) {
    const href = URL.createObjectURL(new Blob([csv.slice()], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: "backrooms-report.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    notices.push("✓ Look for backrooms-report.csv in your downloads.");
  },

  choosePack() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".csv,.tsv,.txt" });
    input.addEventListener("change", () => offerFile(input.files?.[0]));
    input.click();
  },

  /** @type {(query: string, pack?: Uint8Array) => Promise<void>} */
  async copyLink(query, pack) {
    const link = Object.assign(new URL(location.href), { search: query, hash: "" });
    if (pack) link.hash = `questions=${await squeezed(pack)}`;
    try {
      await navigator.clipboard.writeText(link.href);
      notices.push(`✓ The class link is copied (${link.href.length} characters). Paste it for your class.`);
    } catch {
      // There is no clipboard on plain http, or in some frames.
      prompt("Copy this link for your class:", link.href);
    }
  },
};
