// The form on a phone: it holds still, shows the rules in force, and answers where the user looks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, boxes, button, field, open, page, reason, settled } from "./chromium.js";
import { shows, useChromium, values } from "./chromium.js";
import { eventually } from "./support.js";

const viewport = { width: 360, height: 640 };
await useChromium({ viewport, hasTouch: true, isMobile: true });
const openRules = () => page.locator("summary").click();
const isOnScreen = async (selector) =>
  (await boxes(selector)).map(({ top, bottom }) => top >= 0 && bottom <= viewport.height + 1);
const places = async (selector) => (await boxes(selector)).map(({ left, top }) => [Math.round(left), Math.round(top)]);

test("no box moves when one is ticked, in any view", async () => {
  for (const link of ["cards=1,5,11,13", "view=play", "view=worksheet&count=4"]) {
    await open(link);
    await openRules();
    await page.getByLabel("Powers").evaluate((each) => each.scrollIntoView({ block: "center" }));
    const before = await places("#house input");
    for (const name of ["Powers", "Square roots", "A minus in front", "Powers", "Square roots", "A minus in front"]) {
      await page.getByLabel(name).tap();
      await settled();
      assert.deepEqual(await places("#house input"), before, `${link}: ${name}`);
    }
  }
});

test("the chart holds still when a cell is picked", async () => {
  await open("cards=3,3,8,8");
  const cell = (target) => page.locator(`#chart [value="${target}"]`);
  await cell(55).evaluate((each) => each.scrollIntoView({ block: "center" }));
  const before = await places("#chart-cells");
  for (const target of [100, 22, 53, 2]) {
    await cell(target).tap();
    await settled();
    assert.deepEqual(await places("#chart-cells"), before, `${target}`);
  }
});

test("a message stands under its field, and Solve brings the result into view", async () => {
  await open("cards=3,8,5");
  await openRules();
  for (const [typed, message] of [
    ["x", /^Fewest cards: /],
    ["4", /at least 4 of the cards/],
  ]) {
    await field("min-cards").fill(typed);
    await shows(".field:has([name=min-cards]) .fault", message);
  }
  await field("min-cards").fill("2");
  await shows("#peek", "3 × 8 = 24");
  assert.deepEqual(await isOnScreen("#peek"), [true]);
  await page.getByLabel("Card 1").fill("4");
  await button("Solve").tap();
  await eventually(() => isOnScreen(":is(#outcome, #simplest)"), [true, true]);
  await page.getByLabel("Card 1").fill("?");
  await field("steps").scrollIntoViewIfNeeded();
  await button("Solve").tap();
  await eventually(() => isOnScreen(".fault"), [true]);
});

test("a choice that others decide shows what is in force and why, and then comes back", async () => {
  await open("view=worksheet&count=1&max-parens=1&whole=0");
  await openRules();
  const shown = async (name) => [
    await field(name).evaluate((each) => (each.type === "checkbox" ? each.checked : each.value)),
    ...(await reason(name)),
  ];
  assert.deepEqual(await shown("large"), ["", "Only in Countdown"]);
  await field("game").selectOption("countdown");
  await page.getByLabel("Repeating digits").check();
  await page.getByLabel("Powers").check();
  await settled();
  assert.deepEqual(await Promise.all(["any-cards", "whole", "decimals", "max-parens"].map(shown)), [
    [true, "Always so in Countdown"],
    [true, "The rules say so already"],
    [true, "Repeating digits need this"],
    ["", "Not with ^ √ ! or ±"],
  ]);
  await shows(".field:has([name=steps]) .why", "Now: a whole number, 1 or more");
  await page.getByLabel("Powers").uncheck();
  await page.getByLabel("Repeating digits").uncheck();
  await field("game").selectOption("classic");
  await settled();
  assert.deepEqual(await Promise.all(["any-cards", "whole", "decimals", "max-parens"].map(shown)), [
    [false],
    [false],
    [false],
    ["1"],
  ]);
});

test("numbers bring up the number keys, unless all are asked for", async () => {
  const modes = () =>
    page
      .locator("#choices input:not([type=checkbox], [name=deck], [name=targets])")
      .evaluateAll((all) => [...new Set(all.map((each) => each.inputMode))].sort());
  await open("");
  assert.deepEqual(await modes(), ["decimal", "numeric"]);
  await page.getByLabel("Full keyboard", { exact: true }).check();
  assert.deepEqual(await modes(), ["numeric", "text"]);
});

test("a pasted hand spreads over the fields", async () => {
  await open("");
  for (const [text, expected] of [
    ["[1, 2, 3, 4, K]", "cards=1,2,3,4,K&target=24"],
    ["3/4\t8 -> 6\n", "cards=3%2F4,8&target=6"],
  ]) {
    await page.getByLabel("Card 2").evaluate((each, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      each.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    assert.equal(await address(), expected);
  }
  await page.getByLabel("Card 1").focus();
  await page.keyboard.insertText("3 3 8 8");
  assert.deepEqual(await values("#cards input"), ["3", "3", "8", "8"]);
  await page.getByLabel("Card 1").focus();
  await page.keyboard.type("4 4 8 1 -> 17");
  await eventually(address, "cards=4,4,8,1&target=17");
});

test("the focus stays near a control that goes", async () => {
  const focus = () => page.evaluate(() => document.activeElement.id || document.activeElement.className);
  await open("cards=3,8");
  await button("Remove the last card").press("Enter");
  await eventually(focus, "row hand");
  await open("cards=1,2,3,4,6");
  await button("Show more").press("Enter");
  await eventually(focus, "list");
  await open("view=play&cards=3,8");
  for (let presses = 0; presses < 2; ++presses) {
    await button("Hint").click();
    await page.locator("#hints li").nth(presses).waitFor();
  }
  await button("Show the answer").press("Enter");
  await eventually(focus, "hints");
});
