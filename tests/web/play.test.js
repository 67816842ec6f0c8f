import assert from "node:assert/strict";
import { test } from "node:test";
import { address, answer, back, button, field, forward, intercept } from "./chromium.js";
import { load, open, page, settled, shows, tap, texts, useChromium } from "./chromium.js";
import { eventually, nativeRows } from "./support.js";

await useChromium();
const table = () => texts("#dealt button");
const play = (link) => open(`view=play&${link}`);

async function newHand(name = "New hand") {
  await button(name).click();
  await settled();
  return table();
}

test("taps merge cards exactly, and can be taken back", async () => {
  await play("cards=3,3,8,8&target=24");
  await tap("8", "÷", "3");
  await eventually(table, ["8/3", "3", "8"]);
  await tap("+", "3");
  await eventually(table, ["17/3", "8"]);
  await tap("Undo");
  await eventually(table, ["8/3", "3", "8"]);
  await tap("3", "−", "8/3", "8", "×", "1/3");
  await shows("#verdict", "That makes 8/3, not 24.");
  await tap("Undo", "8", "÷", "1/3");
  await shows("#verdict .win", "Correct! 8 ÷ (3 − 8 ÷ 3) = 24");
  await shows("#working li", ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]);
  await shows("#score", /^Time: \d+:\d\d · Streak: 1$/);
  await shows("#standing", "That is the only solution.");
  await tap("Start over");
  await eventually(table, ["3", "3", "8", "8"]);
  await shows("#verdict p", []);
});

test("taps that come faster than the solver are all played", async () => {
  await play("cards=1,2,3,4");
  await page.evaluate(() => {
    const times = document.querySelector("[value=multiply]");
    const [first, ...rest] = document.querySelectorAll("#dealt button");
    for (const each of [first, ...rest.flatMap((card) => [times, card])]) each.click();
  });
  await shows("#standing", "That is the simplest solution. This hand has 3 others.");
});

