// The page's column of sweep.py: node sweep.mjs build/web. Each line of input is a command and its requests, as the
// page sends them to its worker. Each line of output is the seconds of CPU time that they took, and the replies.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const folder = process.argv[2];
const compiled = new WebAssembly.Module(readFileSync(`${folder}/library.wasm`));
const loadLibrary = new Function(`${readFileSync(`${folder}/library.js`)}; return loadLibrary;`)();
const library = await loadLibrary({
  instantiateWasm: (imports, take) => WebAssembly.instantiate(compiled, imports).then(take),
});

for await (const line of createInterface({ input: process.stdin })) {
  const [command, requests] = JSON.parse(line);
  const start = process.cpuUsage();
  const replies = requests.map((request) => library.ask(command, request, () => {}));
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([(user + system) / 1e6, replies]));
}
