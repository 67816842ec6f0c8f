// What a round remembers, the streak, and Countdown's clock and points.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, back, button, field, forward, hints, newHand, page, play } from "./chromium.js";
import { reload, settled, shows, table, tap, texts, travel, useChromium, values } from "./chromium.js";
import { eventually, nativeRows } from "./support.js";

await useChromium();
const view = (name) => page.getByRole("link", { name, exact: true }).click();
const countdown = "game=countdown&cards=100,9,3,2&target=905";

/** Wins one hand, and deals the next. */
async function withStreak() {
  await play("cards=4,6");
  await answer("4*6");
  await shows("#streak", "Streak: 1");
  return newHand("Next");
}

test("moves, hints, typed text, the time and a win outlive reload, Back and Forward", async () => {
  await page.clock.setFixedTime(0);
  await play("cards=3,3,8,8");
  await tap("8", "÷", "3");
  await eventually(table, ["8/3", "3", "8"]);
  await tap("3", "−");
  await hints(1);
  await page.getByLabel("Your answer").fill("8/(3-");
  const all = async () => [
    await texts("#dealt button, #working li, #hints li, [aria-pressed=true]"),
    await values("#answer"),
  ];
  const before = await all();
  await reload();
  assert.deepEqual(await all(), before);
  await view("Solve");
  await back();
  await eventually(all, before);
  await page.clock.setFixedTime(75_000);
  await tap("8/3", "8", "÷", "1/3");
  await shows("#standing", "That is the only solution.");
  await page.clock.setFixedTime(99_000);
  await reload();
  await shows("#score", "Time: 1:15 · Streak: 1");
  const next = await newHand("Next");
  await page.locator("#dealt button").first().click();
  await back();
  await shows("#verdict", /^Correct!.*only solution/);
  await forward();
  await shows("#dealt [aria-pressed=true]", next[0]);
});

test("a reload on another view keeps the hand, the game and the grade", async () => {
  await play("game=krypto&grade=hard");
  const dealt = await table();
  await view("Worksheet");
  await reload();
  await view("Play");
  await eventually(table, dealt);
  assert.deepEqual(await values("#game, #play-grade"), ["krypto", "hard"]);
});

test("a streak counts each hand once, and outlives a reload", async () => {
  await play("cards=4,6");
  for (let time = 0; time < 2; ++time) {
    await answer("6*4");
    await shows("#score", /Streak: 1$/);
    await reload();
  }
  await answer(nativeRows(...(await newHand("Next")))[0].simplest);
  await shows("#streak", "Streak: 2");
});

test("every way to give up a hand asks first, and then ends the streak", async () => {
  const dealt = await withStreak();
  await page.getByText("House rules").click();
  await hints(3);
  for (const act of [
    () => button("New hand").click(),
    () => button("Hand of the day").click(),
    () => button("Show the answer").click(),
    () => field("game").selectOption("krypto"),
    () => page.getByLabel("Powers").click(),
  ]) {
    await act();
    await shows("#stake-text", /^(Giving up this hand|Seeing the answer) ends your streak of 1\.$/);
    await button("Keep playing").click();
    await eventually(() => values("#game, [name=ops]:checked"), ["classic", "+", "-", "*", "/"]);
    assert.deepEqual([await table(), await texts("#streak")], [dealt, ["Streak: 1"]]);
  }
  await button("New hand").click();
  await button("Give up").click();
  await shows("#streak", "Streak: 0");
  await eventually(async () => `${await table()}` !== `${dealt}`, true);
});

