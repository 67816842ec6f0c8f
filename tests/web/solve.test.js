import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { address, back, button, field, forward, intercept, load } from "./chromium.js";
import { open, page, reason, settled, shows, texts, useChromium, values } from "./chromium.js";
import { eventually, native, nativeRows } from "./support.js";

await useChromium();
const cards = () => values("#cards input");
const listed = async () => (await texts("#solutions td:last-child")).map((row) => row.split(" = ")[0]);

async function download() {
  const [file] = await Promise.all([page.waitForEvent("download"), button("Download all as CSV").click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("a link shows its solution, steps and chart", async () => {
  await open("cards=3,3,8,8&target=24");
  await shows("#simplest", "8 ÷ (3 − 8 ÷ 3) = 24");
  await shows("#steps li", ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]);
  await eventually(() => page.locator("#chart .reached").count(), nativeRows("targets", "3 3 8 8")[0].count);
  await page.getByRole("switch").check();
  await shows("#simplest", "8 ÷ (3 − (8 ÷ 3)) = 24");
  await shows("#chart-pick", "8 ÷ (3 − (8 ÷ 3)) = 24");
  await page.getByRole("radio", { name: "22, reached", exact: true }).check();
  await shows("#simplest", "((3 + 3) + 8) + 8 = 22");
  assert.equal(await address(), "cards=3,3,8,8&target=22&parens=full");
});

test("results appear as you type, by keyboard alone", async () => {
  await open("");
  await button("Add a card").focus();
  for (const key of ["Tab", "1", "Tab", "1", "Tab", "A", "Tab", "1"]) await page.keyboard.press(key);
  await shows("#outcome", "No solution: 1 1 1 1 cannot make 24.");
  await shows("#best-title", "The closest value is 4");
  await button("Add a card").press("Enter");
  await page.keyboard.press("6");
  await shows("#simplest", "(1 + 1 + 1 + 1) × 6 = 24");
});

test("the same results as the command line, under any rules", async () => {
  for (const [hand, options] of [
    ["1,2,3,4", { target: 10, distinct: "algebraic" }],
    ["0,-3,3/4,0.5", { target: -4 }],
    ["4294967296,4294967296,4,6", {}],
    [`${"9".repeat(40)},${"9".repeat(40)},2,3,4`, { distinct: "essential" }],
    ["2,3,5,7,11,13", { distinct: "algebraic" }],
    ["25,50,75,100,3,6", { target: 952, game: "countdown", distinct: "essential" }],
    ["1,3,7,12,20", { target: 17, game: "krypto" }],
    ["4,4,4,4", { target: 54, ops: "+-*/^r!", join: true }],
    ["1,2,3,4,5,6,7,8,9", { target: 100, ops: "+-", join: true, "in-order": true }],
    ["4,4,4", { target: 5, ops: "+-*/d", repeating: true, "unary-minus": true }],
    ["1,2,5", { target: 6, decimals: true, join: true }],
    ["3,4,7,8", { target: 10, ops: "-*/", "max-parens": 1 }],
    ["J,Q,4", { faces: 10 }],
    ["2,3,4,6,8", { "any-cards": true, require: "3,8", "min-cards": 3, "max-cards": 4, steps: "whole" }],
  ]) {
    const pairs = Object.entries(options).map(([key, value]) => (value === true ? key : `${key}=${value}`));
    await open([`cards=${hand}`, ...pairs].join("&"));
    const [expected] = nativeRows(...pairs.map((pair) => `--${pair}`), ...hand.split(","));
    await shows("#outcome", new RegExp(`^${expected.count} distinct`));
    assert.deepEqual(await listed(), expected.solutions.slice(0, 50));
  }
});

test("house rules are folded away, and go into the address", async () => {
  await open("cards=1,5,11,13&distinct=essential");
  assert.ok(await page.getByLabel("Powers").isHidden());
  await page.getByText("House rules").click();
  await page.getByLabel("Powers").check();
  await shows("#simplest", "1 ^ 5 × 11 + 13 = 24");
  assert.deepEqual(await reason("distinct"), ["Not under these rules"]);
  assert.equal(await field("distinct").inputValue(), "reordering");
  await page.getByLabel("Must use").fill("11");
  assert.ok(await page.getByLabel("Cards may be left out").isChecked());
  await page.reload();
  await shows("#simplest", "11 + 13 = 24");
  await shows("#house-state", "in use");
  await page.getByText("House rules").click();
  await page.getByLabel("Must use").clear();
  assert.ok(!(await page.getByLabel("Cards may be left out").isChecked()));
  assert.equal(await address(), "cards=1,5,11,13&target=24&distinct=essential&ops=%2B-%2A%2F%5E");
});

test("terms are explained where they appear", async () => {
  await open("cards=2,2,4,5");
  await shows("#outcome-note", /order or grouping count as one/);
  await shows("#boxed", "[4] is the card 4, not the 4 that an earlier step made.");
  for (const [hand, closest] of [
    ["143/6", "143/6 (23.83…)"],
    ["-1/4", "−1/4 (−0.25)"],
    ["719999/30000", "719999/30000 (23.99996…)"],
  ]) {
    await open(`cards=${hand}`);
    await shows("#best-title", `The closest value is ${closest}`);
  }
});

test("Countdown's chart spans its own targets", async () => {
  await open("cards=25,50,75,3&target=800&game=countdown");
  const [{ count }] = nativeRows("targets", "25 50 75 3", "--game=countdown");
  await shows("#chart-title", `This hand reaches ${count} of the targets 101 to 999`);
  const [box, picked] = await Promise.all(
    ["#chart-cells", "#chart :checked"].map((s) => page.locator(s).boundingBox()),
  );
  assert.ok(box.y <= picked.y && picked.y < box.y + box.height);
});

test("more rows on request, and all of them in the download", async () => {
  await open("cards=1,2,3,4,5,6");
  await button("Show more").click();
  await eventually(listed, nativeRows("1 2 3 4 5 6", "--limit=250")[0].solutions);
  for (const [hand, target] of [
    ["1,2,3,4,5,6", "24"],
    ["3,4", "3/4"],
  ]) {
    await open(`cards=${hand}&target=${target}`);
    assert.deepEqual(await download(), {
      name: "solutions.csv",
      text: native(hand, `--target=${target}`, "--format=csv"),
    });
    await shows("#download-note", /is complete/);
  }
});

test("a download that is not whole says so", async () => {
  await intercept((name, options) => void (name === "csv" && (options.memory = 1)));
  await open("cards=1,2,3,4,5,6,7");
  const { name, text } = await download();
  const rows = text.trim().split("\n").slice(1);
  assert.equal(name, "solutions-incomplete.csv");
  assert.ok(rows.every((row) => row.includes(",false,")));
  await shows("#download-note", /^The file is incomplete/);
});

test("a download that does not fit has the simplest of an exact count", async () => {
  await intercept((name, options) => void (name === "csv" && (options.memory = 6)));
  await open("cards=1,2,3,4,5,6,7");
  const rows = (await download()).text.trim().split("\n");
  const all = native("1 2 3 4 5 6 7", `--limit=${rows.length - 1}`, "--format=csv");
  assert.ok(rows.length > 1000);
  assert.deepEqual(rows, all.replaceAll(",true,", ",false,").trim().split("\n"));
  await shows("#download-note", /simplest of 64,329 solutions/);
});

test("one solution comes before the count, and Cancel keeps it", async () => {
  await intercept((name, options) => {
    if (name === "solve" && options.timeout) options.timeout = 0;
    return name !== "solve" || "timeout" in options || "first" in options;
  });
  await load("cards=2,3,5,7,11,13,17,19,23");
  await shows("#outcome", "At least 1 solution");
  await shows("#task-label", "Counting the solutions…");
  assert.ok(await page.locator("#download").isDisabled());
  await button("Cancel").click();
  await shows("#outcome-note", /cancelled/);
  await page.evaluate(() => {
    const box = document.querySelector("[name=parens]");
    box.checked = true;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
  assert.ok(await page.locator("#task").evaluate((bar) => bar.hidden)); // Full parentheses begins no search.
  await shows("#simplest", /^\(/);
  const [solution] = await texts("#simplest");
  assert.equal(nativeRows("check", "2 3 5 7 11 13 17 19 23", `--answer=${solution}`)[0].verdict, "correct");
  await button("Solve").click();
  await shows("#task-label", "Counting the solutions…");
});

test("running out of memory is never called no solution", async () => {
  await intercept((name, options) => {
    if (name === "solve" && !options.first) Object.assign(options, { memory: 1, timeout: 0 });
  });
  await open("cards=2,3,5,7,11,13,17,19,23");
  await shows("#outcome", /^At least/);
  await shows("#outcome-note", /ran out of memory/);
  await shows("#simplest", / = 24$/);
});

test("a search gives way to the next", async () => {
  await load("cards=2,3,5,7,11,13,17,19,23,29");
  await shows("#simplest", / = 24$/);
  for (let size = 10; size > 4; --size) await button("Remove the last card").click();
  await shows("#simplest", `${nativeRows("2 3 5 7")[0].simplest} = 24`);
});

test("reload, Back and Forward go from puzzle to puzzle, not from key to key", async () => {
  await open("cards=3,3,8,8");
  await page.getByLabel("Card 1").focus();
  for (const key of ["Backspace", "1", "2", "Tab", "2"]) await page.keyboard.press(key);
  await field("game").selectOption("krypto");
  await page.reload();
  await eventually(cards, ["12", "2", "8", "8"]);
  await back();
  await eventually(() => field("game").inputValue(), "classic");
  await back();
  await eventually(cards, ["3", "3", "8", "8"]);
  await shows("#simplest", "8 ÷ (3 − 8 ÷ 3) = 24");
  await forward();
  await shows("#simplest", `${nativeRows("12 2 8 8")[0].simplest} = 24`);
});

test("Back goes through whole hands, however slowly they were typed", async () => {
  await page.clock.install();
  await open("cards=3,3,8,8");
  for (const hand of ["1234", "5678"]) {
    await page.getByLabel("Card 1").focus();
    for (const card of hand) {
      await page.keyboard.press(card);
      await page.clock.fastForward(5000);
      await page.keyboard.press("Tab");
    }
  }
  for (const hand of ["1234", "3388"]) {
    await back();
    assert.deepEqual(await cards(), [...hand]);
  }
});

test("a whole hand can be typed into the first card", async () => {
  for (const [typed, link] of [
    ["3 3 8 8", "3,3,8,8&target=24"],
    ["12,1,13,K,10", "12,1,13,K,10&target=24"],
    ["[1, -2, 3/4] -> 17", "1,-2,3%2F4&target=17"],
    ["4 6\n", "4,6&target=24"],
  ]) {
    await open("");
    await page.getByLabel("Card 1").focus();
    await page.keyboard.type(typed);
    assert.equal((await address()).replace("target=%20", "target="), `cards=${link}`);
    await back();
    assert.deepEqual(await cards(), ["4", "7", "8", "8"]);
  }
});

test("a conflict with Must use stands under it, whichever field brought it about", async () => {
  await open("cards=3,8,5&require=5");
  await page.getByLabel("Card 3").fill("6");
  await shows(".field:has([name=require]) .fault", /^Must use: .* lacks: 5/);
  await field("game").selectOption("krypto");
  await shows(".field:has([name=require]) .fault", /^Must use: /);
});

test("no bar covers the control that has the focus", async () => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open("cards=3,3,8,8");
  await shows("#chart-title", /reaches/);
  await page.getByText("House rules").press("Enter");
  const isCovered = () =>
    page.evaluate(() => {
      const { left, width, bottom } = document.activeElement.getBoundingClientRect();
      return !document.activeElement.contains(document.elementFromPoint(left + width / 2, bottom - 3));
    });
  for (const key of [...Array(24).fill("Tab"), ...Array(7).fill("ArrowDown")]) {
    await page.keyboard.press(key);
    assert.ok(!(await isCovered()), await page.evaluate(() => document.activeElement.outerHTML));
  }
  assert.deepEqual(await values("#chart :focus"), ["94"]);
});

test("a bar does not stand at 99%", async () => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "csv") window.tell = (data) => this.onmessage({ data });
      else post.call(this, message);
    };
  });
  await open("cards=3,8");
  await button("Download all as CSV").click();
  const shown = (done) =>
    page.evaluate((share) => (window.tell(share), document.querySelector("#download-task progress").position), done);
  assert.deepEqual([await shown(0.5), await shown(0.99)], [0.5, -1]);
});

