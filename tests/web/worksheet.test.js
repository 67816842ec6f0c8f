import assert from "node:assert/strict";
import { test } from "node:test";
import { address, back, button, field, forward, intercept } from "./chromium.js";
import { load, open, page, shows, texts, useChromium, values } from "./chromium.js";
import { eventually, nativeRows, pagesOf } from "./support.js";

await useChromium();
const key = () => texts("#key li");
const keyOf = (puzzles) =>
  puzzles.toSorted((a, b) => a.difficulty - b.difficulty).map(({ simplest, target }) => `${simplest} = ${target}`);
const generate = (...words) => nativeRows("generate", "--whole-steps", ...words);

test("a link is always the same sheet", async () => {
  await open("view=worksheet&game=classic&grade=hard&count=20&sheet=7");
  assert.deepEqual(await key(), keyOf(generate("--count=20", "--seed=7", "--grade=hard")));
});

test("the usual sheet has as many of each grade", async () => {
  await open("");
  await page.getByRole("link", { name: "Worksheet" }).click();
  await field("game").selectOption("countdown");
  await field("count").fill("10");
  const shares = Object.entries({ easy: 3, medium: 3, hard: 2, fiendish: 2 });
  const ofGrade = ([grade, count]) => generate("--game=countdown", "--seed=1", `--grade=${grade}`, `--count=${count}`);
  await eventually(key, keyOf(shares.flatMap(ofGrade)));
  assert.equal(await address(), "view=worksheet&game=countdown&grade=even&count=10&sheet=1");
  await field("count").fill("1");
  await shows(".questions small", "easy");
});

test("twenty puzzles fit a page, and each page says which sheet it is", async () => {
  const longest = "ops=+-*/^r!&join&in-order&require=1,2&min-cards=3&max-cards=5";
  for (const [link, label, pages] of [
    ["game=classic&grade=hard&count=20", /Classic · Hard .* Sheet 7/, 2],
    ["game=countdown&count=20", /Countdown · Even mix .* Sheet 7/, 2],
    [`game=krypto&count=20&${longest}`, /Krypto · No grades .* House rules · Sheet 7/, 2],
    ["grade=easy&count=41", /Classic · Easy .* Sheet 7/, 4],
  ]) {
    await open(`view=worksheet&sheet=7&${link}`);
    for (const format of ["A4", "Letter"]) {
      const all = pagesOf(await page.pdf({ format }));
      assert.equal(all.length, pages, `${link} on ${format}`);
      for (const text of all) assert.match(text, label);
      assert.match(all[0], /\b20\)/);
      assert.match(all.at(-1), /^\s*Answer key/);
    }
  }
});

test("house rules make a sheet without grades", async () => {
  await open("view=worksheet&grade=hard&count=5&ops=+-*/^&join");
  assert.deepEqual(await key(), keyOf(generate("--count=5", "--seed=1", "--ops=+-*/^", "--join")));
  assert.equal(await field("grade").count(), 0);
});

test("a shortage and a bad number are told", async () => {
  await open("view=worksheet&grade=fiendish&count=100");
  const { length } = generate("--count=100", "--grade=fiendish");
  await shows("#sheet-status", `These choices give only ${length} puzzles.`);
  assert.match((await texts("#sheet .label"))[0], new RegExp(` ${length} of 100 puzzles `));
  await field("count").fill("0");
  await shows("#worksheet-fault", "Puzzles: use a whole number from 1 to 100.");
  assert.deepEqual(await values("[aria-invalid=true]"), ["0"]);
  assert.deepEqual(await key(), []);
  assert.ok(await button("Print").isDisabled());
});

test("long work shows its progress, and can be cancelled and begun again", async () => {
  await intercept((name, { grade }) => grade !== "medium" || "released" in window);
  await load("view=worksheet&count=20");
  await eventually(() => values("progress:visible"), [0.5]);
  await button("Cancel").click();
  await shows("#sheet-status", /^Cancelled/);
  await page.evaluate(() => (window.released = true));
  await button("Make the sheet").click();
  await eventually(async () => (await key()).length, 20);
});

test("reload, Back and Forward keep the sheet and the form together", async () => {
  await open("view=worksheet&grade=easy&count=4&sheet=3");
  const first = await key();
  await field("whole").uncheck();
  await field("sheet").fill("4");
  const second = keyOf(nativeRows("generate", "--grade=easy", "--count=4", "--seed=4"));
  await page.reload();
  await eventually(key, second);
  await page.evaluate(() => history.go(-2));
  await eventually(key, first);
  assert.deepEqual([await field("sheet").inputValue(), await field("whole").isChecked()], ["3", true]);
  await forward();
  await eventually(() => field("whole").isChecked(), false);
  await back();
  await eventually(() => field("whole").isChecked(), true);
});
