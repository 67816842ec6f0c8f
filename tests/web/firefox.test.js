// An ordinary Firefox. Puppeteer drives it, through WebDriver BiDi.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import puppeteer from "puppeteer-core";
import { testErrors } from "./errors.js";
import { testMainPath } from "./main_path.js";
import { testNotation } from "./notation.js";
import { file, onPath, pagesOf } from "./support.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  defaultViewport: { width: 360, height: 640 },
});
const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
after(() => browser.close());
afterEach(() => assert.deepEqual(errors, []));

const actions = {
  visit: (address) => page.goto(address),
  reload: () => page.reload(),
  run: (...call) => page.evaluate(...call),
  click: (selector) => page.click(selector),
  photograph: () => page.screenshot({ encoding: "base64" }),
  type: (selector, text) => page.click(selector).then(() => page.keyboard.type(text)),
};
testMainPath("Firefox", actions);
testErrors("Firefox", actions);
testNotation("Firefox", actions);

test("Firefox: twenty puzzles and their key are two pages", async () => {
  await page.goto("about:blank");
  await page.goto(`${file}#view=worksheet&game=countdown&count=20`);
  await page.waitForSelector("#key");
  assert.equal(pagesOf(await page.pdf({ format: "Letter" })).length, 2);
});
