// node export/pages.js FOLDER
// Writes the two pages and their worker beside the export's other files, stamped with a sum of them all.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const COPIED = ["icons/icon-192.png", "icons/icon-512.png", "page/manifest.json", "desk/page/desk-manifest.json"];
/** What wasm-bindgen has written there. */
const BINDINGS = ["game.js", "desk-rules.js"];
const SMALL = /** @type {const} */ ({ minify: true, target: "es2022", charset: "utf8" });

const [folder, home] = [process.argv[2], process.env.BACKROOMS_HOME ?? ""];

/** @type {(name: string, content: string | Uint8Array) => void} */
const write = (name, content) => writeFileSync(join(folder, name), content);
const source = (/** @type {string} */ path) => readFileSync(join(ROOT, path));
const sum = (/** @type {Uint8Array} */ content) => createHash("sha1").update(content).digest("hex");

/** A server may have the browser unpack a gzipped file, so the worker goes by what is in it. */
function sums() {
  return readdirSync(folder).sort().map((name) => {
    const file = readFileSync(join(folder, name));
    return `${name}=${sum(name.endsWith(".gz") ? gunzipSync(file) : file)}`;
  }).join(" ");
}

/** An xz file's checksum is within its last 48 bytes. */
function laterParts() {
  return readdirSync(folder).filter((name) => name.startsWith("later")).sort().map((name) => {
    const file = readFileSync(join(folder, name));
    return `${name}=${file.length},${file.subarray(-48).toString("hex")}`;
  }).join(" ");
}

/**
 * As one script, the modules are one request, and no cache can mix two exports of them.
 * @type {(entry: string, format: "esm" | "iife", constants: Record<string, string | number>) => void}
 */
const bundle = (entry, format, constants) => {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  buildSync({ ...SMALL, bundle: true, format, define, entryPoints: [join(ROOT, entry)], outfile: join(folder, basename(entry)) });
};

function writePages(/** @type {string} */ stamp) {
  for (const page of ["page/index.html", "desk/page/desk.html"]) {
    write(basename(page), String(source(page)).replaceAll("@STAMP@", stamp).replaceAll("@HOME@", home));
  }
  bundle("page/page.js", "esm", { STAMP: stamp, MEDIA_BYTES: statSync(join(folder, "media.xz.bin")).size, LATER_PARTS: laterParts() });
  bundle("desk/page/desk.js", "esm", { STAMP: stamp });
}

for (const path of COPIED) write(basename(path), source(path));
for (const name of BINDINGS) write(name, transformSync(readFileSync(join(folder, name)), { ...SMALL, format: "esm" }).code);
write("desk.css", transformSync(source("desk/page/desk.css"), { ...SMALL, loader: "css" }).code);
// First with no stamp, so that the stamp is a sum of the pages too.
writePages("");
const stamp = String(parseInt(sum(Buffer.from(sums() + source("worker/worker.js"))).slice(0, 10), 16));
writePages(stamp);
// Not every browser lets a worker be a module.
bundle("worker/worker.js", "iife", { STAMP: stamp, FILE_SUMS: sums() });
