// The page as a whole, on a phone.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import axe from "axe-core";
import { answer, button, open, page, settled, shows, tap, useChromium } from "./chromium.js";
import { file } from "./support.js";

const viewport = { width: 360, height: 640 };
await useChromium({ viewport, hasTouch: true, reducedMotion: "reduce" });

const boxes = (selector) =>
  page.locator(`${selector}:visible`).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function allHints() {
  for (let press = 0; press < 3; ++press) {
    await tap("Hint");
    await page.locator("#hints li").nth(press).waitFor();
  }
}

/** Each view with as much showing as it can have. */
const scenes = [
  [`cards=1,2,3,${"9".repeat(40)},${"9".repeat(40)}&target=6`, () => shows("#chart-title", /reaches/)],
  ["cards=3,,8", () => shows("#solve-fault", /Card 2/)],
  ["view=play&cards=1,2,3,4,5,6,7,8,9,10", () => answer("1 + 22")],
  ["view=play&cards=25,50,75,100,3,6&target=952&game=countdown", () => tap("100", "×", "75", "×").then(allHints)],
  ["view=play&cards=4,1&ops=+-*/^r!&join", () => tap("4", "!", "×", "1").then(() => shows("#standing", /other/))],
  ["view=worksheet&game=countdown&count=4", () => shows("#key li", /=/)],
];

async function eachScene(check) {
  for (const [link, prepare] of scenes) {
    await open(link);
    await prepare();
    await settled();
    await page.getByText("House rules").first().click();
    await check(link);
  }
}

test("the page is one file under 1 MB", () => assert.ok(statSync(file).size < 1_000_000));

test("it works from a static host", async () => {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(file)));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html#cards=5,5,5,1`);
    await shows("#simplest", "(5 − 1 ÷ 5) × 5 = 24");
  } finally {
    server.close().closeAllConnections();
  }
});

test("nothing runs off the side, and every button takes a finger", () =>
  eachScene(async (link) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, link);
    for (const { width, height } of await boxes(":is(button, select, summary, nav a, .switch)"))
      assert.ok(width >= 44 && height >= 44, `${link}: ${width} by ${height}`);
  }));

test("axe-core finds nothing, by day or by night", () =>
  eachScene(async (link) => {
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(found, [], link);
    }
  }));

test("a game and all its hints fit the screen", async () => {
  for (const link of [
    "cards=3,3,8,8",
    "cards=25,50,75,100,3,6&target=952&game=countdown",
    "cards=1,1,1,1&ops=+-*/^r!&join",
  ]) {
    await open(`view=play&${link}`);
    await allHints();
    await button("Show the answer").waitFor();
    for (const { top, bottom } of await boxes(":is(#goal, #board, #hints)"))
      assert.ok(top >= 0 && bottom <= viewport.height, link);
  }
});

test("a pick in the chart shows its result on the screen", async () => {
  await open("cards=3,3,8,8");
  for (const [name, result] of [
    ["22, reached", "3 + 3 + 8 + 8 = 22"],
    ["100, out of reach", "100 is out of reach"],
  ]) {
    await page.getByRole("radio", { name, exact: true }).tap();
    await shows("#chart-pick", result);
    await settled();
    const [{ top, bottom }] = await boxes("#chart-pick");
    assert.ok(top >= 0 && bottom <= viewport.height + 1, name);
  }
});
