// A fresh page in Chromium for each test, and ways to act on it.
import assert from "node:assert/strict";
import { after, afterEach, beforeEach } from "node:test";
import { chromium } from "playwright-core";
import { eventually, file, onPath } from "./support.js";

export let page;

/** Each test also fails if its page logs an error or asks the network for anything. */
export async function useChromium(options = {}) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
  let faults;
  after(() => browser.close());
  beforeEach(async () => {
    faults = [];
    page = await browser.newPage(options);
    page.context().on("request", (request) => {
      if (!/^(blob:|data:)|\/index\.html(#|$)/.test(request.url())) faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
}

export const texts = (selector) => page.locator(`${selector}:visible`).allTextContents();
export const values = (selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.value));
export const address = () => page.evaluate(() => location.hash.slice(1));
export const button = (name) => page.getByRole("button", { name, exact: true });
export const field = (name) => page.locator(`[name="${name}"]:visible`);
export const settled = () => page.locator("#task[hidden]").waitFor({ state: "attached" });

export const shows = (selector, expected) =>
  eventually(() => texts(selector), typeof expected === "string" ? [expected] : expected);

export async function load(link) {
  await page.goto("about:blank");
  await page.goto(`${file}#${link}`);
}

export async function open(link) {
  await load(link);
  await settled();
}

export async function reload() {
  await page.reload();
  await settled();
}

export const boxes = (selector) =>
  page.locator(`${selector}:visible`).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** The reason under a control that is disabled. */
export const reason = (name) => page.locator(`.field:has([name="${name}"]:disabled) .why:visible`).allTextContents();

export const table = () => texts("#dealt button");
export const play = (link) => open(`view=play&${link}`);

export async function newHand(name = "New hand") {
  await button(name).click();
  await settled();
  return table();
}

/** Presses Hint until there are so many. */
export async function hints(count) {
  for (let given = (await texts("#hints li")).length; given < count; ++given) {
    await tap("Hint");
    await page.locator("#hints li").nth(given).waitFor();
  }
  return texts("#hints li");
}

/** Work that ends may write the address, and a browser drops a step back that is still under way then. So this waits. */
export async function travel(steps) {
  await settled();
  await page.evaluate(
    (by) => new Promise((done) => (addEventListener("popstate", () => done()), history.go(by))),
    steps,
  );
}
export const back = () => travel(-1);
export const forward = () => travel(1);

/** Taps cards by their value, the leftmost first, and other buttons by their text. */
export async function tap(...labels) {
  for (const label of labels)
    await page
      .locator("#board button:enabled")
      .filter({ hasText: new RegExp(`^${label.replace(/[^\w\s]/g, "\\$&")}$`) })
      .first()
      .click();
}

export async function answer(text) {
  await page.getByLabel("Your answer").fill(text);
  await page.keyboard.press("Enter");
}

/**
 * Passes each request for the solver through `change`, which runs in the page. It may alter the request, or return
 * false to hold it back for ever, so that no test depends on what a search really takes.
 */
export const intercept = (change) =>
  page.addInitScript(`{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if ((${change})(message.name, message.request.options, message.request) !== false) post.call(this, message);
    };
  }`);
