// Each .jsonl file holds what a release showed for some links and worksheets, and what it stored. They never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, field, open, page, play, shows, table, tap, texts, useChromium, values } from "./chromium.js";

await useChromium();
const released = ["26ad0e8.jsonl", "dbacd69.jsonl", "d5793d7.jsonl"]
  .flatMap((name) => readFileSync(new URL(name, import.meta.url), "utf8").match(/.+/g))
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

test("choices that were noted down give the same sheet", async () => {
  await open("view=worksheet&sheet=2");
  for (const { choice, questions, key } of sheets) {
    for (const name of ["game", "grade"]) await field(name).selectOption(choice[name]);
    for (const name of ["count", "sheet"]) await field(name).fill(`${choice[name]}`);
    if (choice.game === "classic") await field("whole").setChecked(choice.whole); // The others have whole steps.
    await shows(".questions li", questions);
    assert.deepEqual(await texts("#key li"), key);
  }
});

test("a released link to a game lays out the same cards", async () => {
  for (const { play, goal, cards } of released.filter((each) => each.play)) {
    await open(play);
    assert.deepEqual([await texts("#goal"), await texts("#dealt button")], [[goal], cards], play);
  }
});

test("a released link to a sheet gives the same questions and key", async () => {
  for (const { sheet, questions, key } of released.filter((each) => each.sheet)) {
    await open(sheet);
    assert.deepEqual([await texts(".questions li"), await texts("#key li")], [questions, key], sheet);
  }
});

test("a stored streak goes on, and stored deals are added to", async () => {
  const { storage } = released.find((each) => each.storage);
  await open("");
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  await open("view=play&cards=3,3,8,8&target=24");
  await answer("8/(3-8/3)");
  await shows("#score", /Streak: 2$/); // That hand is in the streak already.
  await open("view=play&cards=4,6&target=24");
  await answer("4*6");
  await shows("#score", /Streak: 3$/);

  for (const link of ["", "&game=countdown&grade=hard", "&ops=%2B-*%2F!&join=1", "&target=10"])
    await open(`view=play${link}`);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(Object.keys(stored).sort(), Object.keys(storage).sort());
  for (const [key, lines] of Object.entries(storage)) assert.ok(stored[key].startsWith(`${lines}\n`), key);
});

test("a saved round goes on from its moves, and keeps its points", async () => {
  const [joined, countdown] = released.filter((each) => each.session);
  await open("");
  await page.evaluate((items) => Object.assign(sessionStorage, items), {
    ...joined.session,
    ...countdown.session,
    "twentyfour points": "[7,5]",
  });
  await play(joined.link);
  assert.deepEqual(await table(), joined.table);
  await tap("+", "12", "−", "3");
  await shows("#verdict .win", /^Correct! .*√9.* = 12$/);
  await play(countdown.link);
  await shows("#points", "Your closest is 9 × 100 = 900, 5 away. Take 7 points");
  await tap("+", "3", "+", "2");
  await shows("#points", "You score 10 points.");
  await shows("#total", "You have 22 points from 3 rounds.");
});

test("a saved round with every kind of move has the same table, steps, hints and taps", async () => {
  const { link, session, ...expected } = released.find((each) => each.steps);
  await open("");
  await page.evaluate((items) => Object.assign(sessionStorage, items), session);
  await play(link);
  const [steps, hints, pressed] = await Promise.all(["#working li", "#hints li", "[aria-pressed=true]"].map(texts));
  assert.deepEqual({ table: await table(), steps, hints, pressed }, expected);
});
