import assert from "node:assert/strict";
import { test } from "node:test";
import { address, back, button, field, forward, intercept } from "./chromium.js";
import { load, open, page, reason, settled, shows, texts, travel, useChromium, values } from "./chromium.js";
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
  const longest = "ops=+-*/^r!d&join&repeating&unary-minus&in-order&require=1,2&min-cards=3&max-cards=5";
  for (const [link, label, pages] of [
    ["game=classic&grade=hard&count=20", /Classic · Hard .* Sheet 7/, 2],
    ["game=countdown&count=20", /Countdown · Even mix .* Sheet 7/, 2],
    [`game=krypto&count=20&${longest}`, /Krypto · No grades .* House rules · Sheet 7/, 2],
    ["grade=easy&count=41", /Classic · Easy .* Sheet 7/, 5],
  ]) {
    await open(`view=worksheet&sheet=7&${link}`);
    for (const format of ["A4", "Letter"]) {
      const all = pagesOf(await page.pdf({ format }));
      assert.equal(all.length, pages, `${link} on ${format}`);
      for (const text of all) assert.match(text.replace(/\s+/g, " "), label);
      assert.match(all[0], /\b20\)/);
      for (const text of all) assert.match(text, /^\s*(Make|Answer key)/);
      assert.match(all.at(-1), /^\s*Answer key/);
    }
  }
});

test("house rules make a sheet without grades", async () => {
  await open("view=worksheet&grade=hard&count=5&ops=+-*/^&join");
  assert.deepEqual(await key(), keyOf(generate("--count=5", "--seed=1", "--ops=+-*/^", "--join")));
  assert.deepEqual(await reason("grade"), ["Not under these rules"]);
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
  await travel(-2);
  await eventually(key, first);
  assert.deepEqual([await field("sheet").inputValue(), await field("whole").isChecked()], ["3", true]);
  await forward();
  await eventually(() => field("whole").isChecked(), false);
  await back();
  await eventually(() => field("whole").isChecked(), true);
});

test("what writes the address just as Back is pressed does not undo it", async () => {
  await open("view=worksheet&grade=easy&count=4&sheet=3");
  await field("whole").uncheck();
  await settled();
  await page.evaluate(() => addEventListener("popstate", () => document.getElementById("go-on").onclick()));
  await back();
  await eventually(() => field("whole").isChecked(), true);
});

test("the cards, their number and the targets can be chosen, in the link or the form", async () => {
  const easy = (...words) => keyOf(generate("--count=16", "--seed=1", "--grade=easy", ...words));
  await open("view=worksheet&grade=easy&cards=1..9&target=10");
  assert.deepEqual(await key(), easy("--cards=1..9", "--targets=10"));
  await shows("#sheet > article h2", "Make 10");
  await page.getByLabel("Highest card").fill("12");
  await field("targets").fill("10..20");
  await page.getByLabel("Cards in a hand").fill("3");
  await eventually(key, easy("--cards=1..12", "--targets=10..20", "--size=3"));
  await eventually(address, "view=worksheet&game=classic&grade=easy&count=16&sheet=1&cards=1..12&size=3&target=10..20");
  await shows("#key .label", /Cards 1 to 12 · 3 cards each · Target 10 to 20/);
  for (const [link, ...words] of [
    ["deck=1..6x2,10&copies=any", "--deck=1..6x2,10", "--copies=any"],
    ["faces=10", "--faces=10"],
    ["game=countdown&large=2", "--game=countdown", "--large=2"],
  ]) {
    await open(`view=worksheet&grade=easy&${link}`);
    assert.deepEqual(await key(), easy(...words), link);
  }
});

