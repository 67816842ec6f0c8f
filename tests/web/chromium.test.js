// What is tested in every browser. Chromium's main path is in the other files, at length.
import { page, useChromium } from "./chromium.js";
import { testErrors } from "./errors.js";
import { testNotation } from "./notation.js";

await useChromium();

const actions = {
  visit: (address) => page.goto(address),
  run: (...call) => page.evaluate(...call),
  click: (selector) => page.click(selector),
  photograph: async () => (await page.screenshot()).toString("base64"),
};
testErrors("Chromium", actions);
testNotation("Chromium", actions);
