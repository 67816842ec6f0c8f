// What the tests in both browsers share: the page, and the command line to compare it with.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";

export const file = new URL("../../build/web/index.html", import.meta.url);
const program = fileURLToPath(new URL("../../build/release/twentyfour", import.meta.url));

export const native = (...words) => spawnSync(program, words, { encoding: "utf8" }).stdout;
export const nativeRows = (...words) =>
  native(...words, "--format=json", "--notation=unicode")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** Waits for `read` to give what is expected: a value, or a pattern of its text. */
export async function eventually(read, expected) {
  const isPattern = expected instanceof RegExp;
  for (const deadline = Date.now() + 30_000; ; await sleep(20)) {
    const actual = await read();
    if ((isPattern ? expected.test(actual) : isDeepStrictEqual(actual, expected)) || Date.now() > deadline)
      return isPattern ? assert.match(`${actual}`, expected) : assert.deepEqual(actual, expected);
  }
}

/** The text of each page of a PDF. */
export const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
