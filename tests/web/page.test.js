// The page as a whole, on a phone.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import axe from "axe-core";
import {
  address,
  answer,
  boxes,
  button,
  hints,
  load,
  open,
  page,
  settled,
  shows,
  tap,
  useChromium,
} from "./chromium.js";
import { eventually, file } from "./support.js";

const viewport = { width: 360, height: 640 };
await useChromium({ viewport, hasTouch: true, reducedMotion: "reduce" });

const allHints = () => hints(3);

/** Each view with as much showing as it can have. */
const scenes = [
  [`cards=1,2,3,${"9".repeat(40)},${"9".repeat(40)}&target=6`, () => shows("#chart-title", /reaches/)],
  ["cards=3,,8", () => shows("#solve-fault", /Card 2/)],
  ["view=play&cards=1,2,3,4,5,6,7,8,9,10", () => answer("1 + 22")],
  ["view=play&cards=25,50,75,100,3,6&target=952&game=countdown", () => tap("100", "×", "75", "×").then(allHints)],
  ["view=play&cards=4,1&ops=+-*/^r!&join", () => tap("4", "!", "×", "1").then(() => shows("#standing", /other/))],
  ["view=play&cards=4,4,2&ops=+-*/^r!d&join&repeating&unary-minus", () => tap("4", "repeat", "^", "√")],
  [
    "view=play&cards=100,9,3&target=905&game=countdown&clock",
    () => tap("Start the clock", "100", "×", "9").then(() => shows("#points", /Take/)),
  ],
  ["cards=4,4,4,4&target=73&ops=+-*/^r!&join&repeating", () => shows("#chart-title", /reaches/)],
  ["view=worksheet&game=countdown&require=11", () => shows("#worksheet-fault", /no 11/)],
  ["view=worksheet&game=countdown&count=4", () => shows("#key li", /=/)],
];

async function eachScene(check) {
  for (const [link, prepare] of scenes) {
    await open(link);
    await prepare();
    await settled();
    await page.locator("#house").evaluate((each) => (each.open = true));
    await check(link);
  }
}

test("the page is one file under 1.1 MB", () => assert.ok(statSync(file).size < 1_100_000));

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

test("on the smallest phone, the next hand comes with its target on the screen", async () => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open("view=play&cards=100,5,1,2,3,4&target=105&game=countdown");
  await answer("100+5");
  await shows("#standing", /other/);
  await button("Next").evaluate((each) => each.scrollIntoView({ block: "start" }));
  await button("Next").tap();
  await shows("#verdict p", []);
  await settled();
  for (const { top, bottom } of await boxes(":is(#goal, #dealt, #operations)")) assert.ok(top >= 0 && bottom <= 568);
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

test("on its side, the table, the answer and the hints are all on the screen", async () => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open("view=play&cards=3,3,8,8");
  await allHints();
  for (const { top, bottom } of await boxes(":is(#goal, #board, #answer, #hints)"))
    assert.ok(top >= 0 && bottom <= 360);
});

for (const [lack, remove] of [
  ["streams", () => delete window.DecompressionStream],
  ["WebAssembly's vectors or exceptions", () => (WebAssembly.validate = () => false)],
]) {
  test(`a browser without ${lack} is told which are needed, with no error`, async () => {
    await page.addInitScript(remove);
    await load("cards=3,3,8,8");
    await shows("#too-old", /Safari 16\.4.*Chrome or Edge 105, Firefox 113/);
    assert.equal(await page.locator("section:visible").count(), 0);
  });
}

test("fast typing stays within what Safari lets a page write to its history", async () => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.writes = [];
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...given) => (window.writes.push(Date.now()), write(...given));
    }
  });
  await open("cards=3,8");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let key = 1; key <= 300; ++key) {
    await page.locator("#target").evaluate((field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }, key);
    await page.clock.runFor(150);
  }
  await page.clock.runFor(1000);
  assert.equal(await address(), "cards=3,8&target=300");
  const writes = await page.evaluate(() => window.writes);
  assert.ok(writes.length > 60 && writes.every((time, i) => !(time - writes[i - 90] <= 30_000)));
});

test("a link is shared whole, however it can be", async () => {
  const link = "#view=play&cards=4,1&target=24&ops=%2B-%2A%2F%21";
  await open("view=play&cards=4,1&ops=+-*/!");
  assert.equal(`#${await address()}`, link);
  const share = async (navigator) => {
    await page.evaluate(`{
      const take = async (given) => void (window.shared = given.url ?? given);
      for (const [name, value] of Object.entries(${navigator})) Object.defineProperty(navigator, name, { value, configurable: true });
    }`);
    await page.getByRole("button", { name: "Share" }).click();
  };
  const shared = () => page.evaluate(() => window.shared);
  await share("{ share: undefined, clipboard: undefined }");
  assert.equal(await page.getByLabel("The link").inputValue(), file + link);
  await share("{ clipboard: { writeText: take } }");
  await shows(".shared", /^The link is copied/);
  assert.equal(await shared(), file + link);
  for (const [opened, expected] of [
    ["view=play&day=2027-01-31", "#view=play&day=2027-01-31"],
    ["view=worksheet&count=2&ops=+-", "#view=worksheet&game=classic&grade=even&count=2&sheet=1&ops=%2B%2D"],
  ]) {
    await open(opened);
    await share("{ share: take }");
    await eventually(shared, file + expected);
  }
});

test("powers, roots and repeating digits are drawn as they are written", async () => {
  await open("cards=4,4,4,4&target=73&ops=+-*/^r!&join&repeating");
  await shows("#simplest", "√√((√4) ^ 4!) + 4 ÷ .4̅ = 73");
  await shows("#simplest .root", ["√√((√4) ^ 4!)", "√((√4) ^ 4!)", "√4"]);
  await shows("#simplest sup", "4!");
  await shows("#simplest .bar", "4̅");
  await open("cards=2,1,3,1&target=17&ops=+^&in-order");
  await shows("#simplest sup", "1 + 3");
  const [[base], [raised]] = [await boxes("#simplest"), await boxes("#simplest sup")];
  assert.ok(raised.top + raised.bottom < base.top + base.bottom);
  assert.equal(
    await page.locator("#simplest .unseen").evaluateAll((all) => all.filter((each) => each.offsetWidth).length),
    0,
  );
});
