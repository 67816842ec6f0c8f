import assert from "node:assert/strict";
import { test } from "node:test";
import { address, answer, back, button, field, forward, intercept } from "./chromium.js";
import { hints, load, newHand, open, page, play, reason, reload, settled } from "./chromium.js";
import { shows, table, tap, texts, useChromium, values } from "./chromium.js";
import { eventually, nativeRows } from "./support.js";

await useChromium();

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
    ["cards=4,9,2&ops=+*r", ["4", "×", "√", "9", "×", "2"], "√9 × 2 × 4 = 24"],
    ["cards=1,3,36&ops=+*r", ["1", "+", "3", "√", "36", "×", "4"], "(1 + 3) × √36 = 24"],
    ["cards=6,2&ops=/d", ["6", "!!", "÷", "2"], "6!! ÷ 2 = 24"],
    ["cards=2,1&ops=^&unary-minus&target=1/2", ["2", "^", "±", "1"], "2 ^ (−1) = 1/2"],
    ["cards=12,5&decimals", ["12", "÷", "point", "5"], "12 ÷ .5 = 24"],
    ["cards=8,3&repeating", ["3", "repeat", "8", "÷", ".3̅"], "8 ÷ .3̅ = 24"],
    ["cards=4,1,6&repeating&join", ["point", "1", "join", "repeat", "6", "4", "÷", ".16̅"], "4 ÷ .16̅ = 24"],
    ["cards=20,7,3&max-parens=0", ["7", "−", "3", "20", "+", "4"], "7 + 20 − 3 = 24"],
    ["cards=J,Q,4&faces=10", ["4", "+", "10", "+", "10"], "4 + 10 + 10 = 24"],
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
    ["cards=3,0", ["3", "÷", "0"], /^That is not allowed: 3 ÷ 0 divides by zero/, 2],
    ["cards=3,8&game=krypto", ["3", "−", "8"], /: 3 − 8 comes to .* 0 or more/, 2],
    ["cards=5,4&ops=+r", ["5", "√"], /: √5 has no exact value/, 2],
    ["cards=1,2,4&join", ["1", "+", "2", "3", "join", "4"], /not results/, 2],
    ["cards=2,1,8&max-parens=0", ["2", "+", "1", "×", "8"], /^You made 24, but .* 1 pair of parentheses/, 1],
    ["cards=2,1,8&decimals", ["2", "+", "1", "point", "3"], /not results/, 2],
    ["cards=3,1,8&in-order", ["3", "×", "8"], /only neighbours/, 3],
    ["cards=3,1,8&in-order", ["1", "×", "3"], /stay in order/, 3],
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
  await shows("#verdict", "This hand has no solution. Type “no solution” to win it.");
});

test("a typed answer is judged, and the verdict goes when it is edited", async () => {
  await play("cards=1,2,3,4");
  await answer("2 × <b>3</b>");
  await shows("#verdict .sum", "2 × <b>3</b>");
  await shows("#verdict mark", "<");
  await answer("1+2+3+4");
  await shows("#verdict .wrong", "Not yet. Your answer comes to 10, not 24.");
  await answer("help");
  await shows("#verdict .wrong", /^That cannot be read .* Type a sum with your cards, like 1 \+ 2\.$/);
  await answer("(1+2");
  await shows("#verdict .wrong", 'That cannot be read (nothing closes "("). Type a sum with your cards, like 1 + 2.');
  await answer("2*3*4/1");
  await shows("#standing", "No solution is shorter. This hand has 3 others.");
  await answer("(1+3)(2+4)");
  await shows("#standing", "This hand has 3 other solutions. The simplest is 1 × 2 × 3 × 4.");
  await page.keyboard.type("+");
  assert.deepEqual(await texts("#verdict p"), []);
  await play("cards=1,1,1,1");
  await answer("no solution");
  await shows("#verdict .win", "Correct! This hand has no solution.");
});

test("a typed answer may use the table as it stands, or the cards", async () => {
  await play("cards=1,3,4,8");
  await tap("1", "+", "3");
  await eventually(table, ["4", "4", "8"]);
  for (const [typed, verdict] of [
    ["4*4-8", "Not yet. Your answer comes to 8, not 24."],
    ["4*4+4+8", "Not yet. With 4 4 8 left, your answer uses 4 three times; the hand has two."],
    ["4*4+9", "Not yet. With 4 4 8 left, your answer uses 9, which is not in the hand."],
    ["=4*4+8", "Correct! (1 + 3) × 4 + 8 = 24"],
    ["8/(4/3-1)", "Correct! 8 ÷ (4 ÷ 3 − 1) = 24"],
  ]) {
    await answer(typed);
    await shows("#verdict p:first-child", verdict);
  }
  await play("cards=1,1,4&join");
  await tap("1", "+");
  await page.locator("#dealt button").nth(1).click();
  await eventually(table, ["2", "4"]);
  await answer("24");
  await shows("#verdict .wrong", "That makes 24, but only cards can be joined, and not results.");
});

test("a second tap lets go of a card, and a message goes with the next tap", async () => {
  await play("cards=3,8,1");
  await tap("3", "3", "+");
  await shows("#verdict", "Tap a card first.");
  await tap("8");
  await shows("#verdict p", []);
  await shows("#dealt [aria-pressed=true]", "8");
});

test("hints start from the table, and at a dead end say so first", async () => {
  await play("cards=1,2,3,4");
  await tap("1", "×", "2", "×", "3");
  await eventually(table, ["6", "4"]);
  assert.deepEqual(await hints(1), ["One step is left: a multiplication."]);
  await tap("+", "4");
  await shows("#hints li", []);
  assert.deepEqual(await hints(2), [
    "Your last move was a dead end. Undo it.",
    "From there: one step is left: a multiplication.",
  ]);
  await tap("Undo");
  await shows("#hints li", "One step is left: a multiplication.");
});

