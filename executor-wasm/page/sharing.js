// Class links, codes and results, handed over with a clipboard or without, and a pupil's name.
import { closePanels, element, gameHome, notices, openPanel, saveFile } from "./elements.js";

/** @param {Uint8Array} pack */
async function squeezed(pack) {
  const stream = new Blob([pack.slice()]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {Uint8Array | undefined} pack */
function offerFileInstead(pack) {
  element("with-pack").hidden = element("save-pack").hidden = !pack;
  element("without-pack").hidden = Boolean(pack);
  element("save-pack").onclick = () => {
    if (pack) notices.push(saveFile("backrooms-questions.txt", "text/plain", pack.slice()));
    closePanels();
  };
  openPanel("no-link-panel");
}

/**
 * Copies `text`, which the player knows as `what`. There is no clipboard on plain http, or in some
 * frames, so it may be shown instead. `prompt` would cut a long link short.
 * @type {(what: string, text: string, about: string) => Promise<void>}
 */
const copyText = async (what, text, about) => {
  const copied = () => {
    notices.push(`✓ The ${what} is copied. ${about}`.trim());
    closePanels();
  };
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return copied();
  const field = Object.assign(/** @type {HTMLTextAreaElement} */ (element("link")), { value: text });
  element("copying").textContent = what.toUpperCase();
  element("carries").textContent = about;
  element("copy-link").onclick = () => {
    field.select();
    // The old way to copy is allowed where the new one is not.
    if (document.execCommand("copy")) copied();
    else element("carries").textContent = `Copy the selected text yourself. ${about}`;
  };
  openPanel("link-panel");
  field.select();
};

/**
 * `questions` is how many the pack has.
 * @type {(query: string, pack: Uint8Array | undefined, questions: number) => Promise<void>}
 */
const copyLink = async (query, pack, questions) => {
  const home = gameHome(location.href);
  if (!home) return offerFileInstead(pack);
  const link = Object.assign(new URL(home), { search: query, hash: "" });
  if (pack) link.hash = `questions=${await squeezed(pack)}`;
  const carries = pack
    ? `It carries your pack of ${questions} question${questions === 1 ? "" : "s"}, in ${link.href.length} characters.`
    : "No pack is loaded, so it carries only the categories and the hardest tier.";
  await copyText("class link", link.href, carries);
};

/** @type {string[]} */
const typed = [];

/**
 * A canvas cannot bring up a phone's keyboard, but a field can. A secret word gets no password
 * field, which a shared browser would offer to remember, and the field never keeps its text.
 * @type {(soFar: string, isSecret: boolean) => void}
 */
const askText = (soFar, isSecret) => {
  const field = Object.assign(/** @type {HTMLInputElement} */ (element("name")), { value: soFar });
  field.classList.toggle("secret", isSecret);
  element("naming").textContent = isSecret ? "YOUR SECRET WORD" : "YOUR NAME";
  element("name-form").onsubmit = () => typed.push(field.value);
  element("name-panel").addEventListener("close", () => (field.value = ""), { once: true });
  element("keep-name").onclick = closePanels;
  openPanel("name-panel");
  field.select();
};

/** The part of what the game asks of the page that is done here. */
export const sharing = {
  copyLink,
  copyText,
  askText,
  takeTyped: () => typed.shift(),
  address: () => gameHome(location.href).replace(/[?#].*/, "") || undefined,
};
