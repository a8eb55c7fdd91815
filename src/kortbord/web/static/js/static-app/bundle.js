/**
 * The files in a bundle, by name. static_app/bundles.py has the format.
 * @param {Response} bundle
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>}
 */
export async function unpack(bundle) {
  const inflated = bundle.body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))) {
    end += size;
    files.set(name, bytes.subarray(end - size, end));
  }
  return files;
}
