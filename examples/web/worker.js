// Runs in a worker, after Emscripten's output, which defines `loadLibrary`, and the gzipped `packedLibrary`.
/* global loadLibrary, packedLibrary */

/** @returns {Promise<{ask: (name: string, request: object, progress: (done: number) => void) => object}>} */
async function start() {
  // @ts-expect-error The build puts its definition in front of this file.
  const text = atob(packedLibrary);
  const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const inflater = new DecompressionStream("gzip");
  const bytes = new Response(inflater.readable).arrayBuffer();
  const writer = inflater.writable.getWriter();
  writer.write(packed);
  writer.close();
  const compiled = await WebAssembly.compile(await bytes);
  // @ts-expect-error The same.
  return loadLibrary({
    /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => Promise<void>} */
    instantiateWasm: (imports, take) => WebAssembly.instantiate(compiled, imports).then(take),
  });
}

const library = start();

self.onmessage = async ({ data }) => {
  try {
    self.postMessage((await library).ask(data.name, data.request, (done) => self.postMessage(done)));
  } catch (fault) {
    self.postMessage({ error: `the solver stopped (${fault})`, crashed: true });
  }
};
