// The main path through each view, in an ordinary Firefox. Puppeteer drives it, through WebDriver BiDi.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { eventually, file, nativeRows, onPath, pagesOf } from "./support.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  defaultViewport: { width: 360, height: 640 },
});
const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
after(() => browser.close());
afterEach(async () => {
  assert.deepEqual(errors, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

const read = (selector) => page.$$eval(selector, (all) => all.map((each) => each.value || each.textContent));
const shows = (selector, expected) => eventually(() => read(selector), expected);
const travel = (steps) => page.evaluate((by) => history.go(by), steps);

async function open(link) {
  await page.goto("about:blank");
  await page.goto(`${file}#${link}`);
}

test("Firefox: solve as you type, with reload, Back and Forward", async () => {
  await open("cards=3,3,8,8");
  await shows("#simplest", ["8 ÷ (3 − 8 ÷ 3) = 24"]);
  await shows("#chart-title", new RegExp(`reaches ${nativeRows("targets", "3 3 8 8")[0].count} of`));
  await page.click("#cards input");
  await page.keyboard.type("2");
  const second = [`${nativeRows("2 3 8 8")[0].simplest} = 24`];
  await shows("#simplest", second);
  await page.reload();
  await shows("#simplest", second);
  await travel(-1);
  await shows("#cards input", ["3", "3", "8", "8"]);
  await travel(1);
  await shows("#simplest", second);
});

test("Firefox: a hand won by tapping and one by typing, with reload and Back", async () => {
  await open("view=play&cards=3,3,8,8");
  await shows("#dealt button", ["3", "3", "8", "8"]);
  for (const [left, operation, right] of [
    [3, "divide", 1],
    [2, "subtract", 1],
    [4, "divide", 1],
  ]) {
    for (const part of [`#dealt :nth-child(${left})`, `[value=${operation}]`, `#dealt :nth-child(${right})`])
      await page.click(part);
  }
  await shows("#standing", ["That is the only solution."]);
  await page.click("#next");
  await shows("#dealt button", /^(\d+,){3}\d+$/);
  const dealt = await read("#dealt button");
  await page.reload();
  await shows("#dealt button", dealt);
  await page.type("#answer", `${nativeRows(...dealt)[0].simplest}\n`);
  await shows("#score", /Streak: 2$/);
  await travel(-1);
  await shows("#dealt button", ["3", "3", "8", "8"]);
});

test("Firefox: the same sheet on two pages, with reload and Back", async () => {
  await open("view=worksheet&game=countdown&grade=hard&count=20&sheet=7");
  const expected = nativeRows("generate", "--game=countdown", "--count=20", "--seed=7", "--grade=hard")
    .sort((a, b) => a.difficulty - b.difficulty)
    .map(({ simplest, target }) => `${simplest} = ${target}`);
  await shows("#key li", expected);
  assert.equal(pagesOf(await page.pdf({ format: "Letter" })).length, 2);
  await page.select("#sheet-grade", "fiendish");
  await page.reload();
  await shows(".label", /Fiendish/);
  await travel(-1);
  await shows("#key li", expected);
  await shows("#sheet-grade", ["hard"]);
});