test("neither the grade nor Back is a free way out of a hand", async () => {
  const dealt = await withStreak();
  await field("grade").selectOption("fiendish");
  await settled();
  await shows("#peek", "That begins with the next hand.");
  assert.deepEqual(await table(), dealt);
  await travel(-2);
  await shows("#verdict", /^Correct!/);
  await field("grade").selectOption("hard");
  await settled();
  await button("Next").click();
  await shows("#stake-text", "Giving up the hand that you left ends your streak of 1.");
  await button("Keep playing").click();
  await eventually(table, dealt);
  // Nor are keys that come before the solver has answered.
  await page.getByLabel("Highest card").evaluate((each) => {
    for (each.value of ["1", "10"]) each.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await settled();
  assert.deepEqual(await table(), dealt);
});

test("a deal that cannot be is told before a streak is given up for it", async () => {
  const dealt = await withStreak();
  await page.locator("[name=targets]").fill("99999");
  await shows("#play-fault", /^Target: no hand of the deck makes more than/);
  assert.deepEqual(await table(), dealt);
});

test("no clock runs until it is started", async () => {
  await page.clock.setFixedTime(0);
  await play("game=countdown&cards=100,5&target=105");
  await answer("100+5");
  await shows("#streak", "Streak: 1");
  await field("clock").check();
  await button("Start the clock").waitFor();
  await page.clock.setFixedTime(60_000);
  await reload();
  assert.deepEqual([await texts("#clock, #streak"), await table()], [["0:30", "Streak: 1"], []]);
});

test("after a win, neither a double tap, the answer nor a change of choices costs the streak", async () => {
  await play("cards=3,8,1");
  await answer("3*8*1");
  await shows("#streak", "Streak: 1");
  await page.keyboard.type("+");
  await hints(3);
  await button("Show the answer").click();
  await shows("#hints li:last-child", /= 24/);
  for (const grade of ["medium", "hard"]) {
    await field("grade").selectOption(grade);
    await settled();
    assert.equal(nativeRows("rate", ...(await table()))[0].grade, grade);
  }
  await answer(nativeRows(...(await table()))[0].simplest);
  await shows("#streak", "Streak: 2");
  await button("New hand").dblclick();
  await settled();
  await shows("#streak", "Streak: 2");
});

test("Countdown gives points for coming close, tapped or typed", async () => {
  await play(countdown);
  await tap("100", "×", "9");
  await shows("#points", "Your closest is 9 × 100 = 900, 5 away. Take 7 points");
  await answer("900+3");
  await shows("#points", /= 903, 2 away/);
  await answer("900+3+3"); // There is one 3.
  await shows("#verdict", /twice/);
  await button("Take 7 points").click();
  await shows("#points", "Your closest is 9 × 100 + 3 = 903, 2 away. You score 7 points.");
  await play("game=countdown&cards=100,9&target=109");
  await tap("100");
  await shows("#points", /9 away. Take 5 points$/);
  await tap("+", "9");
  await shows("#points", "You score 10 points.");
  await shows("#total", "You have 17 points from 2 rounds.");
  await button("Reset the points").click();
  await reload();
  await shows("#total", []);
});

test("a change of rules asks before it drops moves, and Escape keeps them", async () => {
  await play("cards=3,3,8,8");
  await tap("8", "÷", "3");
  await field("game").selectOption("krypto");
  await shows("#stake-text", /your moves on this one are lost/);
  await page.keyboard.press("Escape");
  await eventually(() => values("#game"), ["classic"]);
  assert.deepEqual(await table(), ["8/3", "3", "8"]);
});

test("the clock runs through a reload, and ends the round with the closest so far", async () => {
  await page.clock.setFixedTime(0);
  await withStreak();
  await play(`${countdown}&clock`);
  await tap("Start the clock");
  await tap("100", "×", "9");
  await shows("#points", /Take/);
  await page.clock.setFixedTime(20_000);
  await reload();
  await shows("#clock", "0:10");
  await button("Take 7 points").click();
  await shows("#stake-text", "Taking 7 points ends your streak of 1.");
  await page.clock.setFixedTime(30_000);
  await shows("#points", /^Time is up\..* You score 7 points\.$/);
  await answer("900+3+2");
  await shows("#score", "Streak: 0");
  await shows("#verdict strong", "Right, but too late.");
  await shows("#total", "You have 7 points from 1 round.");
});