test("a download that cannot hold every solution says so before it is asked for", async () => {
  await open("cards=1,2,3,4,5,6,7,8,9");
  await shows("#download-limit", /^A file holds at most [\d,]+ solutions, which is \d% of them/);
  await shows("#download", "Download the simplest as CSV");
});

test("a refused card is the same after a reload", async () => {
  await open("cards=3,8");
  for (const typed of ["0,5", "1 1/2", "%2C&+#"]) {
    await page.getByLabel("Card 1").fill(typed);
    await page.reload();
    await shows("#solve-fault", /^Card 1: /);
    assert.deepEqual(await cards(), [typed, "8"]);
  }
});

test("the field at fault is marked, and markup in a link stays text", async () => {
  const markup = "<img/src=x/onerror=alert(1)>";
  for (const [link, message, marked] of [
    [`cards=3,${encodeURIComponent(markup)}&game=__proto__`, /^Card 2: "<img/, [markup]],
    [`cards=3,8&target=${encodeURIComponent(markup)}`, /^Target: "<img/, [markup]],
    ["cards=8,0&game=countdown", /^Card 2: .* breaks the rules/, ["0"]],
    ["cards=3,,8", /^Card 2: type a number/, [""]],
    ["cards=3,,8&target=", /each marked field/, ["", ""]],
    ["cards=3,8&min-cards=x", /^Fewest cards: "x" is not a number/, ["x"]],
    ["cards=3,8&any-cards=true&min-cards=3", /^Fewest cards: .* at least 3 of the cards/, ["3"]],
  ]) {
    await open(link);
    await shows("#solve-fault", message);
    assert.deepEqual(await values("[aria-invalid=true]:visible"), marked);
    assert.equal(await page.locator("img, #best:visible").count(), 0);
  }
});

test("typing replaces a field, the buttons stay put, and a long card shows whole", async () => {
  await open("cards=3,3,8,8");
  for (const label of ["Card 2", "Target"]) {
    await page.getByLabel(label, { exact: true }).click();
    await page.keyboard.type("1234567890123");
    const input = page.getByLabel(label, { exact: true });
    assert.equal(await input.inputValue(), "1234567890123");
    assert.ok(await input.evaluate((each) => each.scrollWidth <= each.clientWidth));
  }
  const place = await button("Add a card").boundingBox();
  for (let size = 4; size < 10; ++size) await button("Add a card").click();
  await settled();
  assert.deepEqual(await button("Add a card").boundingBox(), place);
  assert.ok(await button("Add a card").isDisabled());
});

test("full parentheses and more rows keep what there is, and a download goes on beside them", async () => {
  await intercept((name) => {
    (window.asked ??= []).push(name);
    return name !== "csv";
  });
  await open("cards=1,2,3,4,5,6");
  await button("Download all as CSV").click();
  await button("Show more").click();
  await eventually(async () => (await listed()).length, 250);
  await shows("#chart-title", /reaches/);
  await page.evaluate(() => (window.asked = []));
  await page.getByRole("switch").check();
  await eventually(listed, nativeRows("1 2 3 4 5 6", "--limit=250", "--parens=full")[0].solutions);
  assert.deepEqual(await page.evaluate(() => window.asked), []);
  await shows("#download-label", "Making the file…");
  await button("Cancel the file").click();
  await shows("#download-label", []);
});

test("a chart that ran out of time learns from the search for the target", async () => {
  await intercept((name, options) => void (name === "targets" && (options.timeout = 0)));
  await open("cards=2,3,5,7,11,13,17&target=97");
  await shows("#chart-title", /at least/);
  await shows("#chart-pick", await texts("#simplest"));
  assert.ok(await page.getByRole("radio", { name: "97, reached" }).isChecked());
});

test("Up and Down move by a row of the chart", async () => {
  await open("cards=3,3,8,8");
  await page.getByRole("radio", { name: "24, reached" }).focus();
  for (const [key, target] of Object.entries({ ArrowDown: "34", ArrowRight: "35", ArrowUp: "25" })) {
    await page.keyboard.press(key);
    await eventually(() => values("#target, #chart :focus"), [target, target]);
  }
});