test("hints take the route that a player finds easiest, and not the shortest to write", async () => {
  assert.match(nativeRows("hint", "2 3 12 12", "--level=3")[0].hints[2], /12 × 12 = 144/);
  await play("cards=2,3,12,12");
  assert.match((await hints(2))[1], /^Start with .* = \d\d?\.$/);
});

test("under a limit on brackets, a hint never leads to too many", async () => {
  await play("cards=1,2,3,4&max-parens=0");
  await tap("1", "+", "2", "+");
  await page.locator("#dealt button").nth(2).click();
  await eventually(table, ["6", "4"]);
  assert.deepEqual(await hints(1), ["This is a dead end. Undo 2 moves."]);

  await play("cards=2,3,6,7,11,13&target=101&max-parens=0");
  for (let left = 6; left > 2; --left) {
    const [, ...taps] = (await hints(2))[1].match(/^Start with (\d+) (.) (\d+) =/);
    await tap(...taps);
    await eventually(async () => (await table()).length, left - 1);
  }
  assert.match((await hints(1))[0], /^One step is left/);
});

test("the next hand keeps a target that Solve gave, as the form says, and a win stays in view", async () => {
  await open("cards=4,6&target=10");
  await page.getByText("Play this hand").click();
  await shows("#goal", "Make 10");
  await answer("4+6");
  await shows("#verdict", /Correct!/);
  await tap("Dead end?");
  await settled();
  await shows("#verdict", /Correct!/);
  await newHand("Next");
  await shows("#goal", "Make 10");
  assert.equal(await field("targets").inputValue(), "10");
  await field("targets").clear();
  await button("New hand").click();
  await button("Give up").click();
  await shows("#goal", "Make 24");
  await field("targets").fill("11, 13");
  await shows("#goal", /^Make 1[13]$/);
});

test("choices are kept on the way through Solve", async () => {
  await play("cards=4,6&grade=hard&size=5&deck=1..9");
  await answer("4*6");
  await page.getByText("See the solutions").click();
  await field("parens").check();
  await page.getByLabel("Card 1").fill("3");
  await page.getByLabel("Card 2").fill("8");
  await page.getByText("Play this hand").click();
  await eventually(table, ["3", "8"]);
  assert.deepEqual(await values("#play-grade, [name=range], [name=size]"), ["hard", "1", "9", "5"]);
  await answer("3*8");
  await page.getByText("See the solutions").click();
  await eventually(address, "cards=3,8&target=24&parens=full");
});

test("no easy game of Countdown is one step, unless nothing else can be", async () => {
  await play("game=countdown&large=1&targets=101..110");
  for (let deals = 0; deals < 6; ++deals) {
    const [cards, [goal]] = [await newHand(), await texts("#goal")];
    assert.equal(nativeRows(...cards, "--game=countdown", "--max-cards=2", `--target=${goal.slice(5)}`)[0].count, 0);
  }
  await play("game=countdown&max-cards=2");
  assert.equal((await table()).length, 6);
});

test("no press of Hint gives the answer away", async () => {
  await play("cards=3,3,8,8");
  await hints(3);
  await tap("Hint");
  await settled();
  await shows("#hints li", /^The last step is a division\.,Start with 8 ÷ 3 = 8\/3\.,Only the answer is left[^=]*$/);
  await button("Show the answer").click();
  await shows("#hints li:last-child", "8 ÷ 3 = 8/3, 3 − 8/3 = 1/3, 8 ÷ (1/3) = 24.");
  await tap("8", "÷", "3");
  await shows("#hints li", "8 ÷ 3 = 8/3, 3 − 8/3 = 1/3, 8 ÷ (1/3) = 24.");
  await answer("8/(3-8/3)");
  await shows("#score", "Streak: 0");
});

test("the range of the cards, their number and the targets say what is dealt", async () => {
  await play("deck=1..3&size=5&targets=10..12");
  assert.deepEqual(await values("[name=range], [name=deck]"), ["1", "3", ""]);
  for (let deals = 0; deals < 3; ++deals)
    assert.match(`${await newHand()} ${await texts("#goal")}`, /^([1-3],){4}[1-3] Make 1[0-2]$/);
  await play("deck=1x3,12&targets=13");
  assert.deepEqual(await table(), ["1", "1", "1", "12"]);
  await play("game=countdown");
  await field("large").selectOption("3");
  await settled();
  assert.equal((await table()).filter((card) => card > 10).length, 3);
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
  await tap(`${year[33].cards[0]}`, "+", `${year[33].cards[3]}`);
  await eventually(async () => (await table()).length, 3);
  await field("grade").selectOption("hard");
  await shows("#peek", "That begins with the next hand.");
  await reload();
  assert.deepEqual([await values("#game, #play-grade"), (await table()).length], [["krypto", "hard"], 3]);
  assert.equal((await newHand()).length, 5); // Krypto was only put aside.
  assert.match(await address(), /game=krypto&grade=hard/);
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
  await page.getByLabel("! Factorials", { exact: true }).check();
  await shows("#operations button", ["+", "−", "×", "÷", "!"]);
  assert.deepEqual(await reason("grade"), ["Not under these rules"]);
  assert.equal(nativeRows("--ops=+-*/!", "--first", ...(await table()))[0].count, 1);
  await play("grade=fiendish&ops=+");
  await shows("#play-fault", "Grade: no hand is fiendish with these choices.");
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
    ["localStorage", "sessionStorage"].forEach((store) =>
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
    ),
  );
  await open("view=play");
  await answer(nativeRows(...(await table()))[0].simplest);
  await shows("#streak", "Streak: 1");
});
