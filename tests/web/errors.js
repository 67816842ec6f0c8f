// What goes wrong in the solver is an exception of WebAssembly's, which each browser unwinds in its own way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, file, nativeRows } from "./support.js";

/** `browser` is as for `testMainPath`. */
export function testErrors(name, { visit, run, click }) {
  const shows = (selector, expected) =>
    eventually(() => run((one) => document.querySelector(one)?.textContent, selector), expected);
  const open = async (link) => {
    await visit("about:blank");
    await visit(`${file}#${link}`);
  };
  /** In the same page, and so with the same worker. */
  const go = (link) => run((hash) => void (location.hash = hash), link);
  const stillSolves = async () => {
    await go("cards=3,3,8,8");
    await shows("#simplest", "8 ÷ (3 − 8 ÷ 3) = 24");
  };
  /** The replies of one worker, which is started from the page's own source. */
  const replies = (...messages) =>
    run(async (all) => {
      const source = new Blob([document.querySelector("#worker-source").textContent], { type: "text/javascript" });
      const worker = new Worker(URL.createObjectURL(source));
      const got = [];
      for (const message of JSON.parse(all)) {
        worker.postMessage(message);
        got.push(
          await new Promise((take) => (worker.onmessage = ({ data }) => typeof data === "number" || take(data))),
        );
      }
      worker.terminate();
      return got;
    }, JSON.stringify(messages));
  const ask = (command, hand, target, options = {}, more = {}) => ({
    name: command,
    request: { cards: hand.split(" "), target, options, ...more },
  });

  test(`${name}: bad input is named, and the solver goes on`, async () => {
    await open("cards=3,1/0,8");
    await shows("#solve-fault", /^Card 2: .*divides by zero/);
    await stillSolves();
  });

  test(`${name}: numbers beyond 64 and 128 bits are exact`, async () => {
    await open("cards=3,8");
    for (const big of [2n ** 62n, 2n ** 64n + 1n, 10n ** 40n + 1n]) {
      const hand = `${big} ${big + 4n} 6`;
      const [solved, judged] = await replies(
        ask("solve", hand, "24", { notation: "unicode" }),
        ask("check", hand, "24", {}, { answer: `${big} * ${big + 4n} * 6` }),
      );
      assert.deepEqual(solved.solutions, nativeRows(hand)[0].solutions);
      assert.ok(solved.solutions.length > 0);
      assert.equal(judged.answer_value, `${big * (big + 4n) * 6n}`);
    }
  });

  test(`${name}: a spent budget is never called no solution, and the solver goes on`, async () => {
    await open("cards=3,8");
    const nine = "1 2 3 4 5 6 7 8 9";
    const [listed, rated, late, unread, next] = await replies(
      ask("solve", nine, "100", { memory: 1 }),
      ask("rate", nine, "99991", { memory: 1 }),
      ask("solve", nine, "100", { timeout: 0 }),
      ask("check", "4 6", "24", {}, { answer: '4 * ("\\' }),
      ask("solve", "4 6", "24"),
    );
    assert.deepEqual([listed.complete, listed.stopped], [false, "out of memory"]);
    assert.equal(rated.error, "the search ran out of memory");
    assert.deepEqual([late.complete, late.stopped], [false, "out of time"]);
    assert.deepEqual([unread.verdict, unread.answer], ["unreadable", '4 * ("\\']);
    assert.deepEqual(next.solutions, ["4 * 6"]);
  });

  test(`${name}: when the browser has no more memory to give, the solver says so and goes on`, async () => {
    await open("cards=3,8");
    await run(() => document.querySelector("#worker-source").prepend("WebAssembly.Memory.prototype.grow = null;"));
    const [full, next] = await replies(
      ask("solve", "1 2 3 4 5 6 7 8 9", "100", { limit: 1 }),
      ask("solve", "4 6", "24"),
    );
    assert.deepEqual([full.complete, full.stopped], [false, "out of memory"]);
    assert.deepEqual(next.solutions, ["4 * 6"]);
  });

  test(`${name}: a search is cancelled, and the next one runs`, async () => {
    await open("cards=1,2,3,4,5,6,7,8,9,10&target=100");
    await shows("#outcome-note", /Still searching/);
    await click("#cancel");
    await shows("#outcome-note", /cancelled/);
    await stillSolves();
  });
}
