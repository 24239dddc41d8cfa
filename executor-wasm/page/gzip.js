// Unpacks gzip. The game's page, the desk and the worker all have this.

/**
 * The file as it is if it is not gzipped, as when the server has had the browser unpack it already.
 * @param {Blob} file
 */
export async function gunzipped(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzipped = first === 0x1f && second === 0x8b;
  return isGzipped ? new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob() : file;
}