test("the keyboard alone plays a hand and goes on to the next", async () => {
  await play("cards=4,6,1");
  await button("New hand").focus();
  for (const key of ["Tab", "Space", "+", "Tab", "Enter"]) await page.keyboard.press(key);
  await eventually(table, ["10", "1"]);
  await page.keyboard.press("Backspace");
  await eventually(table, ["4", "6", "1"]);
  for (const key of ["Space", "*", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await eventually(table, ["24", "1"]);
  await shows("#verdict", /^You made 24, but your answer leaves 1 unused/);
  for (const key of ["/", "Tab", "Enter"]) await page.keyboard.press(key);
  await shows(":focus", "Next");
  await page.keyboard.press("Enter");
  await eventually(() => page.locator("#dealt :focus").count(), 1);
  assert.equal((await table()).length, 4);
});

test("each house rule can be tapped", async () => {
  for (const [link, taps, sum] of [
    ["cards=16&ops=+r!", ["√", "16", "!"], "(√16)! = 24"],
    ["cards=2,4,8&ops=+^", ["2", "^", "4", "+", "8"], "2 ^ 4 + 8 = 24"],
    ["cards=2,1,3&join", ["2", "join", "1", "+", "3"], "21 + 3 = 24"],
    ["cards=8,1,3&in-order&any-cards", ["8", "×", "3"], "8 × 3 = 24"],
    ["cards=24,3&game=countdown", ["24"], "24 = 24"],
    ["cards=-3,3/4&target=-4", ["−3", "÷", "3/4"], "(−3) ÷ (3/4) = −4"],
  ]) {
    await play(link);
    await tap(...taps);
    await shows("#verdict .win", `Correct! ${sum}`);
  }
});

test("a move that the rules forbid says why", async () => {
  for (const [link, taps, message, left] of [
    ["cards=3,0", ["+"], /^Tap a card first/, 2],
    ["cards=3,0", ["3", "÷", "0"], /divided by 0/, 2],
    ["cards=3,8&game=krypto", ["3", "−", "8"], /^3 − 8 is not allowed.* 0 or more/, 2],
    ["cards=5,4&ops=+r", ["5", "√"], /^√5 is not allowed.* exactly/, 2],
    ["cards=1,2,4&join", ["1", "+", "2", "join", "4"], /no results/, 2],
    ["cards=3,1,8&in-order", ["3", "×", "8"], /next to each other/, 3],
    ["cards=3,1,8&in-order", ["1", "×", "3"], /the left one first/, 3],
    ["cards=3,8,4&game=countdown&require=4", ["3", "×", "8"], /leaves out 4/, 2],
  ]) {
    await play(link);
    await tap(...taps);
    await shows("#verdict", message);
    assert.equal((await table()).length, left, link);
  }
});

test("a dead end is told on request, with how far to go back", async () => {
  await play("cards=3,3,8,8");
  await tap("8", "÷", "3", "Dead end?");
  await shows("#verdict", "Keep going: you can still make 24.");
  await tap("8/3", "+", "3");
  await shows("#verdict p", []);
  await tap("Dead end?");
  await shows("#verdict", "Your last move was a dead end. Undo it.");
  await tap("17/3", "+", "8");
  await shows("#verdict", /^That makes/);
  await tap("Dead end?");
  await shows("#verdict", "This is a dead end. Undo 2 moves.");
  // The values 2 and 4 would join to 24, but this 2 is a result.
  await play("cards=1,1,4&join");
  await tap("1", "+");
  await page.locator("#dealt button").nth(1).click();
  await shows("#working li", "1 + 1 = 2");
  await tap("Dead end?");
  await shows("#verdict", "This hand has no solution.");
});

test("a typed answer is judged, and the verdict goes when it is edited", async () => {
  await play("cards=1,2,3,4");
  await answer("2 × <b>3</b>");
  await shows("#verdict .sum", "2 × <b>3</b>");
  await shows("#verdict mark", "<");
  await answer("1+2+3+4");
  await shows("#verdict .wrong", "Not yet. Your answer comes to 10, not 24.");
  await answer("(1+2");
  await shows("#verdict .wrong", 'Not yet. Nothing closes "(".');
  await answer("2*3*4/1");
  await shows("#standing", "No solution is shorter. This hand has 3 others.");
  await answer("(1+3)(2+4)");
  await shows("#standing", "This hand has 3 other solutions. The simplest is 1 × 2 × 3 × 4.");
  await page.keyboard.type("+");
  assert.deepEqual(await texts("#verdict p, #next"), []);
  await play("cards=1,1,1,1");
  await answer("no solution");
  await shows("#verdict .win", "Correct! This hand has no solution.");
});

test("a streak counts each hand once, outlives a reload, and ends with a skip", async () => {
  await play("cards=4,6");
  for (let time = 0; time < 2; ++time) {
    await answer("4*6");
    await shows("#score", /Streak: 1$/);
    await page.reload();
  }
  await answer("4*6");
  await answer(nativeRows(...(await newHand("Next")))[0].simplest);
  await shows("#streak", "Streak: 2");
  await newHand("Next");
  await newHand();
  await shows("#streak", "Streak: 0");
});

test("the next hand keeps a target that the link gave, and a win stays in view", async () => {
  await play("cards=4,6&target=10");
  await answer("4+6");
  await shows("#verdict", /Correct!/);
  await tap("Dead end?");
  await settled();
  await shows("#verdict", /Correct!/);
  await newHand("Next");
  await shows("#goal", "Make 10");
});

test("no press of Hint gives the answer away", async () => {
  await play("cards=3,3,8,8");
  for (let press = 0; press < 4; ++press) {
    await tap("Hint");
    await eventually(async () => (await texts("#hints li")).length, Math.min(press + 1, 3));
  }
  await shows("#hints li", /^The last step is a division\.,Start with 8 ÷ 3 = 8\/3\.,Only the answer is left[^=]*$/);
  await button("Show the answer").click();
  await eventually(async () => (await texts("#hints li"))[2].includes("="), true);
  const shown = (await texts("#hints li"))[2];
  await page.reload();
  await settled();
  await answer(shown);
  await shows("#score", /Streak: 0$/);
});

test("no hand repeats until its grade is used up, across a reload too", async () => {
  const all = nativeRows("generate", "--count=1820", "--grade=hard", "--ops=+").map(({ cards }) => `${cards}`);
  await play("grade=hard&ops=+");
  const dealt = [`${await table()}`];
  await page.reload();
  await settled();
  while (dealt.length < all.length) dealt.push(`${await newHand()}`);
  assert.ok(all.length > 3);
  assert.deepEqual(dealt.toSorted(), all.toSorted());
  const again = `${await newHand()}`;
  assert.ok(all.includes(again) && again !== dealt.at(-1));
});

test("the hand of the day goes by the date alone", async () => {
  const year = nativeRows("generate", "--seed=2028", "--count=366", "--grade=medium", "--whole-steps");
  await page.clock.setFixedTime(new Date(2028, 1, 3, 23, 59));
  await play("game=krypto");
  assert.deepEqual(await newHand("Hand of the day"), year[33].cards.map(String));
  assert.equal(await address(), "view=play&day=2028-02-03");
  await play("day=2028-12-31");
  assert.deepEqual(await table(), year[365].cards.map(String));
  await play("day=2027-02-29");
  await shows("#play-fault", /is not a date/);
});

test("reload, Back and Forward keep the hand and the form together", async () => {
  await open("view=play");
  const easy = await table();
  assert.equal(await address(), `view=play&cards=${easy}&target=24`);
  await field("grade").selectOption("fiendish");
  await settled();
  const fiendish = await table();
  assert.equal(nativeRows("rate", ...fiendish)[0].grade, "fiendish");
  await page.reload();
  await eventually(table, fiendish);
  await back();
  await eventually(table, easy);
  assert.equal(await field("grade").inputValue(), "easy");
  await forward();
  await eventually(table, fiendish);
  assert.equal(await field("grade").inputValue(), "fiendish");
});

test("a look at another view leaves the moves as they were", async () => {
  await open("cards=3,3,8,8");
  await page.getByText("Play this hand").click();
  await tap("8", "÷", "3");
  await eventually(table, ["8/3", "3", "8"]);
  for (const name of ["Worksheet", "Play"]) await page.getByRole("link", { name, exact: true }).click();
  await eventually(table, ["8/3", "3", "8"]);
});

test("house rules without grades deal without one", async () => {
  await play("grade=hard");
  await page.getByText("House rules").click();
  await page.getByLabel("Factorials").check();
  await shows("#operations button", ["+", "−", "×", "÷", "!"]);
  assert.equal(await field("grade").count(), 0);
  assert.equal(nativeRows("--ops=+-*/!", "--first", ...(await table()))[0].count, 1);
  await play("grade=fiendish&ops=+");
  await shows("#play-fault", "There is no fiendish hand under these rules.");
});

test("a slow deal shows, and can be cancelled", async () => {
  await intercept((name) => name !== "generate");
  await load("view=play");
  await shows("#task-label", "Dealing…");
  await button("Cancel").click();
  await shows("#goal", "The deal was cancelled");
});

test("it plays where the browser stores nothing", async () => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open("view=play");
  await answer(nativeRows(...(await table()))[0].simplest);
  await shows("#streak", "Streak: 1");
});