test("an impossible choice is named under its field", async () => {
  for (const [link, name, message] of [
    ["game=countdown&require=11", "require", "Must use: the deck has no 11, which must be used."],
    ["cards=1..9&target=7000", "targets", "Target: no hand of the deck makes more than 6561."],
    ["cards=9..1", "range", "Cards: put the smaller number first."],
    ["target=2.5", "targets", 'Target: "2.5" is not a whole number.'],
    [`target=${[...Array(101).keys()]}`, "targets", "Target: a list has at most 100 items."],
    ["target=1,000", "targets", 'Target: "1,000" is ambiguous: write 1.5 or 1000 without a comma.'],
    ["target=10,30..20", "targets", "Target: put the smaller number first."],
    ["target=10,99999", "targets", "Target: no hand of the deck makes more than 28561."],
    ["cards=-3..3", "range", "Cards: the card -3 breaks the rules: each value must be a whole number, 0 or more."],
    [
      "size=2&require=1,2,3",
      "require",
      "Must use: a solution would have to use at least 3 of the cards, but can use only 2.",
    ],
    ["deck=1,2", "size", "Cards in a hand: the deck has fewer than 4 cards."],
    ["grade=fiendish&ops=+", "grade", "Grade: no hand is fiendish with these choices."],
  ]) {
    await open(`view=worksheet&${link}`);
    await shows(`.field:has([name=${name}]) .fault`, message);
    await shows("#go-on", []);
  }
});

test("a search that stops says what it found and why, and goes on with the same puzzles", async () => {
  // Two deals for each try, however many the page would allow.
  await intercept((name, options, request) => {
    request.patience &&= request.patience / 4000;
    return !window.isHeld;
  });
  const all = keyOf(generate("--count=16", "--seed=1", "--grade=hard"));
  await open("view=worksheet&grade=easy");
  await field("grade").selectOption("hard");
  await shows("#sheet-status", /^Found \d+ of 16 puzzles\. Hardly any hand /);
  await settled();
  let found = await key();
  await page.reload();
  await settled();
  assert.deepEqual(await key(), found);
  await page.evaluate(() => (window.isHeld = true));
  await button("Keep looking").click();
  await button("Cancel").click();
  await eventually(address, /&tries=1$/);
  assert.deepEqual(await key(), found);
  await page.evaluate(() => (window.isHeld = false));
  while (await button("Keep looking").isVisible()) {
    await button("Keep looking").click();
    await settled();
    const more = await key();
    assert.ok(found.every((each) => more.includes(each)));
    found = more;
  }
  assert.deepEqual(found, all);
  // Its link now names the whole sheet, as any link does that has no `tries`.
  assert.equal(await address(), "view=worksheet&game=classic&grade=hard&count=16&sheet=1");
  await open(await address());
  assert.deepEqual(await key(), all);
});

test("a sheet says what it has, and what its signs mean", async () => {
  await open("view=worksheet&count=15&ops=+");
  const grades = await texts(".questions small");
  const mix = [...new Set(grades)]
    .map((grade) => `${grades.filter((each) => each === grade).length} ${grade}`)
    .join(", ");
  await shows("#key .label", `Classic · ${mix} · 15 puzzles · Whole numbers only · House rules · Sheet 1`);
  await open("view=worksheet&count=1&ops=+^r&join");
  await shows("#key .note", /may be joined, as 1 and 2 make 12.* The signs: 2 \^ 3 = 8, √9 = 3\./);
  await shows("#key .note sup", "3");
});

test("a short sheet has more room to write", async () => {
  const heights = [];
  await page.emulateMedia({ media: "print" });
  for (const count of [20, 10, 4]) {
    await open(`view=worksheet&count=${count}`);
    heights.push((await page.locator(".questions li").first().boundingBox()).height);
  }
  assert.ok(heights[1] > 1.5 * heights[0] && heights[2] > heights[1]);
});

test("a box keeps only the puzzles that need the house rules", async () => {
  await open("view=worksheet&needs-rules");
  await page.getByText("House rules").click();
  assert.deepEqual(await reason("needs-rules"), ["No house rule allows more than the game"]);
  await page.getByLabel("Powers").check();
  await eventually(key, keyOf(generate("--count=16", "--seed=1", "--ops=+-*/^", "--needs-rules")));
  assert.ok((await key()).every((each) => each.includes("^")));
  await open("view=worksheet&game=krypto&any-cards&count=3");
  const lone = /^\d+ = /;
  await field("count").fill("20");
  await eventually(async () => (await key()).some((each) => lone.test(each)), true);
  await open("view=worksheet&target=1..13&any-cards&needs-rules&grade=mixed");
  assert.deepEqual([(await key()).length, (await key()).filter((each) => lone.test(each))], [16, []]);
});

