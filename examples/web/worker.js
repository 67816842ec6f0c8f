// Runs in a worker, after Emscripten's output, which defines `loadLibrary`.
/* global loadLibrary */

/** @type {Promise<{ask: (name: string, request: object) => object}>} */
// @ts-expect-error The build puts its definition in front of this file.
const library = loadLibrary();

self.onmessage = async ({ data }) => {
  try {
    self.postMessage((await library).ask(data.name, data.request));
  } catch (fault) {
    self.postMessage({ error: `the solver stopped: ${fault}`, crashed: true });
  }
};
