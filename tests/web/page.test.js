import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { after, afterEach, beforeEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const file = new URL("../../build/web/index.html", import.meta.url);
const program = fileURLToPath(new URL("../../build/release/twentyfour", import.meta.url));
const native = (...words) => spawnSync(program, words, { encoding: "utf8" }).stdout;
const nativeRows = (...words) =>
  native(...words, "--format=json", "--notation=unicode")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});
after(() => browser.close());

let page, requests, errors;
beforeEach(async () => {
  page = await browser.newPage();
  [requests, errors] = [[], []];
  page.context().on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(errors, []);
  assert.deepEqual(
    requests.filter((url) => !/^(blob:|data:)|\/index\.html(#|$)/.test(url)),
    [],
  );
});

const shows = (selector, hasText) => page.locator(selector, { hasText }).waitFor();
const settled = () => page.locator("#solve:not(.busy)").waitFor();
const texts = (selector) => page.locator(selector).allTextContents();
async function open(address) {
  await page.goto("about:blank");
  await page.goto(`${file}#${address}`);
  if (!address.startsWith("view")) await settled();
}

test("the page is one file under 1 MB", () => assert.ok(statSync(file).size < 1_000_000));

test("a link shows its solution, steps and chart", async () => {
  await open("cards=3,3,8,8&target=24");
  assert.deepEqual(await texts("#simplest"), ["8 ÷ (3 − 8 ÷ 3) = 24"]);
  assert.deepEqual(await texts("#steps li"), ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]);
  assert.equal(await page.locator("#chart .reached").count(), nativeRows("targets", "3 3 8 8")[0].count);
  await page.getByRole("switch").check();
  await shows("#simplest", "8 ÷ (3 − (8 ÷ 3))");
  await page.getByRole("radio", { name: "22, reached", exact: true }).check();
  await shows("#simplest", "((3 + 3) + 8) + 8 = 22");
  assert.ok(page.url().endsWith("#cards=3,3,8,8&target=22&parens=full"));
});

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

test("results appear as you type, by keyboard alone", async () => {
  await open("");
  await page.getByLabel("Card 1").focus();
  await page.keyboard.press("Control+a");
  for (const key of ["1", "Tab", "1", "Tab", "A", "Tab", "1"]) await page.keyboard.press(key);
  await shows("#outcome", /No solution: 1 1 1 1 .* exhaustive/);
  await shows("#best-title", "The closest value is 4");
  for (const key of ["Tab", "Tab", "Enter", "6"]) await page.keyboard.press(key);
  await shows("#simplest", "(1 + 1 + 1 + 1) × 6 = 24");
});

test("the same results as the command line", async () => {
  for (const [cards, target, game, distinct] of [
    ["4,7,8,8", "24", "classic", "reordering"],
    ["1,2,3,4", "10", "classic", "algebraic"],
    ["0,-3,3/4,0.5", "-4", "classic", "reordering"],
    ["4294967296,4294967296,4,6", "24", "classic", "reordering"],
    [`${"9".repeat(40)},${"9".repeat(40)},2,3,4`, "24", "classic", "essential"],
    ["2,3,5,7,11,13", "24", "classic", "algebraic"],
    ["25,50,75,100,3,6", "952", "countdown", "essential"],
    ["1,3,7,12,20", "17", "krypto", "reordering"],
  ]) {
    await open(`cards=${cards}&target=${target}&game=${game}&distinct=${distinct}`);
    const [expected] = nativeRows(
      `--target=${target}`,
      `--game=${game}`,
      `--distinct=${distinct}`,
      ...cards.split(","),
    );
    assert.ok((await texts("#outcome"))[0].startsWith(`${expected.count} distinct`), cards);
    const listed = (await texts("#solutions td:last-child")).map((row) => row.split(" = ")[0]);
    assert.deepEqual(listed, expected.solutions.slice(0, 50));
  }
});

test("more rows on request, and all of them in the download", async () => {
  await open("cards=1,2,3,4,5,6");
  await page.getByText("Show more").click();
  await page.locator("#solutions tr").nth(249).waitFor();
  for (const [cards, target] of [
    ["1,2,3,4,5,6", "24"],
    ["3,4", "3/4"],
  ]) {
    await open(`cards=${cards}&target=${target}`);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), native(cards, `--target=${target}`, "--format=csv"));
  }
});

test("a bad field gets a message, and markup in a link stays text", async () => {
  const markup = "<img/src=x/onerror=alert(1)>";
  await open(`cards=3,${encodeURIComponent(markup)}&game=__proto__`);
  await shows("#cards-error", 'Card 2: "<img');
  assert.equal(await page.locator("[aria-invalid=true]").inputValue(), markup);
  await open(`cards=3,8&target=${encodeURIComponent(markup)}`);
  await shows("#target-error", markup);
  assert.equal(await page.locator("img").count(), 0);
  await open("cards=0,8&game=countdown");
  await shows("#cards-error", "breaks the rules");
});

test("a long search can be cancelled, and the next one works", async () => {
  await page.goto(`${file}#cards=2,3,5,7,11,13,17,19,23,29`);
  await page.getByRole("button", { name: "Cancel" }).click();
  await shows("#status", "Cancelled");
  for (let cards = 10; cards > 4; --cards) await page.getByLabel("Remove the last card").click();
  await shows("#simplest", `${nativeRows("2 3 5 7")[0].simplest} = 24`);
});

test("play: deal, a fault marked, hints, a right answer", async () => {
  await open("view=play");
  await shows("#goal", "Make 24");
  const easy = await page.locator("#dealt").textContent();
  await page.locator("#play-grade").selectOption("fiendish");
  await page.waitForFunction((before) => document.getElementById("dealt").textContent !== before, easy);
  assert.equal(nativeRows("rate", ...(await texts("#dealt .card")))[0].grade, "fiendish");
  const answer = async (text) => {
    await page.getByLabel("Your answer").fill(text);
    await page.keyboard.press("Enter");
  };
  await answer("2 × <b>3</b>");
  await shows("#verdict .sum", "2 × <b>3</b>");
  assert.deepEqual(await texts("#verdict mark"), ["<"]);
  for (let level = 0; level < 3; ++level) await page.getByRole("button", { name: "Hint" }).click();
  await answer((await texts("#hints li"))[2]);
  await shows("#verdict", "Correct");
});

test("worksheet: the seed's puzzles, with the key on its own page", async () => {
  await open("view=worksheet");
  await page.locator("#key li").nth(15).waitFor();
  const expected = nativeRows("generate", "--count=16", "--seed=1", "--whole-steps").sort(
    (a, b) => a.difficulty - b.difficulty,
  );
  assert.deepEqual(
    await texts("#key li"),
    expected.map((puzzle) => `${puzzle.simplest} = 24`),
  );
  assert.deepEqual(
    await texts("#questions .card"),
    expected.flatMap((puzzle) => puzzle.cards.map(String)),
  );
  for (const format of ["A4", "Letter"]) {
    assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  }
  await page.getByLabel("Puzzles").fill("0");
  await shows("#sheet-count-error", "from 1 to 100");
});

test("nothing runs off a phone's screen", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  for (const [address, last] of [
    ["cards=1,2,3,4,5,6", "#chart"],
    ["view=play", "#dealt .card"],
    ["view=worksheet", "#key li"],
  ]) {
    await open(address);
    await page.locator(last).first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  }
});