test("a list of targets has as many of each, in an even mix of grades, with other hands for each", async () => {
  await open("view=worksheet&count=10");
  await field("targets").fill("10, 12");
  await shows("#key .label", /Even mix · 10 puzzles · Target 10, 12 ·/);
  const [questions, answers] = [await texts(".questions li"), await key()];
  for (const target of [10, 12]) assert.equal(answers.filter((each) => each.endsWith(`= ${target}`)).length, 5);
  const hands = questions.map((each) => each.match(/^[\d ]+/)[0]);
  assert.equal(new Set(hands).size, 10);
  for (const [i, sum] of answers.entries())
    assert.equal(
      nativeRows("check", hands[i], `--target=${sum.split("= ")[1]}`, `--answer=${sum}`)[0].verdict,
      "correct",
    );
  await open("view=worksheet&count=10&target=10,12");
  assert.deepEqual(await key(), answers);
  await open("view=worksheet&count=100&grade=mixed&size=2&cards=1..4&target=1..8,4..9");
  assert.equal(new Set(await texts(".questions li")).size, (await key()).length);
});

test("a mix of sizes is even, and is named, as is what the court cards are worth", async () => {
  for (const size of ["3-4", "3..4"]) {
    await open(`view=worksheet&size=${size}&grade=mixed&faces=10`);
    await shows("#key .label", /· 3 to 4 cards each ·/);
    assert.equal((await texts(".questions .card")).length, 8 * 3 + 8 * 4);
    await shows("#sheet .note", /J, Q and K are 10\..*J, Q and K are 10\./);
  }
});

test("a sheet offers no point or minus that whole numbers leave no use for", async () => {
  for (const [name, words] of [
    ["decimals", /decimal point/],
    ["unary-minus", /negated/],
  ]) {
    await open(`view=worksheet&count=2&${name}`);
    await page.getByText("House rules").first().click();
    assert.doesNotMatch((await texts("#key .note"))[0], words);
    await shows(`.field:has([name=${name}]) .why`, /^No use /);
    await field(name).uncheck();
    await field(name).check();
    await shows("#key .note", new RegExp(`${words.source}.*may give a fraction`));
    assert.doesNotMatch((await texts("#key .label"))[0], /Whole/);
  }
});

test("a grey hint is what the empty field stands for", async () => {
  const hints = () =>
    page.locator("[name=range], [name=targets]").evaluateAll((all) => all.map((each) => each.placeholder));
  await open("view=worksheet&count=1");
  assert.deepEqual(await hints(), ["1", "13", "24"]);
  await field("targets").fill("30");
  await shows("#sheet > article h2", "Make 30");
  await open("view=worksheet&count=1&game=countdown");
  assert.deepEqual(await hints(), ["", "", "101 to 999"]);
  await shows(".field:has([name=range]) .why", "The game's deck");
  await page.getByLabel("Highest card").fill("100");
  await shows(".field:has([name=range]) .why", "Replaces its deck");
  await eventually(hints, ["1", "100", "101 to 999"]);
});

test("New puzzles goes on to the next sheet", async () => {
  await open("view=worksheet&grade=hard&count=4&sheet=7");
  await shows(".field:has([name=sheet]) .why", "Each is a new set");
  await button("New puzzles").click();
  await eventually(key, keyOf(generate("--count=4", "--seed=8", "--grade=hard")));
});

test("on paper that is too short, each page still has its heading", async () => {
  await open("view=worksheet&count=40&size=7&grade=mixed");
  const all = pagesOf(await page.pdf({ format: "A5" }));
  assert.ok(all.length > 6);
  for (const text of all) assert.match(text, /^\s*(Make|Answer key)[^]*Sheet\s+1/);
});

test("printing during a search says that there is no sheet yet", async () => {
  await intercept((name) => name !== "generate");
  await load("view=worksheet");
  await shows("#task-label", "Making the sheet…");
  assert.match(pagesOf(await page.pdf())[0], /no sheet to print yet/);
});
