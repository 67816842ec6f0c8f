// 26ad0e8.jsonl holds what that release showed for some links and some worksheets. It never changes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { field, open, shows, texts, useChromium, values } from "./chromium.js";

await useChromium();
const released = readFileSync(new URL("26ad0e8.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const sheets = released.filter((each) => each.choice);

test("a released link opens the same puzzle", async () => {
  for (const { links, cards, outcome, simplest } of released.filter((each) => each.links)) {
    for (const link of links) {
      await open(link);
      assert.deepEqual(await values("#cards input"), cards, link);
      assert.equal((await texts("#outcome"))[0].split(":")[0], outcome, link);
      assert.deepEqual(await texts("#simplest"), [simplest], link);
    }
  }
});

test("the released link to the worksheet opens the same sheet", async () => {
  await open("view=worksheet");
  assert.deepEqual(await texts(".questions li"), sheets[0].questions);
});

test("choices that were noted down give the same sheet", async () => {
  await open("view=worksheet&sheet=2");
  for (const { choice, questions, key } of sheets) {
    for (const name of ["game", "grade"]) await field(name).selectOption(choice[name]);
    for (const name of ["count", "sheet"]) await field(name).fill(`${choice[name]}`);
    await field("whole").setChecked(choice.whole);
    await shows(".questions li", questions);
    assert.deepEqual(await texts("#key li"), key);
  }
});
