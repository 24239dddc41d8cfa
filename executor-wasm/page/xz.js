// Unpacks xz, which no browser does by itself. The page and its worker both have this.

/**
 * What `squeeze/src/lib.rs` exports.
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} room
 * @property {() => number} step
 * @property {() => number} output
 * @property {() => number} is_whole
 */

/**
 * Hands `take` the content of an xz file, to read while it is still arriving.
 * @template T
 * @param {WebAssembly.Module} unpacker
 * @param {ReadableStream<Uint8Array>} chunks
 * @param {(content: Response) => Promise<T>} take
 * @returns {Promise<T>}
 */
export async function unpacking(unpacker, chunks, take) {
  const instance = await WebAssembly.instantiate(unpacker);
  const { memory, room, step, output, is_whole } = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
  /** @type {Error | undefined} */
  let damage;
  const content = new TransformStream({
    transform(chunk, unpacked) {
      // Each call may grow the memory, which gives it a new buffer.
      const place = room(chunk.length);
      new Uint8Array(memory.buffer).set(chunk, place);
      for (let length = step(); length; length = step()) {
        if (length < 0) throw (damage = new Error("it is damaged"));
        unpacked.enqueue(new Uint8Array(memory.buffer, output(), length).slice());
      }
    },
    flush() {
      if (!is_whole()) throw (damage = new Error("it is damaged, or cut short"));
    },
  });
  // The type lets a program be compiled as it comes, and means nothing for the other files.
  const response = new Response(chunks.pipeThrough(content), { headers: { "content-type": "application/wasm" } });
  // Whoever reads a response may be told only that it failed, and not why.
  return take(response).catch((error) => Promise.reject(damage ?? error));
}
